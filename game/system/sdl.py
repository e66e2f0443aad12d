"""The few things that SDL knows and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame

_PLAYSTATION_TYPES = {3, 4, 7}  # SDL_GameControllerType
_NINTENDO_TYPES = {5, 11, 12, 13}
_GL_RENDERER = 0x1F01


@cache
def library() -> ctypes.CDLL:
    """The very copy of SDL that pygame loaded."""
    # Elsewhere than on Windows, a module's symbols include those of the libraries it links to.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)
    sdl.SDL_GetKeyName.restype = sdl.SDL_GetScancodeName.restype = ctypes.c_char_p
    sdl.SDL_GetDisplayName.restype = ctypes.c_char_p
    sdl.SDL_GL_GetCurrentContext.restype = sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetWindowDisplayIndex.argtypes = (ctypes.c_void_p,)
    return sdl


def key_name(scancode: int) -> str:
    """What is printed on the key at this position, in the current layout."""
    sdl = library()
    name: bytes = sdl.SDL_GetKeyName(sdl.SDL_GetKeyFromScancode(scancode))
    return name.decode(errors="replace") or position_name(scancode)


def position_name(scancode: int) -> str:
    """What is printed there on a US keyboard."""
    name: bytes = library().SDL_GetScancodeName(scancode)
    return name.decode(errors="replace")


def face_labels(device_index: int) -> tuple[str, ...]:
    """What is printed on a pad's bottom, right, left and top buttons."""
    family = library().SDL_GameControllerTypeForIndex(device_index)
    if family in _PLAYSTATION_TYPES:
        return "\N{MULTIPLICATION SIGN}", "O", "[ ]", "\N{INCREMENT}"
    return ("B", "A", "Y", "X") if family in _NINTENDO_TYPES else ("A", "B", "X", "Y")


def display_names() -> list[str]:
    """Numbered, since two monitors of one make have the same name."""
    names = map(library().SDL_GetDisplayName, range(pygame.display.get_num_displays()))
    return [
        f"{index}: {(name or b'').decode(errors='replace')}" for index, name in enumerate(names)
    ]


def opengl_renderer() -> str:
    """What OpenGL calls the device that draws; empty while no OpenGL is in use."""
    sdl = library()
    if not sdl.SDL_GL_GetCurrentContext():
        return ""
    get_string = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)
    name = get_string(sdl.SDL_GL_GetProcAddress(b"glGetString"))(_GL_RENDERER)
    return bytes(name or b"").decode(errors="replace")


def display_of(window: pygame.Window) -> int:
    sdl = library()
    return max(0, int(sdl.SDL_GetWindowDisplayIndex(sdl.SDL_GetWindowFromID(window.id))))
