"""One chair's card: shut and ready or not, or open at one of its pages."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from game.audio.output import Audio, Effect
from game.engine.setup import Player
from game.input.devices import DIRECTIONS, Action, Device
from game.input.mashing import Mashing
from game.input.seating import Chair
from game.ui.steering import SCAN_SECONDS

_FORGOTTEN_AFTER = 30  # seconds: a card that was left open must not hold the others up
_MOST_PRESSES = 40  # on one page: nor must one that is being mashed
_SWITCH_WAITS = 6  # seconds to say "ready", before the pages of a one-switch player start turning


@dataclass(frozen=True)
class Page:
    key: str
    icon: str
    label: str
    act: Callable[[], object]
    shown: str | bool | None = None  # a value, a switch, or nothing for a page that only acts
    step: Callable[[int], object] | None = None  # for left and right
    scanned: bool = True  # otherwise a stray press would cost too much
    face: Player | None = None  # shown in place of the icon


class Pages(ABC):
    """Its first page is harmless, since that is the one that mashing takes."""

    skip: ClassVar[int] = 0  # if set, left and right turn one page, and up and down this many

    @abstractmethod
    def listed(self) -> list[Page]:
        """As they should be now."""

    def undo(self) -> bool:
        """Answers Back. False leaves it to shut the card."""
        return False

    def dismiss(self) -> bool:
        """Answers Esc and Start. False leaves it to shut the card."""
        return False

    def close(self) -> None:  # noqa: B027 (most pages have nothing to do)
        """The card is shutting, perhaps because it was left open."""

    def preview(self, player: Player) -> Player:
        """With whatever has yet to be confirmed."""
        return player


class Card:
    def __init__(self, chair: Chair, audio: Audio) -> None:
        self.chair = chair
        self.ready = False
        self.pages: Pages | None = None
        self.operator: Device | None = None  # while it is open, the one device that it obeys
        self.scanning = False
        self.mashing = Mashing()
        self._audio = audio
        self._key = ""
        self._presses_here = 0  # on one page
        self._idle = 0.0
        self._turns_in = math.inf
        self._was_ready = False

    @property
    def page(self) -> Page:
        pages = self._listed()
        return next((page for page in pages if page.key == self._key), pages[0])

    @property
    def player(self) -> Player:
        return self.pages.preview(self.chair.player) if self.pages else self.chair.player

    @property
    def settled(self) -> bool:
        """It keeps nobody waiting."""
        return self.pages is None and (self.ready or self.chair.device is None)

    @property
    def wants_scanning(self) -> bool:
        return (
            self.chair.person.scan
            and not (self.pages or self.settled)
            and self._idle > _SWITCH_WAITS
        )

    def open(self, pages: Pages, operator: Device, scanning: bool = False, page: str = "") -> None:
        self._was_ready = self._was_ready if self.pages else self.ready
        self.pages, self.operator, self.scanning, self.ready = pages, operator, scanning, False
        self._key, self._presses_here = page, 0
        self.note_activity()

    def shut(self) -> None:
        closing, self.pages, self.operator, self.scanning = self.pages, None, None, False
        self.note_activity()
        if closing:
            closing.close()

    def abandon(self) -> None:
        """Its person has left it, so nothing on its pages is for whoever is there now."""
        self.pages = None
        self.shut()

    def dismiss(self) -> None:
        """Shuts it, unless that would lose something."""
        if not (self.pages and self.pages.dismiss()):
            self.shut()

    def show(self, pages: Pages, page: str = "") -> None:
        """Goes on to these, with the same device."""
        assert self.operator
        self.open(pages, self.operator, self.scanning, page)

    def note_activity(self) -> None:
        """Somebody is at it, so it neither shuts nor turns a page just yet."""
        self._idle, self._turns_in = 0, 2 * SCAN_SECONDS

    def work(self, action: Action) -> None:
        """While it is open."""
        assert self.pages
        self.note_activity()
        if action is Action.GO:
            self._audio.play(Effect.CHOOSE)
            self._presses_here += 1
            self._give_up() if self._presses_here > _MOST_PRESSES else self.page.act()
        elif action is Action.BACK and not self.pages.undo():
            self._audio.play(Effect.BACK)
            self.shut()
        elif action in DIRECTIONS:
            self.scanning = False
            across, down = DIRECTIONS[action]
            if self.pages.skip or down:
                self._turn(across + down * (self.pages.skip or 1))
            elif step := self.page.step:
                self._audio.play(Effect.CHOOSE)
                step(across)

    def update(self, dt: float) -> None:
        self.mashing.update(dt)
        self._idle += dt
        self._turns_in -= dt
        if self.scanning and self._turns_in <= 0:
            self._turns_in = SCAN_SECONDS
            self._turn(1)
            if self._key == self._listed()[0].key and self._idle > self._round_seconds:
                self._give_up()
        elif self.pages and not self.scanning and self._idle > _FORGOTTEN_AFTER:
            self._give_up()

    @property
    def _round_seconds(self) -> float:
        return SCAN_SECONDS * len(self._listed())

    def _give_up(self) -> None:
        self.shut()
        self.ready = self._was_ready

    def _listed(self) -> list[Page]:
        assert self.pages
        return [page for page in self.pages.listed() if page.scanned or not self.scanning]

    def _turn(self, step: int) -> None:
        keys = [page.key for page in self._listed()]
        self._key = keys[(keys.index(self.page.key) + step) % len(keys)]
        self._presses_here = 0
        self._audio.play(Effect.MOVE)
