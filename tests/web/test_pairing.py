from pathlib import Path

import pytest

from partybox.messages.inputs import Command, PairRequest
from partybox.web.access_tokens import digest
from partybox.web.pairing import PairedPhones
from tests.table.party import Party


def test_only_a_hold_of_the_seats_own_button_pairs(bar):
    phone = bar.join(1, 2, 3).phone()
    code = phone.ask_for(2)
    assert bar.do(lambda party: party.view.stage.code) == code
    bar.do(lambda party: (party.ready(), party.hold(3), party.tap(2), party.seconds(15)))
    assert phone.next("refused")["why"] == "phone.not_confirmed"
    assert not any(seat.phone for seat in bar.tv.seats)
    assert bar.phone(phone.token).page["type"] == "choosing"
    assert phone.refused("pair", seat=4) == "phone.not_joined"


def test_a_phone_that_locks_while_the_button_is_held_still_gets_its_seat(bar):
    phone = bar.join(1, 2).phone()
    phone.ask_for(2)
    bar.run(phone.socket.close())
    bar.confirm(2)
    assert bar.phone(phone.token).catch_up().hand["seat"] == 2


def test_phones_that_ask_at_once_are_confirmed_in_any_order(bar):
    bar.join(1, 2, 3)
    phones = {seat: bar.phone() for seat in (3, 1, 2)}
    codes = {seat: phone.ask_for(seat) for seat, phone in phones.items()}
    rival = bar.phone()
    assert rival.refused("pair", seat=1) == "phone.seat_asked_for"
    assert bar.do(lambda party: party.view.stage.rows) == (f"Frog: {codes[3]}", f"Fox: {codes[1]}", f"Owl: {codes[2]}")
    for seat in (2, 3, 1):
        bar.confirm(seat)
        assert phones[seat].catch_up().hand["seat"] == seat
    assert rival.refused("name", name="Mine") == "phone.no_seat"


def test_a_stranger_who_asks_for_every_seat_holds_the_lobby_up_only_once():
    party = Party(1, 2, 3, 4)
    for seat in party.seats:
        party.feed(PairRequest(party.now, seat, f"000{seat}"))
    party.seconds(15.1)
    party.feed(PairRequest(party.now, 1, "0005"))
    assert party.start("Beer").view.game == "beer"


def test_in_a_game_a_phone_must_be_invited(bar):
    bar.join(1, 2, 3).do(lambda party: party.yorsh())
    phone, before = bar.phone(), bar.state()
    phone.until(lambda: not phone.page["room"]["open"])
    assert phone.refused("pair", seat=2) == "phone.not_invited"
    assert bar.state() == before
    bar.do(lambda party: party.menu(2, "Use a phone"))
    phone.until(lambda: phone.page["room"]["invited"] == 2)
    assert phone.refused("pair", seat=3) == "phone.not_invited"
    phone.ask_for(2)
    bar.confirm(2)
    assert phone.catch_up().view["game"] == "yorsh"


def test_a_request_that_staff_sweep_away_is_refused(bar):
    phone = bar.join(1, 2).phone()
    phone.ask_for(1)
    bar.do(lambda party: party.feed(Command(party.now, "end")))
    assert phone.next("refused")["what"] == "pair"


def test_a_new_phone_ends_the_seats_old_token(bar):
    old = bar.join(1, 2).pair(2)
    assert bar.pair(2).hand["seat"] == 2
    assert old.refused("name", name="Ghost") == "phone.no_seat"


@pytest.mark.parametrize("how", ["Leave", "Unpair phone"])
def test_a_token_ends_with_the_player_or_by_their_menu_and_opens_nothing_of_the_next(bar, how):
    old = bar.join(1, 2, 3).pair(2)
    bar.do(lambda party: (party.menu(2, how), party.tap(2)))
    old.until(lambda: old.page["type"] == "choosing")
    bar.pair(2)
    assert bar.phone(old.token).refused("name", name="Ghost") == "phone.no_seat"


def test_a_token_outlives_a_restart_and_is_nowhere_on_the_disk(bar):
    token = bar.join(1, 2).pair(2).token
    bar.stop()
    on_disk = b"".join(path.read_bytes() for path in bar.data_dir.rglob("*") if path.is_file())
    assert digest(token).encode() in on_disk and token.encode() not in on_disk
    bar.start()
    assert bar.online().phone(token).hand["seat"] == 2


def test_a_saved_games_token_ends_when_another_game_starts(bar):
    phone = bar.join(1, 2).pair(2)
    bar.do(lambda party: party.beer().until(lambda: party.scene == "attract"))
    phone.until(lambda: phone.page.get("saved_seat") == 2)
    bar.join(1, 2).do(lambda party: party.beer())
    phone.until(lambda: phone.page["saved_seat"] is None)
    assert phone.refused("name", name="Ghost") == "phone.no_seat"


def test_the_game_goes_on_by_button_when_the_phone_drops_out(bar):
    bar.steady().join(1, 2)
    for seat in (1, 2):
        bar.run(bar.pair(seat).socket.close())

    def play(party):
        (seat,) = party.beer().prompt.seats
        party.pick("Knock")
        party.until_line("beer.your_last_turn")
        party.pick("Menu")
        party.pick("Unpair phone")
        return party.game.knocker == seat, party.line

    assert bar.do(play) == (True, "look_away")


def test_tokens_kept_in_format_1_still_open():
    tokens = PairedPhones(Path(__file__).with_name("samples").joinpath("phones-1.json").read_bytes(), print)
    assert [tokens.seat_of(digest(token)) for token in ("owl-token", "badger-token", "")] == [2, 5, None]


@pytest.mark.parametrize("stored", [b"\xff", b"[", b'{"format":2,"seats":{"2":"x"}}'])
def test_tokens_that_cant_be_read_give_nobody_a_seat(stored):
    assert PairedPhones(stored, print).seat_of("x") is None
