"""Whether a card's words mention drinking, or kissing and touching."""

import re
from functools import cache
from itertools import filterfalse

from partybox.cards.care import LANGUAGES
from partybox.cards.care.language import language_of
from partybox.cards.care.lexicon import HAN, Topic, lexicons, words_of
from partybox.cards.care.phrases import Phrases, keys_of, listed

_HAN = re.compile(f"[{HAN}]")
_DRINK_EMOJI = re.compile("[🍺🍻🍷🥂🥃🍸🍹🍾🍶🫗]")
_KISS_EMOJI = re.compile("[💋💏🫂😘😗😙😚💑🤝]")


class _Finder:
    def __init__(self, topics: dict[str, Topic], emoji: re.Pattern[str]) -> None:
        def all_of(field: str) -> list[str]:
            return [phrase for topic in topics.values() for phrase in listed(getattr(topic, field))]

        self._emoji = emoji
        self._anywhere = Phrases(all_of("anywhere"), all_of("inside"))
        self._own = {language: Phrases(listed(topic.own)) for language, topic in topics.items() if topic.own}
        self._anyones_own = Phrases(all_of("own"))
        self._vessels, self._handling = (
            Phrases(filterfalse(_HAN.match, phrases), filter(_HAN.match, phrases))
            for phrases in (all_of("vessels"), all_of("handling"))
        )
        self._innocent = Phrases(all_of("innocent"), all_of("innocent_inside"))
        spelt = [word.strip() for topic in topics.values() for word in topic.innocent_as_spelt.split(",") if word]
        self._spelt = re.compile(rf"\b(?:{'|'.join(spelt)})\b", re.IGNORECASE) if spelt else None

    def finds(self, text: str, line: str, keys: set[str]) -> bool:
        if self._emoji.search(text):
            return True
        if not (self._in_any_language(line, keys) or self._anyones_own.found(line, keys)):
            return False
        if self._spelt and self._spelt.search(text):
            line = _line(words_of(self._spelt.sub("0", text)))
        line = self._innocent.struck_out(line, keys)
        if self._in_any_language(line, keys):
            return True
        if not self._anyones_own.found(line, keys):
            return False
        language = language_of(text)
        return language not in LANGUAGES or (language in self._own and self._own[language].found(line, keys))

    def _in_any_language(self, line: str, keys: set[str]) -> bool:
        return self._anywhere.found(line, keys) or (
            self._vessels.found(line, keys) and self._handling.found(line, keys)
        )


def tags_in(text: str) -> tuple[str, ...]:
    """Which of `drinking` and `touch` the words call for."""
    words = words_of(text)
    line, keys = _line(words), keys_of(words)
    return tuple(tag for tag, finder in _finders().items() if finder.finds(text, line, keys))


def _line(words: list[str]) -> str:
    return f" {' '.join(words)} . "


@cache
def _finders() -> dict[str, _Finder]:
    return {
        "drinking": _Finder({name: lexicon.drinking for name, lexicon in lexicons().items()}, _DRINK_EMOJI),
        "touch": _Finder({name: lexicon.touch for name, lexicon in lexicons().items()}, _KISS_EMOJI),
    }
