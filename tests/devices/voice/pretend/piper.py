"""Stands in for the piper package, whose voices are 60 MB each. It hums one second of 440 Hz for any sentence.

A model file holds the seconds that each line takes. Every text that it is given is added to NAME.onnx.log.
"""

import os
import signal
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np


class PiperVoice:
    config = SimpleNamespace(sample_rate=16_000)

    @classmethod
    def load(cls, model):
        voice = cls()
        voice.delay, voice.log = float(Path(model).read_text()), Path(f"{model}.log")
        return voice

    def phonemize(self, text):
        return [list(text)]

    def synthesize(self, text):
        with self.log.open("a", encoding="utf-8") as log:
            print(text, file=log)
        if text == "crash":
            os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(self.delay)
        for _ in self.phonemize(text):
            yield SimpleNamespace(audio_float_array=np.sin(2 * np.pi * 440 * np.arange(16_000) / 16_000))
