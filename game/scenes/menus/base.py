"""What the screens with a menu have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container
from typing import ClassVar

from pygame import FRect

from game.audio.output import Effect
from game.engine.setup import HOME_STAGE
from game.graphics.canvas import Canvas
from game.input.devices import MOUSE, Action, Device, Kind, Press
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.system.language import _
from game.ui.caption import Caption
from game.ui.form import Form, FormRow
from game.ui.layout import centred
from game.ui.menu import Item, Menu

BACK_BUTTON = FRect(96, 916, 110, 110)
DOUBLE_PRESS = 0.3  # seconds: the press that opened a menu must not also answer it
HOLD_TO_SCAN = 3  # seconds


def start_as_go(press: Press) -> Press:
    """On the way to a match, people expect a pad's Start button to start."""
    start = press.action is Action.PAUSE and press.device.kind is Kind.PAD
    return Press(Action.GO, press.device) if start else press


_MOST_IN_ONE_COLUMN = 9  # rows of a form
_TWO_COLUMNS = FRect(84, 196, 1752, 690)  # below a game's emblem


class MenuScene(Scene, ABC):
    presses_count_from: float = 0  # in seconds, so that mashing skips nothing
    # Back from another screen, the first item has the focus, or one button would go round for ever.
    resets_focus: ClassVar[bool] = False

    def __init__(self, services: Services) -> None:
        self.services = services
        self.menu = Menu(services.audio)
        self.caption = Caption(services.audio)
        self.time = 0.0
        self.presser: Device | None = None  # who chose the item that is acting
        self.ignored: Container[Device] = ()  # here, and in the menus that this one opens

    @abstractmethod
    def items(self) -> list[Item]:
        """The menu as it should be now. The first item is the one that mashing takes."""

    def back(self) -> None:
        self.services.stack.pop()

    def back_item(self) -> Item:
        return Item("back", BACK_BUTTON, self.back, "back")

    def open(self, scene: "MenuScene") -> None:
        """Puts it on top, in the hands of whoever is working this menu."""
        scene.menu.follow(self.menu.driver)
        scene.menu.reserve(self.menu.scanner)
        scene.ignored = self.ignored
        self.services.stack.push(scene)

    def opens(self, make: Callable[[Services], "MenuScene"]) -> Callable[[], None]:
        """For an item's action: the scene is made only once the item is chosen."""
        return lambda: self.open(make(self.services))

    def ask(self, make: Callable[[Services], "MenuScene"]) -> None:
        """For a question that the same button both opens and closes."""
        if not self.services.stack.just_shaded:
            self.open(make(self.services))

    def enter(self) -> None:
        if self.resets_focus:
            self.menu.focus, self.menu.scanning = "", False
        self.menu.scanning |= self.services.scanning
        self.menu.delay_scanning()
        self.refresh()

    def refresh(self) -> None:
        self.menu.set_items(self.items())

    def press(self, press: Press) -> None:
        device = press.device
        ignored = device in self.ignored and not device.serves_as_enter(self.menu.driver)
        if self.time < self.presses_count_from or ignored:
            return
        if press.action in (Action.BACK, Action.PAUSE):
            self.services.audio.play(Effect.BACK)
            self.back()
        elif press.seconds == HOLD_TO_SCAN and press.device == MOUSE:
            self.menu.scanning = True  # a switch that clicks has no other way off the title
        elif item := self.menu.chosen_by(press):
            self.services.scanning = self.menu.scanning
            self.services.audio.play(Effect.CHOOSE)
            self.presser = press.device
            item.act()
            if self in self.services.stack.scenes[-1:]:
                self.refresh()

    def update(self, dt: float) -> None:
        self.time += dt
        self.menu.update(dt)
        self.caption.update(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        """Whatever is behind the menu."""
        if not self.overlay:
            self.draw_bare(canvas)

    def draw_bare(self, canvas: Canvas) -> None:
        self.services.stages.get(HOME_STAGE).draw_back(canvas, self.scenery_time)

    @property
    def scenery_time(self) -> float:
        return 0 if self.services.settings.reduced_motion else self.time

    @property
    def menu_is_up(self) -> bool:
        return self.time >= self.presses_count_from - DOUBLE_PRESS

    def draw(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        self.caption.draw(canvas, self.services.settings.reduced_motion)
        if self.menu_is_up:
            self.menu.draw(canvas, self.services.settings.reduced_motion or self.overlay)


class FormScene(MenuScene):
    """A page of settings, which take effect at once."""

    area: ClassVar[FRect] = FRect(84, 160, 1752, 720)
    columns: ClassVar[int] = 2

    @abstractmethod
    def rows(self) -> list[FormRow]: ...

    def extras(self) -> list[Item]:
        return []

    def items(self) -> list[Item]:
        rows = self.rows()
        too_many = self.columns == 1 and len(rows) > _MOST_IN_ONE_COLUMN
        self._form = Form(rows, *((_TWO_COLUMNS, 2) if too_many else (self.area, self.columns)))
        done = Item("done", centred((960, 966), (420, 110)), self.back, "yes", _("Done"))
        return [done, *self._form.items(), *self.extras()]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        self._form.draw(canvas)
