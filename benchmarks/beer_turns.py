"""How often a knock that the cursor suggests wins, and how many presses the cursor saves on a turn of Beer!.

python -m benchmarks.beer_turns. It counts and never times, so its figures are the same on every machine.
"""

from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import Any

from partybox.cards.shelf import load_packs
from partybox.games.beer import category, plays, turns
from partybox.games.beer.game import Beer
from partybox.rules.chance import Chance
from partybox.rules.game import Setup
from partybox.rules.prompts import Answer, Choose
from partybox.rules.simulation import BotTable, bot_move
from partybox.settings import Settings
from partybox.table.dealer import Dealer

MATCHES = 150
CHOICES_OF_A_TURN = turns.Turn | plays.PickTarget | plays.PickCouple | category.PickCategory


def matches(players: int, count: int) -> Iterator[Setup]:
    cards = Dealer(load_packs(None)[0]).supply(Settings(), Chance("cards"))
    return (Setup(range(1, players + 1), "long", {}, cards, Settings(), Chance(str(seed))) for seed in range(count))


def knocks(players: int, count: int = MATCHES) -> tuple[float, float]:
    """The share of rounds with a knock, and the share of knocks that win."""
    bots = BotTable(Random(0))
    events = (event for setup in matches(players, count) for event in bots.play(Beer, setup))
    rounds = [event.details for event in events if event.type == "showdown"]
    won = [shown["knocker"] in shown["winners"] for shown in rounds if shown["knocker"]]
    return len(won) / len(rounds), mean(won)


def presses(sensible: bool, count: int = MATCHES) -> tuple[float, float]:
    """The mean presses of a turn at a table of four: on the box, and on a naive menu."""
    rng, on_the_box, naive, turns_taken = Random(0), 0, 0, 0
    for setup in matches(4, count):
        game, _ = Beer.start(setup, _pour)
        while prompt := game.prompt():
            step = game.stack[-1]
            if not (isinstance(step, CHOICES_OF_A_TURN) and isinstance(prompt, Choose)):
                game.apply(bot_move(game, rng), _pour)
                continue
            keys = [option.key for option in prompt.options]
            choice = _wish(game, step, prompt, rng, sensible)
            plain = [*game.holdings[step.seat].hand, "knock"] if isinstance(step, turns.Turn) else sorted(keys)
            on_the_box += (keys.index(choice) - prompt.cursor) % (len(keys) + 1) + 1  # Menu is one more option.
            naive += plain.index(choice) + 1
            turns_taken += isinstance(step, turns.Turn)
            game.apply(Answer(game.step, choice), _pour)
    return on_the_box / turns_taken, naive / turns_taken


def _wish(game: Beer, step: Any, prompt: Choose, rng: Random, sensible: bool) -> str:
    suggested = prompt.options[prompt.cursor].key
    if isinstance(step, turns.Turn):
        return suggested if sensible or suggested == "knock" else rng.choice(game.holdings[step.seat].hand)
    robbing_the_knocker = isinstance(step, plays.PickTarget) and (step.name, suggested) == ("steal", str(game.knocker))
    return suggested if sensible and robbing_the_knocker else rng.choice(prompt.options).key


def _pour(seat: int, drinks: int) -> int:
    return drinks


def main() -> None:
    print("players  good hand  rounds with a knock  knocks that win")
    for players in range(2, 9):
        knocked, won = knocks(players)
        print(f"{players:7}  {turns.good_hand(players):9}  {knocked:19.0%}  {won:15.0%}")
    for label, sensible in (("keeps high cards", True), ("plays any card", False)):
        on_the_box, naive = presses(sensible)
        print(f"A player who {label}: {on_the_box:.1f} presses a turn, against {naive:.1f} on a naive menu")


if __name__ == "__main__":
    main()
