"""Gets a picture out of SDL, which can fail in ways that look like success."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Surface

from partybox.look import HEIGHT, WIDTH
from partybox.messages.errors import Problem
from partybox.screen import refresh
from partybox.screen.engine.drawing import Size

DRM = Path("/sys/class/drm")
UNSEEN = ("dummy", "offscreen", "evdev")
"""SDL's drivers that draw nowhere."""
HINTS = {
    # X11 takes changed areas straight from memory. Left alone, SDL would load OpenGL and send it whole frames.
    "x11": {"SDL_FRAMEBUFFER_ACCELERATION": "0"},
    # Left alone, SDL flips in mid-refresh, which tears. pygame's own vsync flag would upload every frame whole.
    "kmsdrm": {"SDL_RENDER_VSYNC": "1"},
}
CURE = (
    "On a desktop, start it inside the graphical session. On a Pi, switch the TV on, install libgbm1, libegl1, "
    "libgles2 and libgl1-mesa-dri, and join the groups video and render. To run unseen, set SDL_VIDEODRIVER=dummy"
)


def plugged_in() -> frozenset[str]:
    """The connectors that have a screen on them, such as card1-HDMI-A-1."""
    return frozenset(status.parent.name for status in DRM.glob("card*-*/status") if _says(status) == "connected")


def _says(path: Path) -> str:
    try:
        return path.read_text().strip()
    except OSError:
        return ""


def open_screen(fullscreen: bool) -> Surface:
    """Tries SDL's own choice, and then each graphics card: on a Pi 4 or 5 one of them has no outputs."""
    asked = os.environ.get("SDL_VIDEODRIVER", "").lower()
    attempts: list[dict[str, str]] = [{}]
    if sys.platform == "linux" and asked in ("", "kmsdrm"):
        cards = sorted({name.partition("-")[0].removeprefix("card") for name in plugged_in()})
        attempts += [{"SDL_VIDEODRIVER": "kmsdrm", "SDL_KMSDRM_DEVICE_INDEX": card} for card in cards]
    cause = "SDL found neither a desktop nor a TV"
    for attempt in attempts:
        try:
            with _environment(attempt):
                pygame.display.init()
                if (driver := pygame.display.get_driver()) not in UNSEEN or driver in asked.split(","):
                    return _set_mode(fullscreen)
        except pygame.error as error:
            cause = str(error)
        pygame.display.quit()
    raise Problem(f"there is no screen to draw on ({cause}). {CURE}")


def open_unseen() -> Surface:
    with _environment({"SDL_VIDEODRIVER": "dummy"}):
        pygame.display.init()
        return _set_mode(fullscreen=False)


def _set_mode(fullscreen: bool) -> Surface:
    driver = pygame.display.get_driver().lower()
    if driver in UNSEEN:
        return pygame.display.set_mode((WIDTH, HEIGHT), depth=32)
    pygame.display.set_caption("Partybox")
    desktop = pygame.display.get_desktop_sizes()[0]
    with _environment(HINTS.get(driver, {})):
        if driver == "kmsdrm":
            surface = pygame.display.set_mode(tv_mode(desktop, pygame.display.list_modes()), pygame.FULLSCREEN)
            refresh.set_best_rate()
        elif fullscreen:
            surface = pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        else:
            share = min(1, 0.8 * desktop[0] / WIDTH, 0.8 * desktop[1] / HEIGHT)
            surface = pygame.display.set_mode((round(WIDTH * share), round(HEIGHT * share)), pygame.RESIZABLE)
    pygame.mouse.set_visible(driver != "kmsdrm" and not fullscreen)
    pygame.display.set_allow_screensaver(False)
    return surface


def tv_mode(preferred: Size, modes: list[Size]) -> Size:
    """A 4K TV is given 1080p and enlarges it itself: a Pi has neither the memory nor the speed for more."""
    if preferred[1] <= HEIGHT:
        return preferred
    small = [(w, h) for w, h in modes if w <= WIDTH and h <= HEIGHT]
    same_shape = [(w, h) for w, h in small if abs(w / h - preferred[0] / preferred[1]) < 0.02]
    return max(same_shape or small, default=preferred)


@contextmanager
def _environment(values: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in values}
    os.environ.update(values)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
