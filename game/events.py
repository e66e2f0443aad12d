"""Hands each of SDL's events to the window, or to the scene on top as a press or a release."""

from pathlib import Path

import pygame
from pygame.event import Event

from game.input.keyboard import FULLSCREEN_KEY
from game.scenes.dropping import take_drop
from game.scenes.services import Services
from game.system.drops import all_events


class EventRouter:
    def __init__(self, services: Services) -> None:
        self.minimised = False
        self._services, self._stack = services, services.stack

    def route(self, elapsed: float) -> bool:
        """Takes all that is waiting. True if there was anything, so the picture may change."""
        events = all_events()
        for event in events:
            if self._stack.scenes:
                self._handle(event)
        repeats = self._services.input.repeats(elapsed)
        for press in repeats:
            if self._stack.scenes:
                self._stack.top.press(press)
        return bool(events or repeats)

    def _handle(self, event: Event) -> None:
        services, stack = self._services, self._stack
        match event.type:
            case pygame.QUIT:
                stack.clear()
            case pygame.WINDOWCLOSE if stack.top.may_close():
                stack.clear()
            case _ if services.window.handle(event):
                pass
            case pygame.WINDOWFOCUSLOST:
                stack.top.interrupt()
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
                stack.top.interrupt()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self.minimised = False
            case pygame.DROPFILE:
                take_drop(services, Path(event.file))
            case pygame.KEYDOWN if event.scancode == FULLSCREEN_KEY:
                services.window.toggle_fullscreen()
                services.save_settings()
            case _ if not stack.top.capture(event):
                for press, down in services.input.read(event):
                    if stack.scenes:
                        (stack.top.press if down else stack.top.release)(press)
