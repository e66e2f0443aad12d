"""Everything that is settled before the first move."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from game.engine.limits import Id, SmallNumber, Word, entries, one_of, printable
from game.engine.look import Hat, Look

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
MAX_SEED = 2**64 - 1
MAX_DRAWS = 50_000
MAX_LAYOUT_ROWS = 200  # in each list
MAX_ROW_LENGTH = 16
HOME_STAGE = "kitchen"  # behind the menus, and in place of a stage that is not given or is gone
QUESTIONS_KEY = "questions"  # in the deal of rules that take it: those that the family has typed

KidId = Annotated[str, one_of(KIDS)]
Name = Annotated[str, printable(MAX_NAME_LENGTH)]
OptionValue = bool | SmallNumber | Word
Chosen = Mapping[str, OptionValue]  # options by name; one that is at its default is left out
Draws = Annotated[tuple[SmallNumber | Word, ...], entries(0, MAX_DRAWS)]
LayoutRow = Annotated[tuple[SmallNumber | Word, ...], entries(1, MAX_ROW_LENGTH)]
LayoutRows = Annotated[tuple[LayoutRow, ...], entries(0, MAX_LAYOUT_ROWS)]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Player:
    """A record's snapshot of whoever had a seat. The `Person` may have changed since."""

    kid: KidId
    bot: Level | None = None
    name: Name = ""
    options: Chosen = field(default_factory=dict, hash=False)  # their helps
    look: Look | None = None  # none: like the kid, whose flavour is theirs in any case
    hat: Hat = ""
    person: Id = ""

    @property
    def identity(self) -> object:
        """The same for all snapshots of one person, or of one bot."""
        return self.person or (self.kid, self.bot, self.name)


@dataclass(frozen=True)
class Setup:
    mode: Word
    seed: int
    players: Annotated[tuple[Player, ...], entries(1, MAX_PLAYERS)]
    house: Chosen = field(default_factory=dict)  # without any, the table games are exact
    stage: str = HOME_STAGE
    deal: Mapping[str, Draws] = field(default_factory=dict)
    # What the rules need to know of the place, such as its furniture: named lists of rows.
    layout: Mapping[str, LayoutRows] = field(default_factory=dict)
    first_id: Id = ""  # kept from before a name in it was changed

    @property
    def id(self) -> str:
        """Tells this match from all others, however far it has got."""
        return self.first_id or id_of(self.players, self.seed, self.mode, self.stage)


def id_of(players: Iterable[Player], *facts: int | str) -> str:
    """Histories and the names of replays hold these ids, so the recipe must not change."""
    text = json.dumps([*facts, *((player.kid, player.name) for player in players)])
    return hashlib.sha256(text.encode()).hexdigest()[:16]
