"""A game with one hostile player, and an account of where its time went that owes nothing to the table's budget."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from benchmarks.pace import CHEER_MS, NAME_MS, PERFORM_MS, STUCK, ModelTable
from partybox.messages.units import HOUR, MS, SECOND
from partybox.messages.view import Track
from partybox.rules.prompts import Agree, Answer, Vote, carries
from partybox.table.scenes.hearing import Hearing
from partybox.table.scenes.playing import Playing
from partybox.table.scenes.racing import Replay
from partybox.table.scenes.rounds import RaceLesson, RoundResult
from tests.table.party import HOUSE, Party
from tests.table.spoilsports import HOSTILE, PATIENCE_MS, TRICKS, Trickster, Wild

MOST_LENGTHENING = 0.3
FINDING_THEIR_PLACE = SECOND
"""Added to each interruption, for the question that has to be heard again."""
A_TURN = 30 * SECOND
AN_ANSWER = 2500 * MS
"""What it takes one of the others to choose."""
OUT_OF_TURN = ("PickBonus", "Aim", "PickGift", "PickPartner", "Consider", "PickReturn", "Challenge")
NEEDLESS_NEWS = ("dealt_in", "yorsh.trade_", "beer.challenge_", "not_ok", "taken_back")


class Others(ModelTable):
    """They never interrupt. They make up their minds as a vote opens, and try again if a press is cut off."""

    def __init__(self, rng, seats, party):
        super().__init__(rng, seats)
        self._party, self._go, self._stumped, self._held_up_at = party, None, False, None
        self._minds = {}

    def holders(self):
        """Who means to hold in the poll that is up. Both of a couple say yes."""
        game = self._party.game
        prompt = game.prompt()
        if game.step not in self._minds:
            odds = self._rng.choice((0, 0.5, 0.5, 1)) if isinstance(prompt, Vote) else prompt.enough > 1
            self._minds[game.step] = {seat for seat in prompt.seats if seat != HOSTILE and self._rng.random() < odds}
        return self._minds[game.step]

    def _plan(self, view, glows, now):
        if view.scene != "paused" and not view.link:
            self._held_up_at = None
            if view.scene != "menu":
                super()._plan(view, glows, now)
        elif self._held_up_at is None:
            self._held_up_at = now
        elif now - self._held_up_at >= PATIENCE_MS * MS:
            self._press(self._seats[0], now, 0, 60 if view.link else 900)

    def _answer(self, view, prompt, glows, now):
        mine = [seat for seat in prompt.seats if seat in self._seats]
        if view.scene != "game" or not mine:
            return
        if prompt.kind in ("vote", "agree"):
            for seat in mine:
                if seat in self.holders() and seat not in self._party.table.ask.yes:
                    self._hold(seat, now, self._rng.uniform(300, CHEER_MS))
                elif prompt.kind == "vote" and seat not in self.holders() and not self._party.seat(seat).claps:
                    self._press(seat, now, self._rng.uniform(300, CHEER_MS))
        elif prompt.kind in ("perform", "relay"):
            timer = prompt.timer
            if (go := (self._party.game.step, prompt.seats)) != self._go:
                self._go, self._stumped = go, prompt.kind == "relay" and self._rng.random() < STUCK
            takes = (PERFORM_MS if prompt.kind == "perform" else NAME_MS) * MS
            if not self._stumped and timer.ends_at - now <= timer.length - takes:
                self._press(mine[0], now, 0)
        else:
            super()._answer(view, prompt, glows, now)


class Account:
    """Every moment is `play`, the hostile player's `own`, or else `lost`."""

    def __init__(self, party, others):
        self.party, self.others = party, others
        self.time = Counter()
        self.answers = Counter()
        """The time taken over each of their own prompts, by its step and whether it is a turn."""
        self.votes, self.upset = 0, []
        self._since, self._kind, self._answering = party.now, "play", None
        self._contest, self._unjudged = None, Counter()
        self._category = 0
        self._poll = None
        party.watch = self.watch
        match = party.night.match
        self._apply, match.apply = match.apply, self._move

    @property
    def finished(self):
        return self.party.scene == "finale"

    @property
    def spare(self):
        """What their own turns allowed them, and they didn't use."""
        return sum(max(A_TURN - spent, 0) for (_, is_turn), spent in self.answers.items() if is_turn)

    @property
    def added(self):
        return max(self.time["lost"] - self.spare, 0)

    @property
    def undisturbed(self):
        """The same game with no time lost, and with their own choices made at the others' speed."""
        return self.time["play"] + sum(min(spent, AN_ANSWER) for spent in self.answers.values())

    @property
    def lengthening(self):
        return self.added / max(self.undisturbed, 1)

    def watch(self):
        party, ask = self.party, self.party.table.ask
        passed, self._since = party.now - self._since, party.now
        (self._unjudged if self._contest else self.time)[self._kind] += passed
        if self._answering:
            self.answers[self._answering] += passed
        if self._contest != (contest := ask.id if ask.timed_to_the_edge else None):
            judged = isinstance(party.table.scene, Replay | RoundResult)
            self.time += self._unjudged if judged else Counter(lost=self._unjudged.total())
            self._contest, self._unjudged = contest, Counter()
        kind = self._kind_of_moment()
        if kind == "lost" != self._kind:
            self.time["lost"] += FINDING_THEIR_PLACE
        self._kind = kind
        choosing = kind == "own" and ask.prompt.kind == "choose"
        self._answering = (party.game.step, ask.prompt.is_turn) if choosing else None
        if isinstance(party.table.scene, Playing) and isinstance(ask.prompt, Vote | Agree):
            self._poll = self._poll or (party.game.step, ask.prompt, self.others.holders())

    def _kind_of_moment(self):
        party = self.party
        scene, prompt, stage = party.table.scene, party.table.prompt, party.view.stage
        if party.table.ask.timed_to_the_edge:
            lanes = [lane for lane in stage.lanes if lane.seat != HOSTILE] if isinstance(stage, Track) else ()
            return "own" if lanes and all(len(lane.presses_ms) >= lane.needs for lane in lanes) else "play"
        if not isinstance(scene, Playing | Hearing | Replay | RoundResult | RaceLesson) or prompt is None:
            return "lost"
        if isinstance(scene, Playing) and type(party.game.stack[-1]).__name__ in OUT_OF_TURN:
            return "lost"
        if prompt.kind == "tell" and any(line.key.startswith(NEEDLESS_NEWS) for line in prompt.lines):
            return "lost"
        waited_for = [s for s in prompt.seats if s not in party.prompt.voted and not party.table.ask.claps(s)]
        return "own" if waited_for == [HOSTILE] and prompt.kind != "tell" else "play"

    def _move(self, move, pour):
        game = self.party.game
        step, asked = game.stack[-1], game.prompt()
        events = self._apply(move, pour)
        if asked and asked.is_turn:
            self._category = self.time["play"]
        if hasattr(step, "named") and {"not_ok", "dealt"} <= {event.type for event in events}:
            # What was played of a category that has been replaced was played for nothing.
            self.time["lost"] += self.time["play"] - self._category
            self.time["play"] = self._category
        if self._poll and all(other.id != self._poll[0] for other in game.stack):
            self._check_the_poll(asked, move)
        return events

    def _check_the_poll(self, asked, move):
        (_, opened, holders), self._poll = self._poll, None
        held = set(move.seats) if isinstance(move, Answer) else None
        if isinstance(opened, Vote):
            self.votes += 1
            own = HOSTILE in self.party.table.ask.voted(None)
            meant = carries(len(holders) + own, len(opened.seats))
            fair = held is not None and carries(len(held), len(asked.seats)) == meant
        else:
            fair = held is None or holders <= held
        if not fair:
            self.upset.append((opened, holders, move))


class Case(NamedTuple):
    game: str
    trick: str
    """One of `TRICKS`, "wild", or "none" for an honest player in that seat."""
    slow: bool = False
    players: int = 3
    seed: int = 1
    settings: Mapping[str, str] = {}

    def play(self, most=HOUR):
        """A short game, from the deal to the finale."""
        seats = tuple(range(1, self.players + 1))
        party = Party(*seats, seed=self.seed, **HOUSE | self.settings)
        party.pair(HOSTILE)
        party.start(self.game)
        others = Others(Random(self.seed), [s for s in seats if s != HOSTILE or self.trick == "none"], party)
        account, rng = Account(party, others), Random(-self.seed)
        if self.trick == "none":
            party.night.roster.unpair(HOSTILE)
            moves = iter((most // MS,))
        elif self.trick == "wild":
            moves = Wild(party, rng).moves()
        else:
            moves = Trickster(party, rng, TRICKS[self.trick], slow=self.slow).moves()
        moves_at, give_up = party.now, party.now + most
        while not account.finished and party.now < give_up:
            if party.now >= moves_at:
                moves_at = party.now + next(moves) * MS
            for edge in others.act(party.view, party.box.glows, party.now):
                party.feed(edge)
            party.wait(max(min(moves_at, others.wake_at) - party.now, 0))
        account.watch()
        return account
