"""What a venue's cards say counts, whatever their tags, and a card that the box can't read is not taken on trust."""

import json
import shutil

import pytest
from click.testing import CliRunner

from benchmarks.care.__main__ import GROUPS, cards_of, is_dealt
from partybox.cards import shelf
from partybox.cards.card import Card, Pack
from partybox.cards.care import LANGUAGES, OTHER, screening
from partybox.cards.care.language import language_of
from partybox.cards.care.mentions import tags_in
from partybox.cards.care.screening import sift
from partybox.cards.reading import read_cards
from partybox.cli.cards import cards as command
from partybox.daemon.config import Config
from partybox.daemon.doctor import data as doctor
from partybox.daemon.doctor.finding import Patient
from partybox.daemon.staff_jobs import StaffJobs
from partybox.rules.chance import Chance
from partybox.rules.restock import cards_in
from partybox.settings import Settings
from tests.cards.files import SAMPLES
from tests.table.party import Party

DRY = Settings(sips_per_hour=0)
ITALIAN = "Racconta una barzelletta al gruppo."


def pack(*texts, kind="task", **fields):
    return Pack("house", tuple(Card(kind, text, rating="family") for text in texts), **fields)


def dealt(pack, settings):
    return [card.text for card in sift(pack, settings).cards]


@pytest.mark.parametrize("group", GROUPS)
def test_each_card_of_the_tuning_set_is_dealt_or_left_out(group):
    settings, wanted = GROUPS[group]
    assert [text for _, text in cards_of("tuning")[group] if is_dealt(text, settings) != wanted] == []


@pytest.mark.parametrize("name", ["first_trial", "second_trial"])
@pytest.mark.parametrize(("group", "least"), [("drinking", 0.98), ("innocent", 0.9)])
def test_a_dry_night_gets_enough_of_300_cards_right(name, group, least):
    (settings, wanted), cards = GROUPS[group], cards_of(name)[group]
    assert len(cards) >= 300 and {language for language, _ in cards} == set(LANGUAGES)
    assert sum(is_dealt(text, settings) == wanted for _, text in cards) >= least * len(cards)


def test_the_importer_tags_drinking_and_touch_and_says_so():
    drinks = [text for _, text in cards_of("tuning")["drinking"]]
    reading = read_cards("\n".join([*drinks, "Kiss your neighbour.", "Hum a tune."]).encode(), "a.txt")
    assert [card.tags for card in reading.cards] == [("drinking",)] * len(drinks) + [("touch",), ()]
    assert sum("`drinking`" in note or "`touch`" in note for note in reading.notes) == 2


def test_the_end_of_a_long_file_is_read_before_it_is_dealt(monkeypatch):
    monkeypatch.setattr("partybox.cards.reading.READ_AT_ONCE", screening.SHORTEST)
    reading = read_cards(b"Sing us a song.\nHave a shot.", "a.txt")
    assert reading.cards[1].tags == () and "only its first cards" in reading.notes[-1]
    assert dealt(Pack("a", tuple(reading.cards)), DRY) == ["Sing us a song."]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Sing a song.", "en"), ("Erzähle einen Witz.", "de"), ("Imita a un pato.", "es"), ("Imite un canard.", "fr"),
        ("Imite um pato.", "pt"), ("Zaśpiewaj coś.", "pl"), ("Спой песню Queen.", "ru"), ("唱一首Beatles的歌", "zh"),
        ("Talk like Dvořák for a minute.", "en"), ("Xyzzy", None), ("🎉", None), (ITALIAN, OTHER),
        ("Vertel een mop.", OTHER), ("Заспівай пісню.", OTHER), ("歌を歌う", OTHER), ("Sing a sоng.", OTHER),
        (f"Tell the whole table your very best joke. {ITALIAN}", OTHER),
    ],
)  # fmt: skip
def test_a_language_is_named_only_when_it_is_plain(text, language):
    assert language_of(text) == language


@pytest.mark.parametrize(
    "text",
    [
        "DRINK",
        "Driiiink!",
        "2sips",
        "Schluecke",
        "dri\u00adnk",
        "ｄｒｉｎｋ",
        "take_a_sip",
        "来个shot",
        "Sto\u00df an!",
        "🍻",
    ],
)
def test_no_way_of_typing_hides_a_drink(text):
    assert tags_in(text) == ("drinking",)


def test_cards_in_any_script_load_whole_and_a_dry_night_deals_those_that_it_can_check():
    texts = ["ارقص رقصة قصيرة.", "跳一支舞。", "Nhảy một điệu ngắn.", "थोड़ा नाचो।", "Do a little dance 💃"]
    cards = read_cards("\n".join(texts).encode(), "a.txt").cards
    assert [card.text for card in cards] == texts
    assert dealt(Pack("a", tuple(cards)), DRY) == [texts[1], texts[4]]


def test_a_short_card_takes_its_pack_s_language_unless_the_pack_has_a_foreign_one():
    texts = ("Things that you find in a car", "Mammals")
    assert dealt(pack(*texts, kind="category"), DRY) == list(texts)
    assert dealt(pack(*texts, ITALIAN, kind="category"), DRY) == [texts[0]]


@pytest.mark.parametrize(
    ("settings", "left"),
    [
        (DRY, []),
        (Settings(rating="family", skip_tags=()), []),
        (Settings(), ["Xyzzy"]),
        (Settings(skip_tags=()), ["Xyzzy", ITALIAN, "Kiss me."]),
    ],
)
def test_what_cannot_be_read_waits_for_the_owner_on_a_night_that_needs_care(settings, left):
    house = pack("Sing a song.", "Tell a joke.", "Xyzzy", ITALIAN, "Kiss me.")
    kiss = ["Kiss me."] * (settings.rating == "family")
    assert dealt(house, settings) == ["Sing a song.", "Tell a joke.", *left, *kiss]


def test_in_a_foreign_pack_a_card_that_looks_like_a_neighbouring_language_is_not_trusted():
    texts = ["Canta una nota.", "Sing a song."]
    assert dealt(pack(*texts, ITALIAN), DRY) == texts
    assert dealt(pack(*texts, *(f"{ITALIAN} {n}" for n in range(20))), DRY) == ["Sing a song."]


def test_a_checked_pack_still_loses_the_drinks_that_the_box_can_see():
    assert dealt(pack("Have a shot.", "Bevi un sorso.", ITALIAN, checked=True), DRY) == [ITALIAN]


def test_the_built_in_packs_are_dealt_by_their_own_tags_and_lack_none():
    for built_in in shelf.load_packs(None)[0]:
        assert sift(built_in, DRY).cards == [card for card in built_in.cards if card.suits("bar", DRY.tags_left_out)]
        assert [card.text for card in built_in.cards if not {*tags_in(card.text)} <= {*card.tags}] == []


def test_a_pack_that_an_earlier_release_installed_is_listed_checked_and_replaced(tmp_path):
    def run(*arguments):
        result = CliRunner().invoke(command, [*map(str, arguments), "--data-dir", str(tmp_path)])
        assert result.exit_code == 0, result.output
        return result.output

    def finding():
        return doctor.cards(Patient(Config(data_dir=tmp_path), DRY, True, False))

    shutil.copytree(SAMPLES / "untagged", tmp_path / "packs")
    listed = json.loads(run("list", "--json"))
    assert [(card["language"], card["tags"]) for card in listed["cards"][-2:]] == [("ru", ["drinking"]), (None, [])]
    assert listed["cards"][0]["language"] == "en" and "cards checked house" in listed["notes"][0]
    assert finding().status == "warn" and "1 of house" in finding().detail
    assert "would deal 2" in run("checked", "house") and finding().status == "ok"
    assert "would deal 1" in run("checked", "house", "--undo")
    run("checked", "house")
    (tmp_path / "house.txt").write_text(ITALIAN)
    assert "can't check their language" in run("add", tmp_path / "house.txt") and finding().status == "warn"


def test_staff_who_load_a_stick_are_told_of_cards_that_will_wait(tmp_path):
    (tmp_path / "casa.txt").write_text(f"Sing a song.\n{ITALIAN}")
    assert shelf.import_folder(tmp_path, tmp_path / "packs") == [
        "casa.txt: 2 cards loaded",
        "Language unknown: 1 card may be left out until the owner marks the pack as checked",
    ]


def test_a_pack_with_the_owner_s_mark_keeps_opening():
    samples = SAMPLES / "checked"
    assert [(each.name, each.checked) for each in shelf.load_packs(samples)[0][3:]] == [("casa", True)]


@pytest.mark.parametrize("read_when_dealt", [True, False])
@pytest.mark.parametrize("wet", ["Have a shot, number {}.", "Racconta una barzelletta al gruppo {}."])
def test_a_game_under_way_loses_them_when_the_night_turns_dry(wet, read_when_dealt):
    party, house = Party(1, 2, skip_tags=()), pack(*map(wet.format, range(20)))
    # A game that an earlier release saved holds its cards as they were typed.
    as_dealt = house if read_when_dealt else Pack("house", house.cards, built_in=True)
    party.box.restock([*party.night.dealer.packs, as_dealt])
    party.yorsh()
    party.box.restock([*party.night.dealer.packs[:-1], house])
    texts = {card.text for card in house.cards}
    assert texts & {card.text for card in cards_in(party.game)}
    party.box.change_settings({"sips_per_hour": 0})
    assert not texts & {card.text for card in cards_in(party.game)}


def test_the_tv_tells_the_owner_between_games():
    party = Party(1, 2)
    party.box.restock([*party.night.dealer.packs, pack(ITALIAN)])
    assert party.view.notices == ("1 card left out until the owner checks its pack: house",)
    assert party.yorsh().view.notices == ()


def test_the_loop_never_reads_a_pack_and_deals_it_only_once_another_thread_has(monkeypatch, tmp_path):
    party, errands = Party(), []
    dealer = party.night.dealer
    dealer.can_wait = False
    with monkeypatch.context() as patch:
        patch.delattr(screening, "_read")
        party.box.restock([pack("Sing a song.", "Have a shot.")])
        assert dealer.count(DRY, "task") == 0
    StaffJobs(party.box, tmp_path, errands.append).screen(dealer.packs)
    monkeypatch.delattr(screening, "_read")
    errands.pop()()
    assert [card.text for card in dealer.supply(DRY, Chance("1"))["task"]] == ["Sing a song."]
