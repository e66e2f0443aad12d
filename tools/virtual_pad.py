"""Gamepads made inside SDL itself, so that the game meets them as it would meet real ones."""

import ctypes
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p

import pygame

from game.system.sdl import library

_Rumble = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)
_AXIS_END = 32767

# SDL's joystick type, then the number of axes, buttons and hats.
GAMEPAD = (1, 6, 15, 0)
UNMAPPED_STICK = (0, 2, 10, 1)
MOTION_SENSOR = (0, 3, 0, 0)


class _Description(ctypes.Structure):  # SDL_VirtualJoystickDesc
    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        *((name, c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c_char_p),
        *((name, c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class VirtualPad:
    """SDL samples it, so let a frame pass between pressing and releasing."""

    def __init__(
        self, shape: tuple[int, int, int, int] = GAMEPAD, vendor: int = 0, product: int = 0
    ) -> None:
        self.rumbles: list[int] = []
        self._callback = _Rumble(self._rumbled)  # SDL calls it for as long as the pad is plugged in
        self._sdl = library()
        self._sdl.SDL_JoystickFromInstanceID.restype = c_void_p
        description = _Description(1, *shape, vendor, product, name=b"Pad", rumble=self._callback)
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        if index < 0:
            raise RuntimeError(pygame.get_error())
        self.instance_id: int = self._sdl.SDL_JoystickGetDeviceInstanceID(index)

    @property
    def opened(self) -> bool:
        return bool(self._sdl.SDL_JoystickFromInstanceID(self.instance_id))

    def button(self, button: int, down: bool) -> None:
        self._sdl.SDL_JoystickSetVirtualButton(self._handle(), button, c_uint8(down))

    def axis(self, axis: int, value: int) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle(), axis, c_int16(value))

    def stick(self, degrees: float, reach: float = 1) -> None:
        """The left one, clockwise from the right."""
        for axis, value in enumerate(pygame.Vector2(reach * _AXIS_END, 0).rotate(degrees)):
            self.axis(axis, round(value))

    def hat(self, bits: int) -> None:
        self._sdl.SDL_JoystickSetVirtualHat(self._handle(), 0, c_uint8(bits))

    def unplug(self) -> None:
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                self._sdl.SDL_JoystickDetachVirtual(index)
                return

    def _handle(self) -> c_void_p:
        """Never opened here, so that a game which forgets to open a pad is found out."""
        if not self.opened:
            raise RuntimeError("the game does not hold this pad open")
        return c_void_p(self._sdl.SDL_JoystickFromInstanceID(self.instance_id))

    def _rumbled(self, _userdata: int, low: int, high: int) -> int:
        if low or high:
            self.rumbles.append(max(low, high))
        return 0
