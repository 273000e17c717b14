"""How many words of fifty built-in tasks a speech recogniser gets wrong, for the voice in the settings.

It needs `pip install torch transformers jiwer`, which the box itself has no use for.
"""

import contextlib
import random

import click
import jiwer
import numpy as np
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from partybox.cards.shelf import load_packs
from partybox.cli.options import configured
from partybox.devices.voice import chosen_recipe
from partybox.devices.voice.engines import SAMPLE_RATE
from partybox.devices.voice.process import VoiceProcess

WHISPER_RATE = 16_000


def sample_of_tasks(count, seed):
    texts = sorted(card.text for pack in load_packs(None)[0] for card in pack.cards if card.kind == "task")
    chosen = random.Random(seed).sample(texts, count)
    return [text.replace("{player}", "Fox").replace("{other}", "Owl") for text in chosen]


def for_whisper(clip):
    wave = np.pad(np.frombuffer(clip, np.int16) / 32768, SAMPLE_RATE // 4)
    length = len(wave) * WHISPER_RATE // SAMPLE_RATE
    return np.fft.irfft(np.fft.rfft(wave), length) * WHISPER_RATE / SAMPLE_RATE


@click.command(help=__doc__)
@click.option("--model", default="openai/whisper-base", show_default=True)
@click.option("--cards", default=50, show_default=True)
@configured()
def main(config, model, cards):
    texts = sample_of_tasks(cards, config.seed or 0)
    with contextlib.closing(VoiceProcess(chosen_recipe(config.settings(), config.data_dir))) as voice:
        voice.wait_until_ready()
        waves = [for_whisper(voice.render(text)) for text in texts]

    processor = WhisperProcessor.from_pretrained(model)
    whisper = WhisperForConditionalGeneration.from_pretrained(model)
    transcripts = []
    for start in range(0, cards, 10):
        features = processor(waves[start : start + 10], sampling_rate=WHISPER_RATE, return_tensors="pt").input_features
        tokens = whisper.generate(features, language="en", task="transcribe", max_new_tokens=70)
        transcripts += processor.batch_decode(tokens, skip_special_tokens=True)

    meant, heard = ([processor.tokenizer.normalize(text) for text in each] for each in (texts, transcripts))
    rates = list(map(jiwer.wer, meant, heard))
    for rate, text, transcript in sorted(zip(rates, texts, transcripts, strict=True), reverse=True)[:8]:
        print(f"{rate:4.0%} {text}\n     {transcript.strip()}")
    words = sum(len(text.split()) for text in meant)
    seconds = sum(map(len, waves)) / WHISPER_RATE / cards - 0.5
    print(f"word error rate {jiwer.wer(meant, heard):.1%} over {words} words; {seconds:.1f} s a card")


if __name__ == "__main__":
    main()
