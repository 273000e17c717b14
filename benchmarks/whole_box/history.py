"""A box that has been in a busy bar for a year, with a venue's pack of 20,000 cards."""

import contextlib
from pathlib import Path

from partybox.cards import shelf
from partybox.cards.card import Card
from partybox.daemon.memory import Memory
from partybox.messages.figures import Figures, Record, Tally, Wear
from partybox.store import Store
from partybox.table.dealer import Dealer
from partybox.table.records import MOST_NOT_OKS_KEPT

CARDS = 20_000


def fill(data_dir: Path) -> None:
    cards = [Card("task", f"Count backwards from {number} in the voice of a tired pirate.") for number in range(CARDS)]
    shelf.install(data_dir / "packs", "big", cards)
    dealer = Dealer([])
    for card in cards:
        dealer.note(card.text)
    year = Tally(
        games={"yorsh": 3000, "beer": 2000},
        players=9000,
        not_ok={card.text: 3 for card in cards[:MOST_NOT_OKS_KEPT]},
        buttons={seat: Wear(200_000, 500_000) for seat in range(9)},
        fastest=Record("Owl", 141.2),
    )
    with contextlib.closing(Store(data_dir, lambda notice: None)) as store:
        Memory(store).keep("dealt", list(dealer.dealt))
        Memory(store).keep("house", Figures(year, year))
