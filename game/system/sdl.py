"""The few things that SDL knows and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame

USUAL_LABELS = (*"ABXY", "Select", "Home", "Start", "L3", "R3", "L", "R", "LT", "RT")
_PLAYSTATION_TYPES = {3, 4, 7}  # SDL_GameControllerType
_NINTENDO_TYPES = {5, 13}
_LEFT_JOY_CON, _RIGHT_JOY_CON = 11, 12
_JOY_CON_EDGE = "SL", "SR", "ZL", "ZR"
_GL_RENDERER = 0x1F01


class _RendererInfo(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("rest", ctypes.c_uint32 * 20))


class _DisplayMode(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int32) for name in ("format", "width", "height", "refresh_rate")),
        ("driver_data", ctypes.c_void_p),
    )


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
    sdl.SDL_GetRenderer.argtypes = sdl.SDL_RenderPresent.argtypes = (ctypes.c_void_p,)
    sdl.SDL_GetRenderer.restype = ctypes.c_void_p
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
    """What is printed on a pad in SDL's order: bottom, right, left, top, ..., and the triggers."""
    family = library().SDL_GameControllerTypeForIndex(device_index)
    if family == _LEFT_JOY_CON:  # alone, a Joy-Con is held sideways
        return (*"↓→←↑", "Select", "Home", "\N{MINUS SIGN}", "L3", "R3", *_JOY_CON_EDGE)
    if family == _RIGHT_JOY_CON:
        return (*"AXBY", "Select", "Home", "+", "L3", "R3", *_JOY_CON_EDGE)
    between = USUAL_LABELS[4:-2]
    if family in _PLAYSTATION_TYPES:
        return "\N{MULTIPLICATION SIGN}", "O", "[ ]", "\N{INCREMENT}", *between, "L2", "R2"
    return (*"BAYX", *between, "ZL", "ZR") if family in _NINTENDO_TYPES else USUAL_LABELS


def pad_serial(instance_id: int) -> str:
    """Empty for the many pads that tell none."""
    sdl = library()
    serial: bytes | None = sdl.SDL_JoystickGetSerial(sdl.SDL_JoystickFromInstanceID(instance_id))
    return (serial or b"").decode(errors="replace")


def resting_place(instance_id: int, axis: int) -> int:
    """Where a joystick's axis stood when it was first read."""
    sdl, place = library(), ctypes.c_int16()
    joystick = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(instance_id))
    sdl.SDL_JoystickGetAxisInitialState(joystick, axis, ctypes.byref(place))
    return place.value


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


def refresh_rate(window: pygame.Window) -> int:
    """Of the display that it is on; 0 if the system does not say."""
    mode = _DisplayMode()
    library().SDL_GetCurrentDisplayMode(display_of(window), ctypes.byref(mode))
    return int(mode.refresh_rate)


def renderer_name(window: pygame.Window) -> str:
    """Such as "direct3d11"."""
    info = _RendererInfo()
    library().SDL_GetRendererInfo(_renderer_of(window), ctypes.byref(info))
    return bytes(info.name or b"").decode()


def present(window: pygame.Window) -> None:
    """As pygame's `Renderer.present`, but other threads run while it waits for the screen."""
    library().SDL_RenderPresent(_renderer_of(window))


def _renderer_of(window: pygame.Window) -> ctypes.c_void_p:
    sdl = library()
    return ctypes.c_void_p(sdl.SDL_GetRenderer(sdl.SDL_GetWindowFromID(window.id)))
