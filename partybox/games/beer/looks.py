"""The colour of each card, and the sound that goes with some lines."""

from partybox.games.beer.deck import DRINKS
from partybox.messages.cues import Sound

SUITS = {**dict.fromkeys(("beer", "numbers", *DRINKS), "amber"), "steal": "plum"}
DRY_DRAWINGS: dict[str, str] = {name: f"{name}_dry" for name in ("social", *DRINKS)}

SOUNDS: dict[Sound, tuple[str, ...]] = {
    "deal": ("new_round", "last_round", "stole", "stole_hidden"),
    "knock": ("knocks",),
    "flip": ("who_drinks", "who_blackout", "who_steal", "who_hookup", "pick_category", "shows", "turn_them"),
    "success": ("high_five", "kiss", "clean_laps", "round_won", "round_tied"),
    "failure": ("stumped", "challenge_upheld", "knock_failed"),
}
