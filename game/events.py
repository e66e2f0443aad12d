"""Hands each of SDL's events to the window, or to the scene on top as a press or a release."""

from pathlib import Path

import pygame
from pygame.event import Event

from game.input.devices import Action, Change, Device, Press
from game.input.keyboard import (
    FULLSCREEN_KEY,
    asks_for_fullscreen,
    cmd_is_held,
    is_shortcut,
    modifier_is_held,
)
from game.input.pointer import Pointer
from game.scenes.menus.base import MenuScene
from game.scenes.menus.dialog import quit_if_saved
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.system.drops import all_events

_DESKTOP_KEYS = pygame.KSCAN_TAB, pygame.KSCAN_F4
_BACK_IN_VIEW = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)


class EventRouter:
    def __init__(self, services: Services) -> None:
        self.minimised = False
        self._services, self._stack = services, services.stack
        self._pointer = Pointer()
        self._desktop_wanted = False  # so that a second Alt+Tab or Alt+F4 gets through
        self._pressed_in: dict[tuple[Device, Action], Scene] = {}
        self._owed: list[tuple[Scene, Press]] = []  # releases, for scenes that were covered

    def route(self, elapsed: float) -> bool:
        """Takes all that is waiting. True if the picture may change."""
        events = all_events()
        for event in events:
            if self._stack.scenes:
                self._handle(event)
        if dropped := [Path(event.file) for event in events if event.type == pygame.DROPFILE]:
            from game.scenes.navigation.dropping import take_drop  # late, for the title's sake

            take_drop(self._services, dropped)
        timed = self._services.input.tick(elapsed)
        self._deliver(timed)
        top = self._stack.top if self._stack.scenes else None
        menu = top.menu if isinstance(top, MenuScene) else None
        self._pointer.update(elapsed, in_menu=menu is not None)
        self._desktop_wanted &= (leaning := modifier_is_held())
        playing = top is not None and top.shared_keyboard
        self._services.window.keep_keys(playing and leaning and not self._desktop_wanted)
        return bool(events or timed or (menu and menu.scanning))

    def interrupt(self) -> None:
        """Nobody is playing: the window was left, or the computer slept."""
        self._stack.top.interrupt()
        self._deliver(self._services.input.let_go())

    def _handle(self, event: Event) -> None:
        services, stack = self._services, self._stack
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE if stack.top.shared_keyboard and cmd_is_held():
                pass  # a Mac's Cmd lies beside Space, and Q and W are players' keys
            case pygame.QUIT if not cmd_is_held():
                stack.clear()  # the system is ending the game, and waits for no answer
            case pygame.QUIT:
                quit_if_saved(services)
            case pygame.WINDOWCLOSE if stack.top.may_close():
                quit_if_saved(services)
            case _ if services.window.handle(event):
                pass
            case pygame.WINDOWFOCUSLOST:
                self.interrupt()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.interrupt()
                self.minimised = True
                services.audio.set_volumes(0, 0, 0)
            case kind if kind in _BACK_IN_VIEW and self.minimised:
                self.minimised = False
                services.apply_settings()
            case _ if self.minimised:
                services.input.read(event)  # pads still come and go
                services.input.let_go()
            case pygame.KEYDOWN if event.scancode == FULLSCREEN_KEY:
                self._toggle_fullscreen()
            case pygame.KEYDOWN if is_shortcut(event):
                self._handle_shortcut(event)
            case _ if not stack.top.capture(event):
                self._deliver(services.input.read(event))

    def _handle_shortcut(self, event: Event) -> None:
        top = self._stack.top
        if top.shared_keyboard:
            self._desktop_wanted |= event.scancode in _DESKTOP_KEYS
            self._deliver(self._services.input.read(event))
        elif asks_for_fullscreen(event):
            self._toggle_fullscreen()
        else:
            top.capture(event)

    def _toggle_fullscreen(self) -> None:
        self._services.window.toggle_fullscreen()
        self._services.save()

    def _deliver(self, changes: list[Change]) -> None:
        for press, down in changes:
            self._settle_releases()
            if not self._stack.scenes or self.minimised:
                return
            top, button = self._stack.top, (press.device, press.action)
            if press.action is Action.DASH and not top.shared_keyboard:
                continue
            if not down:
                if (pressed_in := self._pressed_in.pop(button, top)) is not top:
                    self._owed.append((pressed_in, press))
                top.release(press)
                continue
            if press.action is Action.GO:
                self._pressed_in[button] = top
            self._pointer.note(press.device)
            top.press(press)
        self._settle_releases()

    def _settle_releases(self) -> None:
        """A match that was paused under a held button hears of its release as it goes on."""
        owed, self._owed = self._owed, []
        for scene, press in owed:
            if scene in self._stack.scenes[-1:]:
                scene.release(press)
            elif scene in self._stack.scenes:
                self._owed.append((scene, press))
