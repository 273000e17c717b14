"""The words of each page: filled into its HTML, and as the catalogue that its scripts fetch."""

import html
import re

from partybox import look
from partybox.words import catalogue, phrase

LANGUAGE = "en"
PLURAL_FORMS = ("one", "other")
"""The language's forms in a catalogue's order, by the names that a browser's `Intl.PluralRules` gives them."""
BLANK = re.compile(r"\{([\w.]+)\}")


def for_scripts(page: str) -> dict[str, object]:
    words = catalogue("table") | catalogue("web") | catalogue(page)
    lines = {
        key: dict(zip(PLURAL_FORMS, wordings, strict=True)) if key in words.counted else wordings[0]
        for key, wordings in words.wordings.items()
        if key.startswith(("animals.", "web.", f"{page}."))
    }
    return {"language": LANGUAGE, "lines": lines}


def filled(template: str) -> str:
    """The HTML has words of its own, because it must speak with no script running or with the box out of reach."""
    facts = {"language": LANGUAGE, "background": look.NIGHT}
    return BLANK.sub(lambda blank: html.escape(facts.get(blank[1]) or phrase(blank[1])), template)
