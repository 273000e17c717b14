"""The table waits for the newsreel, which has the words and keeps the time."""

from partybox.rules.prompts import Tell
from partybox.table.prompts.ask import Remarks
from partybox.table.prompts.tell import TellAsk


class Listen(Tell, frozen=True, kw_only=True):
    pass


class ListenAsk(TellAsk):
    def announce(self, remarks: Remarks) -> None:
        self.caption = self.room.newsreel.first.text
        self.say_nothing()
