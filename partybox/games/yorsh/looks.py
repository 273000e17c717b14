"""The colour of each card, and the sound that goes with some lines."""

from partybox.cards.card import EFFECTS
from partybox.messages.cues import Sound

BONUS_SUIT = "plum"
SUITS = {
    **dict.fromkeys(("yorsh", "task", "helper", "lasting"), "pine"),
    **dict.fromkeys(("bonus", *EFFECTS), BONUS_SUIT),
    "bear": "blood",
}

SOUNDS: dict[Sound, tuple[str, ...]] = {
    "count": ("column_bears_told", "column_bonuses_told", "column_extra_told"),
    "deal": ("your_turn", "passed_on", "stole", "trade_given", "trade_swapped"),
    "throw": ("declined",),
    "failure": ("refused", "failed", "caught", "caught_again", "caught_often", "cancelled"),
    "success": ("done", "dare_done"),
    "flip": ("bear_drawn", "last_bear", "surprise"),
    "bonus": ("plays_bonus",),
    "cancel": ("plays_cancel",),
}
