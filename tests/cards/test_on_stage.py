"""Every built-in card fits the screen and can be spoken."""

import contextlib

from partybox.cards.shelf import load_packs
from partybox.devices.voice.process import VoiceProcess, pyttsx3_recipe
from partybox.messages.seats import LONGEST_NAME
from partybox.settings import Settings
from tests.devices.audio.room import SAMPLE_RATE, as_wave
from tests.screen.test_legibility import card_label, with_card
from tests.screen.views import FULL

CARDS = [card for pack in load_packs(None)[0] for card in pack.cards]


def named(card, player, other):
    return card.text.replace("{player}", player).replace("{other}", other)


def test_every_card_is_shown_whole_at_56_px_even_with_the_widest_names():
    for card in CARDS:
        text = named(card, "W" * LONGEST_NAME, "M" * LONGEST_NAME)
        label = card_label(with_card(FULL["task-longest"], text), text)
        assert label.size >= 56 and not label.cut_short, text


def test_every_card_is_spoken_aloud_within_ten_seconds():
    with contextlib.closing(VoiceProcess(pyttsx3_recipe(Settings())._replace(renders_within=20))) as voice:
        voice.wait_until_ready()
        for card in CARDS:
            text = named(card, "Fox", "Badger")
            clip = voice.render(text)
            assert 0.03 * len(text) < len(clip) / 2 / SAMPLE_RATE < 10, text
            assert as_wave(clip).std() > 0.05, text
