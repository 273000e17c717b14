"""Playing a bonus: pick it, aim it, read it out, give everyone the chance to cancel it, and carry it out."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct, field, structs

from partybox.cards.card import Card
from partybox.games.yorsh import events, hand, tasks
from partybox.games.yorsh.state import State
from partybox.rules.prompts import Agree, Answer, Choose, Option, Tell, plain_options, seat_options
from partybox.rules.steps import Drinks, OwnStep, Step, Told
from partybox.rules.words import Face, Line, reading

CANCEL_SECONDS = 4
AIMED_EFFECTS = ("drink_with", "nickname", "dare", "steal", "hand_off")


class Played(Struct):
    card: Card
    seat: int
    target: int | None = None
    cancels: list[Card] = field(default_factory=list)
    unread: bool = False
    """At a brisk table a bonus is read out only once nobody has cancelled it."""

    @property
    def face(self) -> Face:
        return hand.face(self.card, self.seat, self.target)


def playable(game: State, seat: int, card: Card) -> bool:
    match card.effect:
        case "cancel":
            return False
        case "retrieve":
            return bool(game.discards)
        case "steal":
            return bool(_targets(game, seat, card))
        case "hand_off":
            return _own_offer(game, seat) is not None
        case _:
            return True


def _targets(game: State, seat: int, card: Card) -> list[int]:
    return [other for other in game.others(seat) if card.effect != "steal" or game.holdings[other].bonuses]


def _is_aimed(card: Card) -> bool:
    return card.effect in AIMED_EFFECTS or "{other}" in card.text


def _own_offer(game: State, seat: int) -> tasks.Offer | None:
    offers = (step for step in reversed(game.stack) if isinstance(step, tasks.Offer))
    return next((offer for offer in offers if offer.task.seat == seat and not offer.task.passed_on), None)


class PickBonus(OwnStep[State]):
    def ask(self, game: State) -> Choose | None:
        if self.seat not in game.present or not game.deck:
            return None
        if only := self._obvious(game):
            return Choose(seats=(self.seat,), options=(Option(hand.key(only), Line("yorsh.use_bonus")),))
        return hand.choose_from(game, game.hand(self.seat), self.seat, Line("yorsh.pick_bonus", self.seat))

    def _obvious(self, game: State) -> Card | None:
        """The only card to play, if aiming it will show it anyway, with a way back."""
        if not (game.brisk and self.seat in game.face_up):
            return None
        usable = [card for card in set(game.holdings[self.seat].bonuses) if playable(game, self.seat, card)]
        return usable[0] if len(usable) == 1 and _is_aimed(usable[0]) else None

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice and (card := hand.take(game.holdings[self.seat].bonuses, answer.choice)):
            game.reveals += 1
            played = Played(card, self.seat)
            if _is_aimed(card):
                game.then(Aim(played))
            else:
                _begin(game, played)


def _begin(game: State, played: Played) -> None:
    if game.brisk:
        played.unread = True
        _open_to_cancels(game, played)
    else:
        game.then(Announce(played))


def _open_to_cancels(game: State, played: Played) -> None:
    game.report(events.BonusPlayed(played.seat, played.card.effect, played.card.text, played.target))
    game.then(CancelWindow(played))


class BonusStep(Step[State]):
    """A step that holds a bonus. If its player or its target leaves, it goes under the deck with no effect."""

    played: Played

    def without(self, game: State, seat: int) -> BonusStep | None:
        if seat not in (self.played.seat, self.played.target):
            return self
        game.bonus_deck += [self.played.card, *self.played.cancels]
        return None


class Aim(BonusStep):
    def ask(self, game: State) -> Choose | None:
        card, seat = self.played.card, self.played.seat
        targets = seat_options(_targets(game, seat, card))
        options = tuple(structs.replace(target, face=hand.face(card, seat, target.seat)) for target in targets)
        back = plain_options("actions.back") if game.brisk and seat in game.face_up else ()
        lines, face = (Line("yorsh.aim", seat),), hand.preview(game, seat, card)
        return Choose(seats=(seat,), lines=lines, card=face, options=options + back) if options else None

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice and answer.choice != "back":
            self.played.target = int(answer.choice)
            _begin(game, self.played)
        else:
            game.give_bonus(self.played.seat, self.played.card)


class InPlay(BonusStep):
    def aimed_at(self, game: State) -> Collection[int]:
        if self.played.target:
            return (self.played.target,)
        return game.others(self.played.seat) if self.played.card.effect == "say" else ()

    def wave_off(self, game: State) -> str:
        game.gone.append(self.played.card)
        if game.bonus_deck:
            game.draw_bonus(self.played.seat)
        game.bonus_deck += self.played.cancels
        return self.played.card.text


class Announce(InPlay):
    def ask(self, game: State) -> Tell:
        played = self.played
        # Nobody can hurry this along: it is the target's moment to say Not OK.
        return Tell(lines=(Line("yorsh.plays_bonus", played.seat), played.face.line), card=played.face)

    def run(self, game: State, answer: Answer) -> None:
        _open_to_cancels(game, self.played)


class CancelWindow(InPlay):
    canceller: int | None = None
    """Who played the latest Cancel."""

    def _might_cancel(self, game: State) -> tuple[int, ...]:
        """As far as the room can tell, so that neither the wait nor the lack of one gives a secret away."""
        return tuple(
            seat
            for seat in sorted(game.others(self.canceller or self.played.seat))
            if (_cancel_of(game, seat) if seat in game.face_up else game.holdings[seat].bonuses)
        )

    def ask(self, game: State) -> Agree | None:
        played, seats = self.played, self._might_cancel(game) if game.brisk else game.present
        if not seats:
            return None
        news = [Line("yorsh.plays_bonus", played.seat)] * (played.unread and not played.cancels)
        return Agree(
            seats=seats,
            able=tuple(seat for seat in seats if _cancel_of(game, seat)),
            lines=(*news, Line("yorsh.any_cancel_back" if played.cancels else "yorsh.any_cancel")),
            card=played.face,
            seconds=CANCEL_SECONDS,
            meaning=Line("yorsh.hold_cancel"),
        )

    def run(self, game: State, answer: Answer) -> None:
        played = self.played
        if answer.seats and (cancel := _cancel_of(game, seat := answer.seats[0])):
            game.reveals += 1
            game.holdings[seat].bonuses.remove(cancel)
            played.cancels.append(cancel)
            game.report(events.BonusPlayed(seat, "cancel", cancel.text, target=None))
            self.canceller = seat
            game.then(self)
            face = hand.face(cancel, seat, played.seat)
            game.tell(Line("yorsh.plays_cancel", seat), face.line, to=[seat], card=face)
            return
        if len(played.cancels) % 2:
            game.bonus_deck.append(played.card)
            game.tell(Line("yorsh.cancelled", played.seat), to=[played.seat], card=played.face)
        elif played.unread:
            game.then(_read_out(played), TakeEffect(structs.replace(played, cancels=[])))
        else:
            _carry_out(game, played)
        game.bonus_deck += played.cancels


def _read_out(played: Played) -> Told:
    # A nickname's card would still be on the screen once it read with the new name in the old one's place.
    card = None if played.card.effect == "nickname" else played.face
    return Told((Line("yorsh.bonus_from", played.seat), played.face.line), card=card)


class TakeEffect(InPlay):
    def run(self, game: State, answer: Answer) -> None:
        _carry_out(game, self.played)


class InEffect(InPlay):
    """Play didn't stop while this bonus was read, so it waits beside the stack, where Not OK can still undo it."""

    turns_left: int = 2
    old_nickname: str = ""
    stolen: str = ""
    """The key of the card that it took."""

    def wave_off(self, game: State) -> str:
        played = self.played
        if played.target and played.card.effect == "nickname":
            game.nicknames.pop(played.target, None)
            game.nicknames |= {played.target: self.old_nickname} if self.old_nickname else {}
        if played.target and self.stolen and (held := game.holdings[played.seat].bonuses):
            # If it has gone, another goes back, since whether it has gone may be a secret.
            game.give_bonus(played.target, hand.take(held, self.stolen) or held.pop())
        return super().wave_off(game)


def _cancel_of(game: State, seat: int) -> Card | None:
    return next((card for card in game.holdings[seat].bonuses if card.effect == "cancel"), None)


def _carry_out(game: State, played: Played) -> None:
    """Whoever it involves may be away, or have lost what it needs, since it was played. Then it does nothing."""
    card, seat = played.card, played.seat
    target = played.target if played.target in game.present else None
    lingering = InEffect(played, old_nickname=game.nicknames.get(played.target or 0, ""))

    match card.effect if seat in game.present else None:
        case "dare" if target:
            game.settle_bonuses(target)
            game.then(tasks.Attempt(tasks.Task(card, target, seat)))
            return
        case "drink_with" if target:
            game.then(Drinks({seat: 1, target: 1}, (), played.face))
        case "nickname" if target:
            game.nicknames[target] = card.nickname
            # Without the card, whose text would now read with the new name in the old one's place.
            game.tell(Line("yorsh.nicknamed", target, target), to=[seat])
        case "steal" if target and (theirs := game.holdings[target].bonuses):
            game.reveals += 1
            stolen = theirs.pop(game.chance.pick(range(len(theirs))))
            game.give_bonus(seat, stolen)
            lingering.stolen = hand.key(stolen)
            game.report(events.Stolen(seat, target, stolen.text))
            loot = hand.preview(game, seat, stolen) if seat in game.face_up else played.face
            game.tell(Line("yorsh.stole", seat, target), to=[seat], card=loot)
        case "hand_off" if target and (offer := _own_offer(game, seat)):
            offer.task.seat = target
            offer.task.other = seat if offer.task.other == target else offer.task.other
            game.renew(offer)
            game.settle_bonuses(target)
        case "head_start":
            game.holdings[seat].head_starts += 1
        case "retrieve":
            game.then(Retrieve(seat))
    # Whoever is handed a task can wave that off.
    if played.unread and card.effect != "hand_off" and lingering.aimed_at(game):
        game.in_effect.append(lingering)
    else:
        game.bonus_deck.append(card)


class Retrieve(OwnStep[State]):
    def ask(self, game: State) -> Choose | None:
        newest_first = reversed(list(enumerate(game.discards)))
        options = tuple(Option(str(index), reading(card)) for index, card in newest_first)
        lines = (Line("yorsh.pick_discard", self.seat),)
        return Choose(seats=(self.seat,), lines=lines, options=options) if options and game.deck else None

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice:
            game.deck.insert(0, game.discards.pop(int(answer.choice)))
            game.tell(Line("yorsh.retrieved", self.seat), to=[self.seat])


Steps = PickBonus | Aim | Announce | CancelWindow | TakeEffect | Retrieve
