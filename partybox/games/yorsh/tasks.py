"""A task, from its offer to its verdict. A dare, which is a bonus, is performed and judged the same way."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct

from partybox.cards.card import Card
from partybox.games.yorsh import events, hand, poses, turns
from partybox.games.yorsh.state import State
from partybox.rules.prompts import Answer, Choose, Perform, Prompt, Vote, Vouch, carries, plain_options, seat_options
from partybox.rules.steps import Drinks, OwnStep, Step, Told
from partybox.rules.words import Face, Line, reading


class Task(Struct, omit_defaults=True):
    card: Card
    seat: int
    other: int | None = None
    """The helper, the player whom the card names, or whoever played the dare."""
    passed_on: bool = False
    lasted: bool = False
    unclaimed: bool = False
    """Its offer ran out, so only the table knows whether it was tried."""

    @property
    def is_dare(self) -> bool:
        return self.card.kind == "bonus"

    @property
    def face(self) -> Face:
        if self.is_dare:
            return hand.face(self.card, self.other, self.seat)
        picture = "lasting" if self.card.lasting else "helper" if self.card.helper else "task"
        return Face(picture, reading(self.card, self.seat, self.other), str(self.card.points), poses.drawing(self.card))


def offer(game: State, card: Card, seat: int, *, passed_on: bool = False) -> None:
    names_someone = "{other}" in card.text and not card.helper
    other = game.chance.pick(game.others(seat)) if names_someone else None
    game.settle_bonuses(seat)
    game.report(events.TaskDealt(card.text, seat, card.points, passed_on))
    game.then(Offer(Task(card, seat, other, passed_on)))


def give_up(game: State, task: Task) -> None:
    """A task that wasn't done is passed on once, then discarded."""
    if task.is_dare:
        game.bonus_deck.append(task.card)
    elif task.passed_on or task.lasted:
        game.discards.append(task.card)
    else:
        offer(game, task.card, game.others(task.seat)[0], passed_on=True)


def _replace(game: State, task: Task) -> None:
    if game.spares:
        offer(game, game.spares.pop(0), task.seat, passed_on=task.passed_on)
    elif not task.passed_on and not task.lasted:
        game.then(turns.Draw(task.seat))


def conclude(game: State, task: Task, done: bool, *why: Line) -> None:
    game.report(events.Verdict(task.seat, task.card.text, done))
    if not done and task.unclaimed:
        give_up(game, task)
        game.tell(Line("too_slow", task.seat), to=[task.seat])
    elif not done:
        give_up(game, task)
        game.then(Drinks({task.seat: game.penalty}, (*why, Line("yorsh.failed", task.seat)), task.face))
    elif task.is_dare:
        give_up(game, task)
        game.tell(*why, Line("yorsh.dare_done", task.seat), to=[task.seat], card=task.face)
    else:
        game.holdings[task.seat].tasks.append(task.card)
        game.holdings[task.seat].attempts += task.unclaimed
        owed = 2 if task.passed_on else 1
        prize = "yorsh.no_bonus_left" if len(game.bonus_deck) < owed else "yorsh.bonus_earned"
        shown_next = task.seat in game.face_up and len(game.bonus_deck) >= owed
        prizes = () if shown_next else (Line(prize, task.seat, n=owed),)
        lines = (*why, Line("yorsh.done", task.seat, n=task.card.points), *prizes)
        # The bonuses are drawn after the news, so that a mistaken verdict can still be taken back.
        game.then(Told(lines, (task.seat,), task.face), Reward(task.seat, owed))


class Abandoned(Step[State]):
    """A leaver's task, which waits for there to be somebody to pass it to."""

    task: Task

    def run(self, game: State, answer: Answer) -> None:
        give_up(game, self.task)


class TaskStep(Step[State]):
    """A step that holds a task. If its player goes, the task moves on without them."""

    task: Task

    def ask(self, game: State) -> Prompt | None:
        return self.question(game, self.task) if self.task.seat in game.present else None

    def run(self, game: State, answer: Answer) -> None:
        if self.task.seat in game.present:
            self.answered(game, self.task, answer)
        else:
            give_up(game, self.task)

    def without(self, game: State, seat: int) -> Step[State]:
        return Abandoned(self.task) if seat == self.task.seat else self

    def question(self, game: State, task: Task) -> Prompt | None:
        raise NotImplementedError

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        raise NotImplementedError


class OpenTaskStep(TaskStep):
    """Until it comes to a verdict, a task can be waved off."""

    def aimed_at(self, game: State) -> Collection[int]:
        return (self.task.seat,)

    def wave_off(self, game: State) -> str:
        task = self.task
        game.gone.append(task.card)
        if task.is_dare:
            if game.bonus_deck and task.other:
                game.draw_bonus(task.other)
        elif not (held := game.holdings[task.seat]).has_waved:
            held.has_waved = True
            _replace(game, task)
        return task.card.text


class Offer(OpenTaskStep):
    def question(self, game: State, task: Task) -> Choose:
        lead, no = ("yorsh.passed_on", "yorsh.decline") if task.passed_on else ("yorsh.your_turn", "yorsh.refuse")
        return Choose(
            seats=(task.seat,),
            lines=(Line(lead, task.seat, n=task.card.points), task.face.line),
            card=task.face,
            options=plain_options("yorsh.do_it", no, "actions.not_ok"),
            is_turn=not task.passed_on,
        )

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        if answer.choice == "do_it":
            game.holdings[task.seat].attempts += 1
            game.then(PickHelper(task) if task.card.helper else _attempt(task))
        elif answer.choice == "not_ok":
            game.then(self)
            game.interrupt(task.seat, "not_ok")
        elif answer.choice == "refuse":
            self._refuse(game, task)
        elif game.silence_is_judged and not task.passed_on:
            task.unclaimed = True
            game.then(BeginLasting(task) if task.card.lasting else Judge(task))
        else:
            give_up(game, task)
            game.tell(Line("yorsh.declined" if task.passed_on else "too_slow", task.seat), to=[task.seat])

    def _refuse(self, game: State, task: Task) -> None:
        held = game.holdings[task.seat]
        lost = [Line("yorsh.bonuses_lost", task.seat, n=len(held.bonuses))] * bool(held.bonuses)
        game.report(events.Refused(task.seat, task.card.text, len(held.bonuses)))
        game.bonus_deck += held.bonuses
        held.bonuses = []
        give_up(game, task)
        game.then(Drinks({task.seat: game.penalty}, (Line("yorsh.refused", task.seat), *lost), task.face))


def _attempt(task: Task) -> Step[State]:
    return BeginLasting(task) if task.card.lasting else Attempt(task)


class PickHelper(OpenTaskStep):
    silent: tuple[int, ...] = ()

    def _candidates(self, game: State) -> list[int]:
        return [seat for seat in game.others(self.task.seat) if seat not in self.silent]

    def question(self, game: State, task: Task) -> Choose | None:
        options = seat_options(self._candidates(game))
        lines = (Line("yorsh.pick_helper", task.seat),)
        return Choose(seats=(task.seat,), lines=lines, card=task.face, options=options) if options else None

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        if candidates := self._candidates(game):
            task.other = int(answer.choice or candidates[0])
            game.then(AskHelper(task, task.other, self.silent))
        else:
            game.reveals += 1
            game.gone.append(task.card)
            _replace(game, task)
            game.tell(Line("yorsh.no_helper", task.seat), to=[task.seat])


class AskHelper(OpenTaskStep):
    helper: int
    silent: tuple[int, ...]

    def question(self, game: State, task: Task) -> Choose:
        lines = (Line("yorsh.will_you_help", task.seat, self.helper),)
        options = plain_options("yorsh.help", "yorsh.refuse")
        return Choose(seats=(self.helper,), lines=lines, card=task.face, options=options)

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        if answer.choice == "help":
            game.then(_attempt(task))
        elif answer.choice == "refuse":
            conclude(game, task, True, Line("yorsh.helper_refused", task.seat, self.helper))
        else:
            task.other = None
            game.then(PickHelper(task, (*self.silent, self.helper)))


class Attempt(OpenTaskStep):
    def question(self, game: State, task: Task) -> Perform:
        lines = (Line("yorsh.go", task.seat),)
        return Perform(seats=(task.seat,), lines=lines, card=task.face, seconds=task.card.seconds)

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        game.then(Judge(task))


class Lasting(OpenTaskStep):
    """A lasting task waits beside the stack until each of these seats has begun a turn, and that turn is over."""

    waits_for: list[int]


class BeginLasting(OpenTaskStep):
    def question(self, game: State, task: Task) -> None:
        return None

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        task.lasted = True
        game.lasting.append(Lasting(task, list(game.others(task.seat))))
        game.tell(Line("yorsh.lasting_begins", task.seat), to=[task.seat], card=task.face)


class Judge(TaskStep):
    def question(self, game: State, task: Task) -> Vote:
        kind, usual = (Vouch, "yorsh.judge_unclaimed") if task.unclaimed else (Vote, "yorsh.judge")
        line = Line("yorsh.judge_lasting" if task.lasted and not task.unclaimed else usual, task.seat)
        return kind(seats=game.others(task.seat), lines=(line,), card=task.face, on=task.seat)

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        judges = len(game.others(task.seat))
        failed = carries(len(answer.seats), judges)
        if failed and judges == 1 and not task.unclaimed:
            game.then(Dispute(task))
        else:
            conclude(game, task, not failed)


class Dispute(TaskStep):
    def question(self, game: State, task: Task) -> Choose:
        options = plain_options("yorsh.accept", "yorsh.dispute")
        return Choose(
            seats=(task.seat,), lines=(Line("yorsh.may_dispute", task.seat),), card=task.face, options=options
        )

    def answered(self, game: State, task: Task, answer: Answer) -> None:
        if answer.choice == "dispute":
            game.reveals += 1
            conclude(game, task, game.chance.pick((True, False)), Line("coin"))
        else:
            conclude(game, task, False)


class Reward(OwnStep[State]):
    bonuses: int

    def run(self, game: State, answer: Answer) -> None:
        seat, won = self.seat, game.bonus_deck[: self.bonuses]
        game.holdings[seat].extra += self.bonuses - len(won)
        for _ in won:
            game.draw_bonus(seat)
        if seat in game.face_up:
            news = zip(("yorsh.bonus_shown", "yorsh.second_bonus_shown"), won, strict=False)
            game.then(*(Told((Line(key, seat),), (seat,), hand.preview(game, seat, card)) for key, card in news))


Steps = Offer | PickHelper | AskHelper | Attempt | BeginLasting | Judge | Dispute | Abandoned | Reward
