import pygame
import pytest

from partybox.devices.buttons.keyboard import FINEST, KeyboardButtons
from partybox.messages.units import MS
from tests.devices.buttons.inbox import moves


class Desk:
    def __init__(self):
        pygame.display.init()
        pygame.event.clear()
        self.now = 0
        self.sent = []
        self.buttons = KeyboardButtons(self.sent.append, debounce_ns=5 * MS, clock=lambda: self.now)

    def key(self, key, down=True, **more):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=key, **more))

    def poll(self, after_ms=20, racing=False):
        self.now += after_ms * MS
        return self.buttons.poll(racing)


@pytest.fixture
def desk():
    return Desk()


def test_the_keypad_and_a_french_top_row_are_the_seats_too(desk):
    desk.key(pygame.K_KP8)
    desk.key(pygame.K_AMPERSAND, scancode=pygame.KSCAN_1)
    desk.key(pygame.K_9)
    desk.poll()
    assert moves(desk.sent) == [(1, True), (8, True)]


def test_a_seat_is_down_until_both_its_keys_are_up(desk):
    for key, down in ((pygame.K_2, True), (pygame.K_KP2, True), (pygame.K_2, False)):
        desk.key(key, down)
        desk.poll()
    assert moves(desk.sent) == [(2, True)]


def test_a_tap_that_is_read_in_one_look_is_not_made_into_a_spike(desk):
    desk.key(pygame.K_1)
    desk.key(pygame.K_1, down=False)
    wait = desk.poll()
    while len(desk.sent) < 2:
        wait = desk.poll(wait // MS)
    down, up = desk.sent
    assert 10 * MS < up.at - down.at < 15 * MS


def test_a_release_and_a_new_press_in_one_look_both_count(desk):
    for down in (True, False, True):
        desk.key(pygame.K_4, down)
    for _ in range(3):
        desk.poll()
    assert moves(desk.sent) == [(4, True), (4, False), (4, True)]


def test_keys_read_in_one_look_have_one_time(desk):
    desk.key(pygame.K_7)
    desk.key(pygame.K_2)
    desk.poll()
    assert [edge.at for edge in desk.sent] == [20 * MS, 20 * MS]


def test_a_slow_frame_before_a_press_widens_the_resolution_for_that_race_only(desk):
    assert desk.poll(racing=True) == MS
    desk.poll(40, racing=True)
    assert desk.buttons.resolution_ns == FINEST
    desk.key(pygame.K_1)
    desk.poll(30, racing=True)
    desk.poll(racing=False)
    assert desk.buttons.resolution_ns == 30 * MS
    desk.poll(racing=True)
    assert desk.buttons.resolution_ns == FINEST


def test_losing_the_focus_lets_every_key_go(desk, monkeypatch):
    monkeypatch.setattr(pygame.key, "get_focused", lambda: True)
    desk.key(pygame.K_3)
    desk.poll()
    monkeypatch.setattr(pygame.key, "get_focused", lambda: False)
    desk.poll()
    assert moves(desk.sent) == [(3, True), (3, False)]


def test_other_events_are_left_for_the_screen(desk):
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    desk.poll()
    assert len(pygame.event.get(pygame.QUIT)) == 1
