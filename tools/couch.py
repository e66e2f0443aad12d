"""The real game, driven by real SDL events a frame at a time: for tests and tools."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, wait
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

import pygame
from pygame import Surface
from pygame.event import Event

from game.app import App
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.setup import Player, Setup
from game.graphics.canvas import HEIGHT, WIDTH, Point
from game.graphics.pacing import STEP
from game.input.devices import Action
from game.kit.presenter import Presenter
from game.people.household import id_from_name
from game.people.person import Person
from game.scenes.highlights.scene import HighlightScene
from game.scenes.lobby import card_drawing
from game.scenes.lobby.card import Card
from game.scenes.lobby.chair_pages import ChairPages, Section
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.scenes.navigation.evening import resume
from game.scenes.navigation.title import title_scene
from game.scenes.presenting.presenters import with_arena_layout
from game.scenes.stack import Scene
from game.storage.folder import Storage
from game.system import sdl
from tools.virtual_pad import GAMEPAD, VirtualPad

SomeScene = TypeVar("SomeScene", bound=Scene)

SPACE, ENTER, ESCAPE = pygame.KSCAN_SPACE, pygame.KSCAN_RETURN, pygame.KSCAN_ESCAPE
_PATIENCE = 20  # seconds


def with_id(player: Player) -> Player:
    return player if player.bot or player.person else replace(player, person=id_from_name(player))


def person_for(player: Player, **ways: Any) -> Person:
    """Whom that player of a record is taken for, even without an id."""
    return replace(Person.like(with_id(player)), **ways)


def on_their_keys(players: Iterable[Player]) -> list[Person]:
    return [person_for(player, key=seat) for seat, player in enumerate(players)]


def page_on_the_way(card: Card, goal: str) -> str:
    """The goal if the open card lists it, and else the page that leads towards it."""
    pages = card.pages
    keys = [page.key for page in pages.listed()] if pages else [goal]
    if goal not in keys and isinstance(pages, ChairPages):
        return next((k for k in keys if goal in (page.key for page in pages.inside(k))), goal)
    return "back" if goal not in keys and isinstance(pages, Section) else goal


def press_towards(card: Card, goal: str) -> Action:
    if card.pages and card.page.key == page_on_the_way(card, goal):
        return Action.GO
    return Action.RIGHT if card.pages and card.pages.skip else Action.DOWN


class Couch:
    """Time passes only in `frame` and `wait`, and nothing is drawn unless asked for."""

    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = (960, 540),
        sound: bool = False,
        renderer: str = "cpu",
        speed: float = 1,
    ) -> None:
        self.app = App(Storage(home), speed, renderer)
        self.services = self.app.services
        self.settings, self.household = self.services.settings, self.services.household
        self.settings.language = self.settings.language or "en"
        self.services.apply_settings()
        self.photos = home.with_name("photos")  # in place of the real Pictures folder
        self.services.photo_folders = lambda: [self.photos]
        self.on_frame: Callable[[], object] = lambda: None
        self._pads: list[VirtualPad] = []
        self.services.window.native.size = size
        self.app.start_devices() if sound else self.services.input.pads.start()
        self.app.stack.push(title_scene(self.services))
        pygame.event.clear()

    def close(self) -> None:
        self.unplug_all()
        self.app.close()

    def unplug(self, pad: VirtualPad) -> None:
        self._pads.remove(pad)
        pad.unplug()
        self.frame()

    def unplug_all(self) -> None:
        while self._pads:
            self._pads.pop().unplug()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    def at(self, kind: type[SomeScene]) -> SomeScene:
        if not isinstance(self.scene, kind):
            raise AssertionError(f"expected {kind.__name__}, not {type(self.scene).__name__}")
        return self.scene

    @property
    def presenter(self) -> Presenter:
        scenes = reversed(self.app.stack.scenes)
        return next(scene for scene in scenes if isinstance(scene, PlayScene)).presenter

    def frame(self) -> None:
        self.app.advance(STEP)
        self.on_frame()

    def wait(self, seconds: float) -> None:
        for _frame in range(round(seconds / STEP)):
            self.frame()

    def finish_chores(self) -> None:
        """Such as opening a photo, however long that takes, in two frames."""
        self.frame()
        chores = self.services.chores
        while chores.awaiting:
            time.sleep(0.002)
            chores.update()
        chores.finish()
        self.frame()

    def idle(self, seconds: float) -> None:
        """A quicker `wait`, in long steps, for when play is standing still."""
        for _step in range(round(4 * seconds)):
            self.app.stack.update(0.25)

    def until(
        self,
        done: Callable[[], object],
        doing: Callable[[], object] | None = None,
        tries: int = 40000,
    ) -> None:
        """`doing` takes the place of `frame`, so it must let time pass, as `tap` does."""
        for _try in range(tries):
            if done():
                return
            (doing or self.frame)()
        raise AssertionError(f"still in {type(self.scene).__name__} after {tries} tries")

    def reach(self, kind: type[SomeScene], doing: Callable[[], object] | None = None) -> SomeScene:
        self.until(lambda: isinstance(self.scene, kind), doing)
        return self.at(kind)

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(Event(kind, details))

    def key(self, scancode: int, down: bool) -> None:
        code = sdl.library().SDL_GetKeyFromScancode(scancode)
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=code, mod=0)

    def tap(self, *scancodes: int) -> None:
        """Together, in one frame."""
        for down in (True, False):
            for scancode in scancodes:
                self.key(scancode, down)
        self.frame()

    def hold(self, scancode: int, seconds: float) -> None:
        self.key(scancode, down=True)
        self.wait(seconds)
        self.key(scancode, down=False)
        self.frame()

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.press_mouse(at, button)
        self.frame()

    def press_mouse(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        """A click that the next frame will take."""
        pos = self.point(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def point(self, at: Point) -> tuple[int, int]:
        """Moves the mouse to a place in layout units, and gives the pixel."""
        width, height = self.services.window.native.size
        scale = min(width / WIDTH, height / HEIGHT)
        pos = (
            round(width / 2 + (at[0] - WIDTH / 2) * scale),
            round(height / 2 + (at[1] - HEIGHT / 2) * scale),
        )
        self.post(pygame.MOUSEMOTION, pos=pos)
        return pos

    def choose(self, key: str) -> None:
        """Clicks a menu's item, once the menu listens."""
        scene = self.scene
        if not isinstance(scene, MenuScene):
            raise AssertionError(f"{type(scene).__name__} has no menu")
        self.until(lambda: scene.time >= scene.presses_count_from)
        self.click(scene.menu.items[key].area.center)

    def skip_highlights(self) -> None:
        self.at(HighlightScene)
        self.key(SPACE, down=True)
        self.until(lambda: not isinstance(self.scene, HighlightScene))
        self.key(SPACE, down=False)

    def rest_on(self, key: str) -> None:
        """Leaves the mouse on a menu's item, without a click."""
        scene = self.at(MenuScene)  # type: ignore[type-abstract]
        self.until(lambda: scene.time >= scene.presses_count_from)
        self.point(scene.menu.items[key].area.center)
        self.wait(0.6)

    def click_card(self, slot: int, button: Action) -> None:
        """In the lobby: one of a card's arrows, or else its middle."""
        lobby = self.at(LobbyScene)
        area = lobby.areas()[slot]
        self.click(card_drawing.buttons(lobby.table.cards[slot], area).get(button, area).center)

    def turn_to(self, slot: int, page: str) -> None:
        """Opens a card with the mouse, and leafs to that page."""
        card = self.at(LobbyScene).table.cards[slot]
        self.until(
            lambda: card.pages and card.page.key == page,
            lambda: self.click_card(slot, press_towards(card, page)),
            tries=60,
        )

    def work_card(self, slot: int, *pages: str) -> None:
        """Takes these pages of a card in turn, with the mouse."""
        for page in pages:
            self.turn_to(slot, page)
            self.click_card(slot, Action.GO)

    def plug(self, shape: tuple[int, int, int, int] = GAMEPAD, **make: int) -> VirtualPad:
        self._pads.append(VirtualPad(shape, **make))
        self.frame()
        return self._pads[-1]

    def push(self, *pads: VirtualPad, button: int = pygame.CONTROLLER_BUTTON_A) -> None:
        for down in (True, False):
            for pad in pads:
                pad.button(button, down)
            self.frame()

    def move_in(self, persons: Iterable[Person]) -> list[Person]:
        """Copies of them join the household, each in place of any with the same id."""
        copies = deepcopy(list(persons))
        by_id = {person.id: person for person in (*self.household.people, *copies)}
        self.household.people = [person for person in by_id.values() if not person.bot]
        self.services.save()
        return copies

    def set_table(self, persons: Iterable[Person]) -> None:
        """As if they had played last time."""
        self.household.set_table(self.move_in(persons))
        self.services.save()

    def start(self, setup: Setup, family: Sequence[Person] = ()) -> Presenter:
        """Straight into a match, each person on the action key of their seat's number."""
        self.set_table(family or on_their_keys(setup.players))
        self.app.stack.cut_to()
        resume(self.services, Saved(Record(setup), None))
        return self.presenter

    def start_new(self, setup: Setup) -> Presenter:
        """With the arena and the tuning that a match has when it comes from the picker."""
        return self.start(with_arena_layout(self.services, setup))

    def picture(self) -> Surface:
        """The whole window, once the thumbnails and the like that it shows have arrived."""
        with patch.object(Future, "done", lambda job: not wait([job], _PATIENCE).not_done):
            self.app.draw()
        display = self.services.window.display
        display.compose()
        return display.screenshot()
