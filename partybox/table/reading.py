"""How long words take to say, or to read when there is no voice."""

from partybox.messages.units import MS

SHORTEST = 1500 * MS
BREATH = 400 * MS
"""The pause between the end of a spoken line and moving on."""
WORD = 360 * MS
WORD_ON_SCREEN = 240 * MS


def reading_time(parts: tuple[str, ...]) -> int:
    return 2 * BREATH + WORD * sum(len(part.split()) for part in parts)


def time_on_screen(text: str) -> int:
    """For words that are shown and not said."""
    return max(WORD_ON_SCREEN * len(text.split()), SHORTEST)
