from partybox.devices.voice import render_once
from partybox.devices.voice.process import pyttsx3_recipe
from partybox.settings import Settings
from tests.devices.audio.room import as_wave


def spoken_natively(text, **settings):
    return as_wave(render_once(pyttsx3_recipe(Settings(**settings)), text))
