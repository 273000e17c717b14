"""The prompt that is up, and those that lie frozen beneath it until their scene or step comes back."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from partybox.rules.prompts import Prompt
from partybox.table.prompts import ask_for
from partybox.table.prompts.ask import NOTHING, Ask, Manner, Remarks, Room


class Asking:
    def __init__(self, room: Room, opened: int) -> None:
        self.ask: Ask[Any] = Ask(room, NOTHING, Manner())
        self.opened = opened
        """How many prompts have gone up. It is the id of the latest."""
        self._room = room
        self._key: Hashable = None
        self._asks: dict[Hashable, Ask[Any]] = {}

    def carries_on(self, key: Hashable, prompt: Prompt) -> bool:
        """Whether this is the prompt that is up already."""
        ask = self.ask
        return key == self._key and type(ask) is ask_for(prompt) and (prompt == ask.prompt or ask.go_on_with(prompt))

    def put_by(self, alive: Iterable[Hashable], *, for_a_menu: bool) -> None:
        """Freezes the prompts that may come back, and forgets the rest."""
        self._asks = {key: self._asks[key] for key in alive if key in self._asks}
        for ask in self._asks.values():
            if not (for_a_menu and ask.runs_under_menu):
                ask.countdown.freeze(self._room.clock.now)

    def put_up(self, key: Hashable, prompt: Prompt, manner: Manner, remarks: Remarks) -> None:
        kind = ask_for(prompt)
        if type(self._asks.get(key)) is not kind:
            self._asks[key] = kind(self._room, prompt, manner)
        self._key, self.ask = key, self._asks[key]
        self.opened += 1
        self.ask.open(prompt, self.opened, remarks)

    def correct(self, corrected: Callable[[str], str]) -> None:
        """The captions change, and nothing is said or timed again."""
        for ask in self._asks.values():
            ask.caption = corrected(ask.caption)

    def reword(self) -> None:
        """Whatever is up is put in words again, since the old ones may no longer suit."""
        self._key = None
        for ask in self._asks.values():
            ask.caption = ""
