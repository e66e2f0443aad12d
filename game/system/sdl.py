"""The few things that SDL knows and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame

USUAL_LABELS = (*"ABXY", "Select", "Home", "Start", "L3", "R3", "L", "R")
_PLAYSTATION_TYPES = {3, 4, 7}  # SDL_GameControllerType
_NINTENDO_TYPES = {5, 13}
_LEFT_JOY_CON, _RIGHT_JOY_CON = 11, 12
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
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    sdl.SDL_JoystickGetSerial.argtypes = (ctypes.c_void_p,)
    sdl.SDL_JoystickGetSerial.restype = ctypes.c_char_p
    return sdl


def set_hint(name: str, value: str) -> None:
    """The player's own environment variable of that name wins."""
    library().SDL_SetHint(name.encode(), value.encode())


def key_name(scancode: int) -> str:
    """What is printed on the key at this position, in the current layout."""
    sdl = library()
    name: bytes = sdl.SDL_GetKeyName(sdl.SDL_GetKeyFromScancode(scancode))
    return name.decode(errors="replace") or position_name(scancode)


def position_name(scancode: int) -> str:
    """What is printed there on a US keyboard."""
    name: bytes = library().SDL_GetScancodeName(scancode)
    return name.decode(errors="replace")


def button_labels(device_index: int) -> tuple[str, ...]:
    """What is printed on a pad's buttons in SDL's order, which starts bottom, right, left, top."""
    family = library().SDL_GameControllerTypeForIndex(device_index)
    if family == _LEFT_JOY_CON:  # alone, a Joy-Con is held sideways
        return (*"↓→←↑", "Select", "Home", "\N{MINUS SIGN}", "L3", "R3", "SL", "SR")
    if family == _RIGHT_JOY_CON:
        return (*"AXBY", "Select", "Home", "+", "L3", "R3", "SL", "SR")
    if family in _PLAYSTATION_TYPES:
        return "\N{MULTIPLICATION SIGN}", "O", "[ ]", "\N{INCREMENT}", *USUAL_LABELS[4:]
    return (*"BAYX", *USUAL_LABELS[4:]) if family in _NINTENDO_TYPES else USUAL_LABELS


def pad_serial(instance_id: int) -> str:
    """Empty for the many pads that tell none."""
    sdl = library()
    serial: bytes | None = sdl.SDL_JoystickGetSerial(sdl.SDL_JoystickFromInstanceID(instance_id))
    return (serial or b"").decode(errors="replace")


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
