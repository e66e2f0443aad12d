"""Everything that is settled before the first move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.engine.look import Look

# Stored contests depend on this order: a new kid goes last.
FLAVOURS = {
    "billy": "blueberry",
    "annie": "apple",
    "jerry": "cherry",
    "melba": "peach",
    "lenny": "lemon",
    "kiki": "kiwi",
    "benny": "banana",
    "greta": "grape",
}
KIDS = tuple(FLAVOURS)
MIN_PLAYERS = 2
MAX_PLAYERS = 8  # the layouts, the action keys and settings.json are made for this many
MAX_HEAD_START = 2
MAX_NAME_LENGTH = 16
TARGETS = (15, 25, 50)
HOME_STAGE = "kitchen"  # behind the menus, and in place of a stage that is not given or is gone

OptionValue = bool | int | str
ChosenOptions = tuple[tuple[str, OptionValue], ...]  # names and values, in order of name
LayoutRow = tuple[int | str, ...]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Player:
    kid: str
    bot: Level | None = None
    name: str = ""
    head_start: int = 0  # in steps; each game decides what a step is worth
    crumbs: bool = False  # slices already shown leave a hint on this player's turn
    beat: bool = False  # presses to a beat where others mash
    options: ChosenOptions = ()  # whatever else games offer a seat: see `Option`
    look: Look | None = None  # none: like the kid, whose flavour is theirs in any case
    hat: str = ""
    person: str = field(default="", compare=False)  # the id of one of the household


@dataclass(frozen=True)
class House:
    """House rules. The defaults give the table games exactly."""

    target: int = 25
    finish_round: bool = False
    odds: bool = False
    sneaky_sock: bool = False
    dive: bool = False
    hecklers: bool = False  # whoever is out picks toppings and guesses victims
    options: ChosenOptions = ()  # whatever else games offer: see `Option`
    together: bool = False  # the Contest is played as one team, against the Sock
    calls: bool = False  # those who wait call "splat" or "safe"


FORMAT_2_RULES = ("together", "calls")  # the switches of a House that the first release refuses


@dataclass(frozen=True)
class Setup:
    mode: str
    seed: int
    players: tuple[Player, ...]
    house: House = field(default_factory=House)
    stage: str = HOME_STAGE
    deal: Mapping[str, tuple[int | str, ...]] = field(default_factory=dict)
    # What the rules need to know of the place, such as its furniture: named lists of rows.
    layout: Mapping[str, tuple[LayoutRow, ...]] = field(default_factory=dict)
