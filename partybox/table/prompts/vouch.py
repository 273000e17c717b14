"""A vote in which silence is a no, so that an empty seat earns nothing from a table that isn't watching."""

from partybox.rules.prompts import Answer
from partybox.table.prompts.vote import VoteAsk


class VouchAsk(VoteAsk):
    aside = ""

    def time_up(self) -> Answer:
        verdict = super().time_up()
        return verdict if self.applause else Answer(0, seats=self.prompt.seats)
