"""One person with only one kind of device, finding their way as a player would."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.input.devices import DIRECTIONS, MOUSE, SHARED_KEYS, Action, Device, Kind, Press
from game.input.pads import BUTTONS
from game.scenes.highlights.scene import HighlightScene
from game.scenes.lobby.card import Card
from game.scenes.lobby.heads.scene import HeadsScene
from game.scenes.lobby.name_pages import NamePages
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.photo.picking import PhotoPickerScene
from game.scenes.photo.placing import PlacingScene
from game.scenes.picker.scene import PickerScene
from game.scenes.picker.teams import TeamsScene
from game.scenes.replays.watch import WatchScene
from game.scenes.seating.welcome import WelcomeScene
from game.scenes.title.scene import TitleScene
from game.ui.pause_button import PAUSE_BUTTON
from game.ui.steering import steered
from tools.couch import Couch, press_towards

Key = TypeVar("Key")

_WAYS_OUT = ("home", "leave", "back", "done", "dice", "camera", "next")
_END_BY_THEMSELVES = HighlightScene, TeamsScene, WelcomeScene
_LONGEST_WAY = 30  # in presses to an item, and in choices to the title
_MOST_PAGES = 60  # pages
_OBJECTIONS_SECONDS = 5  # for which the shelf of heads waits before it closes
_NOWHERE = (960, 20)


class Steering(Generic[Key]):
    """Where each direction leads from each thing on a screen."""

    def __init__(self, areas: Mapping[Key, FRect]) -> None:
        self._ways = {
            here: {way: steered(areas, here, Press(way, SHARED_KEYS)) for way in DIRECTIONS}
            for here in areas
        }

    def routes(self, start: Key) -> dict[Key, list[Action]]:
        """The shortest way to each thing that can be reached."""
        found: dict[Key, list[Action]] = {start: []}
        queue = [start]
        for here in queue:
            for way, there in self._ways[here].items():
                if there not in found:
                    found[there] = [*found[here], way]
                    queue.append(there)
        return found


class Alone(ABC):
    device: Device

    def __init__(self, couch: Couch) -> None:
        self.couch = couch

    @abstractmethod
    def press(self, action: Action) -> None: ...

    def put_down(self) -> None:  # noqa: B027 (only a pad can be unplugged)
        """The device is not needed any more."""

    def pick(self, areas: Mapping[Key, FRect], cursor: Callable[[], Key], goal: Key) -> None:
        """Looks at the cursor after each press, since it may also move by itself."""
        steering = Steering(areas)
        for _press in range(_LONGEST_WAY):
            route = steering.routes(cursor()).get(goal)
            if route is None:
                raise AssertionError(f"there is no way to steer from {cursor()} to {goal}")
            self.press(route[0] if route else Action.GO)
            if not route:
                return

    def choose(self, key: str) -> None:
        """Takes a menu's item, once the menu listens."""
        scene = self.couch.scene
        if not isinstance(scene, MenuScene):
            raise AssertionError(f"{type(scene).__name__} has no menu")
        self.couch.until(lambda: scene.time >= scene.presses_count_from)
        if isinstance(scene, PickerScene) and len(scene.party.devices) > 1:
            self.couch.wait(1)  # among others, quick presses pass for mashing
        if isinstance(scene, PhotoPickerScene):
            self.couch.until(lambda: not scene.searching, tries=10**6)
        if isinstance(scene, PlacingScene) and self.device != MOUSE:  # steering moves the cross
            self.press(Action.BACK)
            return
        areas = {item.key: item.area for item in scene.menu.items.values()}
        self.pick(areas, lambda: scene.menu.focus, key)

    def work_card(self, *pages: str) -> None:
        """In the lobby: takes these pages of the card in hand, joining first if need be."""
        lobby = self.couch.at(LobbyScene)
        for page in pages:
            self.couch.until(lambda: self._card(lobby), self._join, tries=3)
            for _press in range(_MOST_PAGES):
                card = self._card(lobby)
                assert card
                if card.pages and card.page.key == page:
                    self._press_on(card, Action.GO)
                    break
                self._press_on(card, press_towards(card, page))
            else:
                raise AssertionError(f"{type(self).__name__} cannot turn to {page}")

    def _card(self, lobby: LobbyScene) -> Card | None:
        return lobby.router.card_of(self.device)

    def _join(self) -> None:
        self.press(Action.GO)

    def _press_on(self, card: Card, action: Action) -> None:
        self.press(action)

    def go_home(self) -> None:
        for _choice in range(_LONGEST_WAY):
            if isinstance(self.couch.scene, TitleScene):
                return
            self._step_out()
        screens = [type(scene).__name__ for scene in self.couch.app.stack.scenes]
        raise AssertionError(f"{type(self).__name__} cannot get out of {screens}")

    def _step_out(self) -> None:
        below, scene = self.couch.app.stack.scenes[-2:]
        if isinstance(scene, ConfirmScene):
            self.choose("no" if isinstance(below, TitleScene | PlayScene) else "yes")
        elif isinstance(scene, LobbyScene):
            self._leave(scene)
        elif isinstance(scene, HeadsScene):
            self.press(Action.PAUSE)
            self.couch.wait(_OBJECTIONS_SECONDS)
            self.couch.finish_chores()
        elif isinstance(scene, WatchScene) and self.device != MOUSE:
            self.press(Action.PAUSE)  # left and right seek there, and steer no cursor
        elif isinstance(scene, MenuScene) and scene.menu.items:
            self.choose(next(key for key in _WAYS_OUT if key in scene.menu.items))
        elif isinstance(scene, _END_BY_THEMSELVES):
            self.couch.until(lambda: self.couch.scene is not scene)
        else:
            self.press(Action.PAUSE)
        self.couch.wait(0.3)

    def _leave(self, lobby: LobbyScene) -> None:
        self.choose("back")


class KeysAlone(Alone):
    def __init__(self, couch: Couch, place: int = 0) -> None:
        super().__init__(couch)
        self.device = Device(Kind.KEY, place)

    def press(self, action: Action) -> None:
        scene = self.couch.scene
        cards = scene.table.cards if isinstance(scene, LobbyScene) else []
        typing = any(isinstance(card.pages, NamePages) and card.pages.typed for card in cards)
        keys = {
            Action.GO: pygame.KSCAN_RETURN if typing else self._action_key,
            Action.BACK: pygame.KSCAN_BACKSPACE,
            Action.PAUSE: pygame.KSCAN_ESCAPE,
            Action.UP: pygame.KSCAN_UP,
            Action.DOWN: pygame.KSCAN_DOWN,
            Action.LEFT: pygame.KSCAN_LEFT,
            Action.RIGHT: pygame.KSCAN_RIGHT,
        }
        self.couch.tap(keys[action])

    def _leave(self, lobby: LobbyScene) -> None:
        self.press(Action.PAUSE)

    @property
    def _action_key(self) -> int:
        return self.couch.services.input.keyboard.bindings[self.device.number]


class PadAlone(Alone):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.pad = couch.plug()
        self.device = Device(Kind.PAD, self.pad.instance_id)

    def press(self, action: Action) -> None:
        buttons = BUTTONS | {
            Action.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
            Action.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
            Action.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
            Action.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
        }
        self.couch.push(self.pad, button=buttons[action])

    def put_down(self) -> None:
        self.pad.unplug()

    def _leave(self, lobby: LobbyScene) -> None:
        if card := self._card(lobby):
            if card.pages:
                self.press(Action.PAUSE)
            self.couch.wait(1)  # a card that has just been mashed does not open
            self.press(Action.BACK)
        else:
            self.press(Action.UP)  # a pad that has not steered joins, wherever the cursor was left
            self.choose("back")


class MouseAlone(Alone):
    """It has one button, as on some trackpads."""

    device = MOUSE

    def press(self, action: Action) -> None:
        self.couch.click(PAUSE_BUTTON.center if action is Action.PAUSE else _NOWHERE)

    def pick(self, areas: Mapping[Key, FRect], cursor: Callable[[], Key], goal: Key) -> None:
        self.couch.click(areas[goal].center)

    def _join(self) -> None:
        self.choose(next(key for key in self.couch.at(LobbyScene).menu.items if "slot" in key))

    def _press_on(self, card: Card, action: Action) -> None:
        self.couch.click_card(self.couch.at(LobbyScene).table.cards.index(card), action)


KINDS: tuple[type[Alone], ...] = (KeysAlone, PadAlone, MouseAlone)
