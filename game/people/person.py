"""One human, or a bot that has a place at the family's table."""

import os
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Annotated

from game.engine.history import Deeds
from game.engine.limits import Id, Word, between, matching
from game.engine.look import BIRTHDAY_HAT, Hat, Look
from game.engine.phrase import Phrase
from game.engine.setup import KIDS, MAX_PLAYERS, Chosen, KidId, Level, Name, Player
from game.people.fair_play import BALLOONS, MOST_BALLOONS, YOUNGEST_STARTS_WITH, Balloons

Count = Annotated[int, between(0, 2**53)]
_Birthday = Annotated[
    str,
    matching(
        "((0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))?", Phrase('a month and a day, such as "12-26"')
    ),
]


class Crank(StrEnum):
    TAP = "tap"
    HOLD = "hold"
    ONCE = "once"


def new_id() -> str:
    return os.urandom(8).hex()


def today() -> str:
    """As a birthday is stored."""
    return date.today().isoformat()[5:]


def name_key(name: str) -> str:
    """Zoë is one person in capitals or not, and however her keyboard composes the ë."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


@dataclass(eq=False)
class Person:
    """Never copied: chairs point at it, so a change here is a change everywhere."""

    kid: KidId = KIDS[0]  # the one they get, unless somebody at the table has it already
    name: Name = ""
    look: Look | None = None
    hat: Hat = ""
    birthday: _Birthday = ""
    bot: Level | None = None
    id: Id = field(default_factory=new_id)

    options: Chosen = field(default_factory=dict)  # their helps, for all games
    crank: Crank = Crank.TAP
    scan: bool = False
    youngest: bool = False
    grown_up: bool = False  # they were at a table that said that nobody is little
    key: Annotated[int, between(0, MAX_PLAYERS - 1)] | None = None  # their usual action key
    pad: str = ""  # the mark of their usual pad

    counts: dict[str, Count] = field(default_factory=dict)  # of feats: see engine/history.py
    bests: dict[str, Count] = field(default_factory=dict)  # scores, by game
    pied: dict[str, Count] = field(default_factory=dict)  # how often, by the victim's id
    balloons: dict[str, Balloons] = field(default_factory=dict)  # by game
    pictures: list[Word] = field(default_factory=list)  # tags of those that show their photo

    @classmethod
    def like(cls, player: Player) -> "Person":
        """For a player of a record who is not one of the household."""
        hat = "" if player.hat == BIRTHDAY_HAT else player.hat
        own_id = player.person or new_id()
        return cls(
            player.kid, player.name, player.look, hat, "", player.bot, own_id, player.options
        )

    @property
    def photo(self) -> str:
        return self.look.photo if self.look else ""

    @property
    def is_distinct(self) -> bool:
        """Otherwise only their kid tells who they are."""
        return bool(self.name or self.look)

    @property
    def is_personal(self) -> bool:
        """Somebody took the trouble to give them a name, a look or a help."""
        ways = self.scan or self.youngest or self.crank is not Crank.TAP
        return self.is_distinct or ways or bool(self.options or self.hat or self.birthday)

    @property
    def fixed_balloons(self) -> int | None:
        """None leaves their number to Fair play, which gives a bot none."""
        chosen = self.options.get(BALLOONS.name)
        if type(chosen) is int and 0 <= chosen <= MOST_BALLOONS:
            return chosen
        return 0 if self.bot else None

    def fix_balloons(self, count: int | None) -> None:
        others = {name: value for name, value in self.options.items() if name != BALLOONS.name}
        self.options = others if count is None else others | {BALLOONS.name: count}

    def balloons_in(self, game: str) -> int:
        if self.fixed_balloons is not None:
            return self.fixed_balloons
        return self.balloons.get(game, Balloons()).count(self._first_balloons)

    def show_balloons(self, game: str) -> int:
        """Returns how many Fair play has brought them, or taken, since this was last called."""
        own = self.balloons.get(game, Balloons())
        change = self.balloons_in(game) - own.shown if self.fixed_balloons is None else 0
        if change:
            self.balloons[game] = replace(own, shown=own.shown + change)
        return change

    def times(self, counted: str) -> int:
        return self.counts.get(counted, 0)

    def snapshot(self, kid: str = "", celebrating: bool | None = None) -> Player:
        """As they are today. `celebrating` overrules the calendar."""
        if celebrating is None:
            celebrating = bool(self.birthday) and self.birthday == today()
        hat, own_id = BIRTHDAY_HAT if celebrating else self.hat, "" if self.bot else self.id
        return Player(kid or self.kid, self.bot, self.name, self.options, self.look, hat, own_id)

    def add(self, deeds: Deeds, ids_by_kid: Mapping[str, str]) -> None:
        pied = {ids_by_kid[kid]: times for kid, times in deeds.pied.items() if kid in ids_by_kid}
        self.counts = dict(Counter(self.counts) + deeds.counts)
        self.pied = dict(Counter(self.pied) + Counter(pied))
        for game, score in deeds.bests.items():
            self.bests[game] = max(score, self.bests.get(game, 0))
        for game, result in deeds.results.items() if self.fixed_balloons is None else ():
            own = self.balloons.get(game, Balloons())
            self.balloons[game] = own.after(result, self._first_balloons)

    @property
    def _first_balloons(self) -> int:
        return YOUNGEST_STARTS_WITH * self.youngest
