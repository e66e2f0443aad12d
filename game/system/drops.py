"""Takes dropped files from SDL, since pygame raises on a name that is not UTF-8."""

import ctypes
import os

import pygame
from pygame.event import Event

from game.system import sdl

_TAKE = 2  # SDL_GETEVENT
_EVENT_BYTES = 56


class _Drop(ctypes.Structure):
    """The start of an SDL_DropEvent."""

    _fields_ = (("type", ctypes.c_uint32), ("time", ctypes.c_uint32), ("name", ctypes.c_void_p))


def all_events() -> list[Event]:
    """As `pygame.event.get`, with each dropped file under the name that opens it."""
    pygame.event.pump()
    drops = _take_drops()
    return [*pygame.event.get(pump=False), *drops]


def _take_drops() -> list[Event]:
    """Dropped text is of no use to the game, and is let go."""
    library, event, files = sdl.library(), ctypes.create_string_buffer(_EVENT_BYTES), []
    while library.SDL_PeepEvents(event, 1, _TAKE, pygame.DROPFILE, pygame.DROPTEXT) > 0:
        drop = _Drop.from_buffer(event)
        if drop.type == pygame.DROPFILE:
            files.append(Event(pygame.DROPFILE, file=os.fsdecode(ctypes.string_at(drop.name))))
        library.SDL_free(ctypes.c_void_p(drop.name))
    return files
