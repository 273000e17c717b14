"""A bubble swells from the Bear's nose as he snores, and he wakes when it pops.

He sleeps on for as long as the TV seems late. The pop is shown only when it counts, so nobody can react to it.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, is_down, tv_delay_from_reactions

SWELLS = 2600, 3300, 4000
"""How long the bubble would take to reach its full size, give or take a tenth. Each raid has one of them."""
POPS = 0.7, 0.95
"""At this share of its full size, and most often half-way between."""
SNORES = {0.0: "sleep", 0.25: "snore", 0.5: "snort", 0.7: "splutter", 0.82: "splutter"}
FIRST_NAP, AWAKE_FOR = (700, 1400), (1900, 2500)
TOO_QUICK, EARLY_START = 100, 450
"""A hold from before he slept starts filling only then, so that it is forgiven but never pays."""
LATEST = 300
"""The longest that he sleeps on."""
FULL_SACK = 300
"""For a hold as long as the whole swell, so that a short raid is worth as much as a long one."""
LAST_LOOK = 1100
NEAR_MISS = 300


class Raid(NamedTuple):
    go: float
    swell: float
    pop: float
    """On a TV that isn't late."""

    def loot(self, held: float) -> int:
        """It comes faster and faster, which is the reason to stay."""
        return int(FULL_SACK * (max(held, 0) / self.swell) ** 2)


class Haul(NamedTuple):
    loot: int
    up: float
    """When they let go."""
    caught: bool

    @property
    def kept(self) -> int:
        return 0 if self.caught else self.loot


class RaidTheLarder(Round, frozen=True, kw_only=True):
    name = "raid_the_larder"
    gesture = "hold"

    raids: tuple[Raid, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        go, raids = rng.uniform(*FIRST_NAP), []
        for swell in rng.sample(SWELLS, len(SWELLS)):
            swollen = swell * rng.uniform(0.9, 1.1)
            raids.append(Raid(go, swollen, go + swollen * rng.triangular(*POPS)))
            go = raids[-1].pop + rng.uniform(*AWAKE_FOR)
        return cls(seats=seats, raids=tuple(raids))

    def wakings(self, presses: Presses) -> dict[Raid, float]:
        """Each is put off by how late the table has been to start, in that raid and those before."""
        reactions, wakings = [], {}
        for raid in self.raids:
            for own in presses.values():
                if (first := bisect_left(own, (raid.go + TOO_QUICK,))) < len(own):
                    reactions.append(own[first].down - raid.go)
            wakings[raid] = raid.pop + tv_delay_from_reactions(reactions)
        return wakings

    def haul(self, raid: Raid, wakes: float, own: Sequence[Press], t: float | None = None) -> Haul:
        """Their best hold, or as much of it as there is by `t`. So a false start or a stray tap costs nothing."""
        now, best = wakes if t is None else min(t, wakes), Haul(0, raid.go, False)
        for down, up in own[max(bisect_left(own, (raid.go,)) - 1, 0) : bisect_left(own, (wakes,))]:
            start = down if down >= raid.go + TOO_QUICK else raid.go + EARLY_START
            if (loot := raid.loot(min(up, now) - start)) > best.loot:
                best = Haul(loot, up, up > now == wakes)
        return best

    def ends_at(self, presses: Presses) -> float:
        return self.raids[-1].pop + LATEST + LAST_LOOK

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        wakings = self.wakings(presses)
        most = sum(raid.loot(wakes - raid.go) for raid, wakes in wakings.items())

        def mark(own: Sequence[Press]) -> Mark:
            hauls = [(self.haul(raid, wakes, own), wakes) for raid, wakes in wakings.items()]
            kept = sum(haul.kept for haul, _ in hauls)
            # The first point parts those who kept nothing, by how nearly they got away.
            nearly = sum(NEAR_MISS / (NEAR_MISS + haul.up - wakes) for haul, wakes in hauls if haul.caught)
            return Mark(1 + 99 * kept / most if kept else nearly / len(hauls), Line("raid_the_larder.loot", n=kept))

        return {seat: mark(presses[seat]) for seat in self.seats}

    def beats(self, presses: Presses) -> Iterator[Beat]:
        for raid, wakes in self.wakings(presses).items():
            for share, sound in SNORES.items():
                if (at := raid.go + share * raid.swell) < wakes:
                    yield Beat(at, f"raid_the_larder/{sound}")
            yield Beat(wakes, "raid_the_larder/wake")

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """While a sack fills. A lamp that said "go" would start some before their TV did, and hide its delay."""
        asleep = any(raid.go <= t < wakes for raid, wakes in self.wakings(presses).items())
        return [seat for seat in self.seats if asleep and is_down(presses[seat], t)]

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        presses = []
        for raid in self.raids:
            # They stay until the bubble has just turned red, unless greed gets the better of them.
            stay = raid.swell * (hand.rng.gauss(0.73, 0.03) + 0.15 * hand.blunders(0.1))
            down, startled = hand.react(raid.go), hand.react(raid.pop + LATEST)
            presses.append(Press(down, min(hand.aim(raid.go + stay, unseen_for=stay), startled)))
        return presses

    def excerpt(self, presses: Presses) -> float:
        """The shortest raid that the host gets away with."""
        wakings, own = self.wakings(presses), presses[self.seats[0]]
        raid = min(wakings, key=lambda raid: (self.haul(raid, wakings[raid], own).caught, raid.swell))
        return wakings[raid] - 2500
