"""Things to choose from, pictures first, for any device."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.audio.output import Audio, Effect
from game.graphics.canvas import Canvas
from game.graphics.motion import Spring, wave
from game.graphics.palette import CRUST, GOLD, INK, PAPER
from game.input.devices import DIRECTIONS, Action, Device, Press
from game.ui.layout import row
from game.ui.steering import SCAN_SECONDS, steered, under

_ICON = 120  # the size that icons are drawn to
_STEERING_LASTS = 6
_RESERVATION_LASTS = 60  # longer than a round of any menu
_FIRST_SCAN_SECONDS = 2 * SCAN_SECONDS  # time to take in a screen, or to press the same item again


@dataclass(frozen=True)
class Item:
    key: str  # keeps the focus in place when the menu is rebuilt
    area: FRect
    act: Callable[[], object]
    icon: str = ""
    label: str = ""
    face: Callable[[Canvas, FRect], None] | None = None  # draws instead of icon and label
    colour: str = PAPER


@dataclass(frozen=True)
class Choice:
    """An item that has yet to be given its place."""

    icon: str
    label: str
    act: Callable[[], object]


class Menu:
    def __init__(self, audio: Audio) -> None:
        self.items: dict[str, Item] = {}
        self.focus = ""
        self.scanning = False  # for one-switch players, until somebody steers
        self._audio = audio
        self._driver: Device | None = None
        self._steered_at = self._time = 0.0
        self._scanner: Device | None = None
        self._reserved_at = 0.0
        self._hop = Spring()
        self._scan_in = _FIRST_SCAN_SECONDS

    def set_items(self, items: Sequence[Item]) -> None:
        """The first item has the focus, unless the one that had it is still there."""
        self.items = {item.key: item for item in items}
        if self.focus not in self.items:
            self.focus = items[0].key if items else ""

    @property
    def driver(self) -> Device | None:
        """Whoever has just been steering."""
        return self._driver if self._time - self._steered_at <= _STEERING_LASTS else None

    def follow(self, device: Device | None) -> None:
        self._driver, self._steered_at = device, self._time

    @property
    def scanner(self) -> Device | None:
        """The one switch for which the choices are lighting up."""
        waited = self._time - self._reserved_at
        return self._scanner if self.scanning and waited <= _RESERVATION_LASTS else None

    def reserve(self, switch: Device | None) -> None:
        self._scanner, self._reserved_at = switch, self._time

    def delay_scanning(self) -> None:
        """Scanning waits before it moves on from where it is."""
        self._scan_in = _FIRST_SCAN_SECONDS

    def obeys(self, device: Device) -> bool:
        """The driver gets to choose, not whoever is mashing beside them."""
        if self.scanner:
            return device == self.scanner
        return self.driver is None or self.driver.steers_for(device)

    def chosen_by(self, press: Press) -> Item | None:
        """Steers, or gives the item that this press takes."""
        if not self.items:
            return None
        areas = {key: item.area for key, item in self.items.items()}
        self._aim(steered(areas, self.focus, press))
        if press.action in DIRECTIONS:
            self.follow(press.device)
            self.scanning = False
        if press.action is not Action.GO:
            return None
        if not press.at:
            hit = self.obeys(press.device)
        elif hit := under(areas, press) is not None:
            self.scanning = False
        else:
            hit = self.scanning  # many switches are wired as a mouse button
        if not hit:
            return None
        self.delay_scanning()
        self.reserve(self.scanner)
        return self.items[self.focus]

    def update(self, dt: float) -> None:
        self._time += dt
        self._hop.update(dt)
        if not (self.scanning and self.items):
            return
        self._scan_in -= dt
        if self._scan_in <= 0:
            self._scan_in = SCAN_SECONDS
            keys = list(self.items)
            self._aim(keys[(keys.index(self.focus) + 1) % len(keys)])

    def draw(self, canvas: Canvas, calm: bool, cursor: bool = True) -> None:
        item_in_focus = self.items.get(self.focus) if cursor else None
        for item in self.items.values():
            if item is not item_in_focus:
                canvas.panel(item.area, item.colour, CRUST)
                _draw_face(canvas, item)
        if item_in_focus:
            self._draw_focused(canvas, item_in_focus, calm)

    def _aim(self, key: str) -> None:
        if key != self.focus:
            self.focus = key
            self._hop.kick(-10)
            self._audio.play(Effect.MOVE)

    def _draw_focused(self, canvas: Canvas, item: Item, calm: bool) -> None:
        """Bigger, darker-rimmed and pointed at, so that it does not depend on its colour."""
        with canvas.shifted((0, 0 if calm else self._hop.value)):
            canvas.panel(item.area.inflate(18, 18), GOLD, INK, radius=34, rim=8)
            _draw_face(canvas, item)
        # From the side, so that it hides no words above.
        tip = item.area.right - 20 + (0 if calm else 5 * wave(self._time, 0.9)), item.area.top + 24
        canvas.sprite("icon/finger", tip, 0.7, angle=65)


def _draw_face(canvas: Canvas, item: Item) -> None:
    area = item.area
    if item.face:
        item.face(canvas, area)
    elif not item.icon:
        canvas.text(item.label, area.center, 48, width=area.width - 16)
    elif not item.label:
        canvas.sprite(f"icon/{item.icon}", area.center, _icon_size(min(area.size) * 0.72))
    elif area.width > 1.8 * area.height:
        canvas.sprite(
            f"icon/{item.icon}",
            (area.left + area.height * 0.58, area.centery),
            _icon_size(area.height * 0.7),
        )
        words = FRect(
            area.left + 1.05 * area.height, area.top, area.width - 1.2 * area.height, area.height
        )
        size = round(min(72, area.height * 0.42))
        height = 0.78 * area.height
        canvas.text(item.label, words.center, size, width=words.width, lines=2, height=height)
    else:
        canvas.sprite(
            f"icon/{item.icon}", (area.centerx, area.centery - 26), _icon_size(area.height * 0.52)
        )
        canvas.text(item.label, (area.centerx, area.bottom - 36), 34, width=area.width - 24)


def _icon_size(across: float) -> float:
    return round(across / _ICON, 1)


def side_by_side(
    choices: Sequence[Choice], size: tuple[float, float], y: float, gap: float = 30
) -> list[Item]:
    areas = row(len(choices), size, y, gap)
    return [
        Item(choice.icon, area, choice.act, choice.icon, choice.label)
        for choice, area in zip(choices, areas, strict=True)
    ]
