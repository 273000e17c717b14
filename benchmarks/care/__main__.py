"""How many cards a dry night and a night without touching get wrong, and how long a large pack takes to read.

    python -m benchmarks.care [SET]

Each card is judged alone in its pack, which is the hardest case, since no other card can lend it a language.
"""

import sys
import time
import tomllib
from itertools import pairwise
from pathlib import Path

import msgspec

from partybox.cards.card import Card, Pack
from partybox.cards.care.mentions import tags_in
from partybox.cards.care.screening import screened, sift
from partybox.settings import Settings
from partybox.table.dealer import Dealer

DRY, NO_TOUCH = Settings(sips_per_hour=0, skip_tags=()), Settings(skip_tags=("touch",))
GROUPS = {
    "drinking": (DRY, False),
    "innocent": (DRY, True),
    "touch": (NO_TOUCH, False),
    "no_touch": (NO_TOUCH, True),
    "other": (DRY, False),
}
"""The night on which each group of cards is tried, and whether they should be dealt."""


def cards_of(name: str) -> dict[str, list[tuple[str, str]]]:
    groups = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))
    return {
        group: [(language, text) for language, texts in languages.items() for text in texts.splitlines()]
        for group, languages in groups.items()
    }


def is_dealt(text: str, settings: Settings) -> bool:
    return bool(sift(Pack("house", (Card("task", text),)), settings).cards)


def accuracy(name: str) -> None:
    for group, cards in cards_of(name).items():
        settings, wanted = GROUPS[group]
        wrong = [(language, text) for language, text in cards if is_dealt(text, settings) != wanted]
        right = len(cards) - len(wrong)
        print(f"{group}: {right} of {len(cards)} {'dealt' if wanted else 'left out'} ({right / len(cards):.1%})")
        if group in ("drinking", "touch"):
            print(f"  by their words alone: {sum(group in tags_in(text) for _, text in cards)}")
        for language, text in wrong:
            print(f"  wrong: {language} {text} {list(tags_in(text))}")


def speed(name: str) -> None:
    texts = [text for cards in cards_of(name).values() for _, text in cards]
    pack = Pack("house", tuple(Card("task", f"{texts[n % len(texts)]} {n}") for n in range(20_000)))
    stored, times = msgspec.json.encode(pack.cards), [time.process_time()]
    msgspec.json.decode(stored, type=tuple[Card, ...])
    times.append(time.process_time())
    pack = screened(pack)
    times.append(time.process_time())
    Dealer([pack]).stock(DRY)
    times.append(time.process_time())
    load, read, stock = (1000 * (after - before) for before, after in pairwise(times))
    print(f"20,000 cards: {load:.0f} ms to load, {read:.0f} ms to read off the loop, {stock:.0f} ms to stock on it")


if __name__ == "__main__":
    chosen = sys.argv[1] if len(sys.argv) > 1 else "second_trial"
    accuracy(chosen)
    speed(chosen)
