"""The vocabulary of input: what was pressed, on what, and how to show it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Kind(Enum):
    KEY = auto()
    PAD = auto()
    MOUSE = auto()


@dataclass(frozen=True)
class Device:
    """What one player holds. Each action key of the keyboard counts as a device of its own."""

    kind: Kind
    number: int = 0  # a key's place among the action keys, or a pad's instance id

    def steers_for(self, other: "Device") -> bool:
        """The steering keys and the mouse serve everyone who is not on a pad."""
        return self == other or Kind.PAD not in (self.kind, other.kind)

    def serves_as_enter(self, driver: "Device | None") -> bool:
        """After the steering keys, any key takes the choice, even one that has no seat."""
        return driver == SHARED_KEYS and self.kind is Kind.KEY


MOUSE = Device(Kind.MOUSE)
SHARED_KEYS = Device(Kind.KEY, -1)  # the steering keys and Esc, which belong to nobody


class KeySet(Enum):
    """Four steering keys, and the dash key beside them."""

    LETTERS = auto()
    ARROWS = auto()


class Action(StrEnum):
    GO = auto()
    BACK = auto()
    PAUSE = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    DASH = auto()  # a spare button, which only a match hears
    POINT = auto()  # the mouse moved
    HOLD = auto()  # the action button has been down for another whole second


DIRECTIONS = {
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
}


@dataclass(frozen=True)
class Press:
    action: Action
    device: Device
    at: tuple[float, float] | None = None  # the mouse, in layout units
    seconds: int = 0  # of a hold
    keys: KeySet | None = None  # that a shared key is one of


Change = tuple[Press, bool]  # and whether it went down


# A left Joy-Con has these in place of letters. The game's font has none, so they are drawn.
ARROWS = dict(zip("↓→←↑", (Action.DOWN, Action.RIGHT, Action.LEFT, Action.UP), strict=True))


@dataclass(frozen=True)
class Button:
    """A device's action button, as a prompt shows it."""

    kind: Kind
    label: str = ""


class Steering(NamedTuple):
    """What one player steers and dashes with, as a prompt shows it."""

    keys: dict[Action, Button]  # by direction; none for a stick
    dash: Button


class Tilt(NamedTuple):
    """How far a stick, a cross or a set of keys is pushed, from -1 to 1 each way."""

    x: float = 0
    y: float = 0  # downwards
    analogue: bool = False

    @classmethod
    def of(cls, held: Iterable[Action]) -> "Tilt":
        """Of two opposite directions, the later counts."""
        x = y = 0
        for across, down in (DIRECTIONS[action] for action in held if action in DIRECTIONS):
            x, y = across or x, down or y
        return cls(x, y)
