import pytest
from aiohttp import web
from msgspec import structs

from partybox.cards.limits import LARGEST_FILE
from partybox.store import backup
from partybox.web import form, limits
from partybox.web.owner_login import OwnerLogin
from tests.waiting import eventually

CARDS = b"text,points\nHum a film theme.,4\nJuggle.,lots\n"
PRIVATE = [
    *(("GET", path) for path in ("tonight", "races", "settings", "packs", "template", "backup")),
    *(("POST", path) for path in ("command", "settings", "packs/preview", "packs/install", "restore", "leave")),
    ("DELETE", "packs/house"),
]


def test_nothing_of_the_owners_opens_without_a_visit(bar, monkeypatch):
    player = bar.join(1, 2).pair(1).token
    left = bar.owner()
    left("POST", "leave")
    monkeypatch.setattr(limits, "VISIT_LIFE", 0)
    expired, before = bar.owner(), bar.state()
    for method, path in PRIVATE:
        assert bar.http(method, f"/owner/{path}", Authorization=f"Bearer {player}")[0] == 401
        assert bar.http(method, f"/owner/{path}")[0] == left(method, path)[0] == expired(method, path)[0] == 401
    assert bar.state() == before


def test_a_code_works_once_and_guessing_is_rate_limited(bar):
    def enter(code):
        return bar.http("POST", "/owner/enter", {"code": code})

    used = bar.table.night.venue.online.owner_code
    assert enter(used.replace(" ", ""))[0] == 200
    assert [enter(used)[0] for _ in range(limits.GUESSES.burst)] == [401] * limits.GUESSES.burst
    eventually(lambda: bar.table.night.venue.online.owner_code != used)
    status, _, headers = enter(bar.table.night.venue.online.owner_code)
    assert status == 429 and 0 < int(headers["Retry-After"]) <= 60


def test_guessing_from_many_addresses_is_rate_limited_too():
    login = OwnerLogin(lambda: None)
    for address in range(limits.GUESSES_IN_ALL.burst):
        with pytest.raises(web.HTTPUnauthorized):
            login.enter("é", str(address))
    with pytest.raises(web.HTTPTooManyRequests):
        login.enter(login.code, "another")


def test_an_unused_code_is_replaced(monkeypatch):
    monkeypatch.setattr(limits, "CODE_LIFE", 0)
    announced = []
    login = OwnerLogin(lambda: announced.append(login.code))
    first = login.code
    login.age()
    assert announced == [login.code] != [first]


def test_the_form_offers_only_what_is_safe_to_change_from_afar():
    assert set(form.changeable()) == {
        "preset", "sips_per_hour", "rating", "skip_tags", "packs_off", "bears", "race", "draw_pile", "hookup",
        "secrets", "pace", "relaxed", "one_press_seats", "no_race_seats", "volume", "music", "speech_rate",
        "reduced_motion", "rounds", "yorsh.bear_cards",
    }  # fmt: skip


def test_settings_change_together_or_not_at_all(bar):
    owner, before = bar.owner(), bar.table.night.venue.settings
    for bad in ({"max_volume": 100}, {"lines": "lines.toml"}, {"web": "off"}, {"volume": 101}, {"colour": 1}):
        status, why = owner("POST", "settings", {"rating": "family"} | bad)
        assert status == 400 and next(iter(bad)) in why.decode()
    for body in (b"[]", b"\xff", b'{"volume":' + b"[" * 9000):
        assert owner("POST", "settings", body)[0] == 400
    assert owner("POST", "settings", {"skip_tags": "x" * limits.LARGEST_FORM})[0] == 413
    assert bar.table.night.venue.settings == before
    _, fields = owner("POST", "settings", {"preset": "rulebook", "no_race_seats": "2, 5", "sips_per_hour": "12"})
    shown = {field["key"]: field for field in fields}
    assert [shown[key]["value"] for key in ("race", "no_race_seats", "sips_per_hour")] == ["crawl", [2, 5], 12]
    assert [choice["value"] for choice in shown["rating"]["choices"]] == ["family", "bar", "adult"]


def test_the_owner_pauses_resumes_and_ends_a_game(bar):
    owner = bar.owner()
    bar.join(1, 2).do(lambda party: party.beer())
    for name, scene in (("pause", "paused"), ("resume", "game"), ("end", "lobby")):
        owner("POST", "command", {"name": name})
        assert bar.do(lambda party: party.scene) == scene
    assert owner("POST", "command", {"name": "shut_down"})[0] == 400


def test_a_bad_upload_never_replaces_a_pack_that_worked(bar):
    def own_cards():
        return {pack.name: len(pack.cards) for pack in bar.table.night.dealer.packs if not pack.built_in}

    owner = bar.owner()
    _, preview = owner("POST", "packs/preview?name=house.csv", CARDS)
    assert (preview["kinds"], preview["problems"][0]["where"], own_cards()) == ({"task": 1}, "line 3", {})
    assert [(face["title"], face["corner"], face["suit"]) for face in preview["cards"]] == [("task · bar", "4", "pine")]
    assert owner("POST", "packs/install?name=../../house.csv", CARDS) == (200, "house")
    for content in (b"", b"text,points\nJuggle.,lots\n", b"PK\x03\x04 cut short"):
        assert owner("POST", "packs/install?name=house.csv", content)[0] == 400
    assert owner("POST", "packs/install?name=house.csv", b"x" * (LARGEST_FILE + 1))[0] == 413
    assert owner("POST", "packs/install?name=house.csv&kind=spell", CARDS)[0] == 400
    assert own_cards() == {"house": 1}
    owner("POST", "settings", {"packs_off": ["house", "bonuses"]})
    assert (owner("DELETE", "packs/tasks")[0], owner("DELETE", "packs/house")[0]) == (400, 200)
    assert own_cards() == {} and bar.table.night.venue.settings.packs_off == ("bonuses",)


def test_races_and_buttons_are_shown_as_the_table_judged_them(bar):
    owner = bar.owner()
    photo = bar.join(1, 2, 3).do(lambda party: party.bear().race({2: 310.5, 3: 240}))
    newest, _ = owner("GET", "races")[1]
    assert [lane["finish_ms"] for lane in newest["photo"]["lanes"]] == [710.5, 640]
    assert (newest["photo"]["picked"], newest["photo"]["margin_ms"]) == ([2], photo.margin_ms)
    bar.do(lambda party: (party.down(3), party.seconds(16)))
    assert owner("GET", "tonight")[1]["ailing"] == {"3": "set_aside"}


def test_a_backup_moves_cards_game_and_safe_settings_to_another_box(open_bar):
    old = open_bar().online()
    owner = old.owner()
    owner("POST", "packs/install?name=house.csv", CARDS)
    unsafe = {"max_volume": 100, "lines": "missing.toml", "web": "off", "web_port": 1, "pins": {"1": 2}}
    old.join(1, 2).do(lambda party: (party.beer(), party.box.preferences.change(unsafe | {"volume": 20})))
    content = old.daemon.box.memory.store.backup()
    old.stop()

    new = open_bar(max_volume=50, web="off")
    new.do(lambda party: party.box.change_settings({"web": "on"}))
    phone, owner, before = new.online().join(1, 2).pair(1), new.owner(), new.state()
    assert owner("POST", "restore", content[:-30])[0] == 400 and new.state() == before
    assert owner("POST", "restore", content)[0] == 200
    assert new.table.night.venue.settings == structs.replace(before[-1], volume=20)
    assert new.table.night.dealer.packs[-1].name == "house" and "Beer" in new.tv.stage.offer
    phone.until(lambda: phone.page["type"] == "choosing" and phone.page["saved_seat"] is None)


def test_the_page_takes_any_backup_that_the_store_can_make():
    assert limits.LARGEST_BACKUP == backup.LARGEST
