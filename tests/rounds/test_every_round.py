"""What every round must have. The rules of each are in a file of its own."""

from itertools import pairwise
from random import Random

import msgspec
import numpy as np
import pygame
import pytest
import soundfile

from benchmarks.rounds import misses
from partybox.art import find_art
from partybox.devices.audio import levels
from partybox.devices.audio.mixer import sound_file
from partybox.extensions import ROUNDS, extensions, loaded
from partybox.look import SAFE, SMALLEST_TEXT
from partybox.messages.presses import Press, until
from partybox.messages.view import DEMONSTRATION_MS
from partybox.rules.demonstration import demonstration
from partybox.rules.hands import AVERAGE, TIPSY
from partybox.rules.placing import judge_round
from partybox.screen.field import Field
from partybox.screen.painter import Painter
from partybox.testing.round_views import RoundViews
from partybox.testing.rounds import CHEATS, measure, play_round
from partybox.words.games import game_words
from tests.screen.looking import labels_in, luminance

pytestmark = pytest.mark.parametrize("name", [round.name for round in extensions(ROUNDS)])


@pytest.fixture
def kind(name):
    return loaded(ROUNDS)[name].value


def table(players, player=AVERAGE):
    return dict.fromkeys(range(1, players + 1), player)


def wild(rng):
    """Presses of any length, at any time, from before the start."""
    edges = sorted(rng.uniform(-1000, 25_000) for _ in range(2 * rng.choice((0, 1, 3, 20))))
    return [Press(down, up) for down, up in zip(edges[::2], edges[1::2], strict=True) if up > 0]


def plays(kind, count=6):
    for players in {kind.least_players, 3, 8}:
        for seed in range(count):
            yield play_round(kind, table(players, (AVERAGE, TIPSY, wild, *CHEATS.values())[seed % 6]), seed)


def test_it_is_fair_and_skill_pays(kind):
    """The benchmark's marks, on fewer plays. That the best sometimes lose takes more plays than these to show."""
    assert set(misses(kind, measure(kind, 150), 150)) <= {"the best always win"}


def test_it_takes_5_to_25_s_and_ends_in_a_mark_for_everyone_whatever_they_do(kind, name):
    words = game_words(loaded(ROUNDS)[name])
    for round, presses, result in plays(kind, 18):
        assert 5000 <= result.end <= 25_000
        marks = round.marks(until(presses, result.end))
        assert marks.keys() == set(round.seats)
        assert all(0 <= score <= 100 and why.key in words for score, why in marks.values())


def test_no_hold_of_over_10_s_is_needed(kind):
    for seed in range(30):
        _, presses, result = play_round(kind, table(4), seed)
        assert all(min(press.up, result.end) - press.down <= 10_000 for own in presses.values() for press in own)


def test_what_comes_after_the_end_changes_nothing_and_the_end_never_moves_into_the_past(kind):
    for round, presses, result in plays(kind):
        assert judge_round(round, until(presses, result.end)) == result
        for t in {edge for own in presses.values() for press in own[:6] for edge in press if 0 <= edge < result.end}:
            assert round.ends_at(until(presses, t)) >= t


def test_a_deal_replays_exactly_from_its_json(kind):
    for round, presses, result in plays(kind):
        again = msgspec.json.decode(msgspec.json.encode(round), type=kind)
        assert again == round and judge_round(again, presses) == result


def test_the_numbers_of_the_seats_decide_nothing(kind):
    round, presses, result = play_round(kind, table(4), seed=3)
    moved = dict(zip(round.seats, (8, 2, 7, 5), strict=True))
    again = judge_round(kind.deal(tuple(moved.values()), Random("deal 3")), {moved[s]: presses[s] for s in moved})
    assert [again.places[seat] for seat in moved.values()] == list(result.places.values())


def test_when_nobody_presses_all_are_level(kind):
    result = play_round(kind, table(4, CHEATS["nothing"]))[2]
    assert (result.took_part, set(result.places.values())) == ([], {1})


def test_one_sentence_teaches_it_and_the_host_presses_in_its_moving_picture(kind, name):
    words = game_words(loaded(ROUNDS)[name])
    assert all(f"{name}.{key}" in words for key in ("title", "rule", "tap", "hold"))
    assert len(words.text(f"{name}.rule").split()) <= 11
    round, presses = demonstration(kind)
    start = round.excerpt(presses)
    assert any(start < edge < start + DEMONSTRATION_MS for press in presses[round.seats[0]] for edge in press)


def test_it_has_sounds_of_its_own_at_the_level_of_the_others(kind, name):
    heard = {beat.sound for round, presses, _ in plays(kind) for beat in round.beats(presses)} | {kind.press_sound}
    assert all(sound_file(sound).exists() for sound in heard if sound)
    files = set((loaded(ROUNDS)[name].folder / "sounds").glob("*.ogg"))
    assert files == {sound_file(sound) for sound in heard if sound and "/" in sound} != set()
    assert all(0.3 * levels.EFFECT < np.abs(soundfile.read(file)[0]).max() <= levels.EFFECT for file in files)


def test_it_uses_the_lamps_and_they_change_only_at_a_beat_or_a_press(kind):
    round, presses, result = play_round(kind, table(4))
    moments = {beat.at for beat in round.beats(presses)} | {edge for own in presses.values() for p in own for edge in p}
    seen = set()
    for start, end in pairwise(sorted({0, result.end, *(at for at in moments if 0 < at < result.end)})):
        times = (start + (end - start) * share for share in (0.01, 0.5, 0.99))
        (lit,) = {frozenset(round.lit(until(presses, t), t)) for t in times}
        seen.add(lit)
    assert len(seen) > 1


@pytest.mark.parametrize("players", [2, 8])
def test_its_stage_draws_every_moment_with_art_that_exists_and_text_that_can_be_read(kind, name, players):
    stage = loaded(ROUNDS)[name].module("stage")
    assert find_art(f"{name}/scenery")
    for smashing in (False, True):
        views = RoundViews(kind, players, smashing=smashing)
        frames = [*map(views.teaching, range(0, 3000, 500)), *map(views.playing, range(-1000, int(views.end), 370))]
        for view, now in (*frames, views.result(0), views.result()):
            stage.draw(field := Field(view.stage.play, (now - view.stage.play.began_at) / 1e6), view.stage.play.round)
            assert all(find_art(piece.shape.name) for piece in field.pieces if hasattr(piece.shape, "name"))
            for label, place in labels_in(view, now):
                assert label.size >= SMALLEST_TEXT and not label.cut_short and pygame.Rect(SAFE).contains(place), label


def test_every_players_animal_answers_their_button_in_the_same_frame(kind, name):
    stage, views = loaded(ROUNDS)[name].module("stage"), RoundViews(kind, 8)
    for t in (-500, 600, views.end / 2, views.end - 200):
        for seat in views.round.seats:
            pictures = []
            for last in ((), (Press(t),)):
                play = views.playing(t)[0].stage.play
                own = (*(press for press in play.presses[seat] if press.up < t), *last)
                stage.draw(
                    field := Field(msgspec.structs.replace(play, presses={**play.presses, seat: own}), t), play.round
                )
                pictures.append(field.pieces)
            assert pictures[0] != pictures[1], (t, seat)


def test_nothing_large_flashes_more_than_three_times_a_second(kind):
    """Large is a quarter of the screen, as in the rules for broadcasting."""
    painter, views = Painter((96, 54)), RoundViews(kind, 8, smashing=True)
    lights = []
    for t in range(0, int(views.end), 50):
        painter.paint(*views.playing(t))
        lights.append(luminance(pygame.surfarray.array3d(painter.surface)))
    swings = np.abs(np.diff(lights, axis=0)) >= 0.1
    assert max((swings[start : start + 20].sum(axis=0) > 6).mean() for start in range(0, len(swings), 5)) < 0.25
