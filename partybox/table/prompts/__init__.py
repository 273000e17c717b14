"""One file for each kind of prompt: how it is answered, timed, hinted and lit. A new kind is a file and a row here."""

from typing import Any

from partybox.rules import prompts
from partybox.table.prompts.agree import AgreeAsk
from partybox.table.prompts.ask import Ask
from partybox.table.prompts.choose import ChooseAsk
from partybox.table.prompts.listen import Listen, ListenAsk
from partybox.table.prompts.perform import PerformAsk
from partybox.table.prompts.race import RaceAsk
from partybox.table.prompts.relay import RelayAsk
from partybox.table.prompts.round import RoundAsk
from partybox.table.prompts.tell import TellAsk
from partybox.table.prompts.vote import VoteAsk
from partybox.table.prompts.vouch import VouchAsk

ASKS: dict[type[prompts.Prompt], type[Ask[Any]]] = {
    prompts.Tell: TellAsk,
    Listen: ListenAsk,
    prompts.Choose: ChooseAsk,
    prompts.Agree: AgreeAsk,
    prompts.Perform: PerformAsk,
    prompts.Vote: VoteAsk,
    prompts.Vouch: VouchAsk,
    prompts.Relay: RelayAsk,
    prompts.Race: RaceAsk,
    prompts.AllPress: RoundAsk,
    prompts.Prompt: Ask,
}


def ask_for(prompt: prompts.Prompt) -> type[Ask[Any]]:
    return next(ASKS[kind] for kind in type(prompt).__mro__ if kind in ASKS)
