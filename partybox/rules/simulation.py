"""Whole games through the rules alone, played by bots who never leave."""

from collections.abc import Iterator, Mapping
from functools import partial
from random import Random

from partybox.messages.events import Event
from partybox.messages.units import SECOND
from partybox.rules.bot import Choice
from partybox.rules.game import Game, Setup
from partybox.rules.moves import Interrupt, Move
from partybox.rules.prompts import Agree, AllPress, Answer, Choose, Placed, Race, Relay, Vote
from partybox.rules.round_choice import pick_round
from partybox.rules.rounds import Round
from partybox.rules.sips import Bar
from partybox.settings import Settings

Rounds = Mapping[str, type[Round]]
NO_ROUNDS: Rounds = {}

ASSUMED_SECONDS = {"tell": 4, "choose": 5, "agree": 4, "perform": 20, "vote": 5, "relay": 4, "race": 10, "round": 20}
"""How long a real table is taken to spend on each prompt. It matters only to the sip allowance."""


def bot_move(game: Game, rng: Random, rounds: Rounds = NO_ROUNDS, settings: Settings | None = None) -> Move:
    if rng.random() < 0.15:
        seat = rng.choice(game.present)
        if actions := [action for action in game.actions(seat) if action != "not_ok" or rng.random() < 0.05]:
            return Interrupt(seat, rng.choice(actions))
    match game.prompt():
        case Choose(options=options, cursor=cursor):
            keys = tuple(option.key for option in options if option.enabled)
            likely = options[cursor].key if options[cursor].enabled else None
            return Answer(game.step, game.bot.choose(Choice(keys, likely, game.on_show()), rng))
        case Agree(able=able):
            return Answer(game.step, seats=tuple(seat for seat in able if rng.random() < 0.4))
        case Vote(seats=judges):
            harshness = rng.choice((0.05, 0.05, 0.8))
            return Answer(game.step, seats=tuple(seat for seat in judges if rng.random() < harshness))
        case Relay(last=last) if last and rng.random() < 0.04:
            return Answer(game.step, "challenge", (last,))
        case Relay(seats=seats) if rng.random() < 0.9:
            return Answer(game.step, "pass", seats)
        case Race(seats=racers):
            return Answer(game.step, seats=(rng.choice(racers),))
        case AllPress(seats=seats) as prompt if name := pick_round(rounds, prompt, settings or Settings(), rng):
            return Placed(game.step, round=name, scores={seat: rng.uniform(0, 100) for seat in seats})
        case _:
            return Answer(game.step)


class BotTable:
    """The same bots play game after game, so their allowances carry over."""

    def __init__(self, rng: Random, rounds: Rounds = NO_ROUNDS) -> None:
        self.rng, self.rounds = rng, rounds
        self.bar = Bar()
        self.now = 0

    def play(self, kind: type[Game], setup: Setup) -> Iterator[Event]:
        pour = partial(self.bar.pour, settings=setup.settings)
        game, events = kind.start(setup, partial(pour, now=self.now))
        yield from events
        while prompt := game.prompt():
            self.now += ASSUMED_SECONDS[prompt.kind] * SECOND
            yield from game.apply(bot_move(game, self.rng, self.rounds, setup.settings), partial(pour, now=self.now))
