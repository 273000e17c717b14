"""The TV's refresh rate, and whether frames wait for it. pygame has no call for either, so SDL is asked directly."""

import ctypes
import functools
from typing import Any

import pygame

WANTED_HZ = 60
LEAST_SMOOTH_HZ = 50
SDL_WINDOW_FULLSCREEN, SDL_RENDERER_PRESENTVSYNC = 0x1, 0x4


class DisplayMode(ctypes.Structure):
    _fields_ = (
        ("format", ctypes.c_uint32),
        ("width", ctypes.c_int),
        ("height", ctypes.c_int),
        ("hz", ctypes.c_int),
        ("driver_data", ctypes.c_void_p),
    )


class RendererInfo(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("flags", ctypes.c_uint32), ("texture_limits", ctypes.c_uint32 * 19))


def set_best_rate() -> None:
    """Left alone, SDL keeps the console's rate at every size, and a Pi 4 starts a 4K TV at 30 Hz."""
    sdl, size = _sdl(), pygame.display.get_window_size()
    if not (window := _window()):
        return
    screen = sdl.SDL_GetWindowDisplayIndex(window)
    modes = [DisplayMode() for _ in range(sdl.SDL_GetNumDisplayModes(screen))]
    for number, mode in enumerate(modes):
        sdl.SDL_GetDisplayMode(screen, number, ctypes.byref(mode))
    offered = [mode for mode in modes if (mode.width, mode.height) == size]
    best = min(offered, key=lambda mode: (mode.hz < LEAST_SMOOTH_HZ, abs(mode.hz - WANTED_HZ)), default=None)
    if best and best.hz != pygame.display.get_current_refresh_rate():
        sdl.SDL_SetWindowDisplayMode(window, ctypes.byref(best))
        # At the console's own size pygame asks for a window that fills the screen, whose mode SDL ignores.
        sdl.SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN)
        # KMSDRM puts a new mode off until the next frame.
        pygame.display.flip()


def synced_hz() -> int | None:
    """How often the screen takes a frame, if frames wait for it."""
    sdl, info = _sdl(), RendererInfo()
    if not (window := _window()) or sdl.SDL_GetRendererInfo(
        ctypes.c_void_p(sdl.SDL_GetRenderer(window)), ctypes.byref(info)
    ):
        return None
    return (pygame.display.get_current_refresh_rate() or WANTED_HZ) if info.flags & SDL_RENDERER_PRESENTVSYNC else None


def _window() -> ctypes.c_void_p:
    """KMSDRM has no way to the screen but OpenGL."""
    return ctypes.c_void_p(_sdl().SDL_GL_GetCurrentWindow())


@functools.cache
def _sdl() -> Any:
    """The copy of SDL that pygame is linked with."""
    sdl = ctypes.CDLL(pygame.display.__file__)
    sdl.SDL_GL_GetCurrentWindow.restype = sdl.SDL_GetRenderer.restype = ctypes.c_void_p
    return sdl
