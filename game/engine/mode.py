"""All that the rest of the program knows about one game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any
from weakref import WeakKeyDictionary

from game.engine.cup_terms import CupTerms
from game.engine.feats import Feat, Feats
from game.engine.floor import Floor
from game.engine.lesson import BLURB_LINE, PLAIN_LESSON, Lesson
from game.engine.match import Match, Record
from game.engine.options import Option, keep_only
from game.engine.rules import Bot, Rules
from game.engine.setup import Chosen, Setup
from game.engine.stats import Stats

_counted: WeakKeyDictionary[Match[Any], Feats] = WeakKeyDictionary()


class GameKind(StrEnum):
    """What it mostly takes to win."""

    LUCK = "luck"
    MEMORY = "memory"
    NERVE = "nerve"
    SKILL = "skill"


@dataclass(frozen=True, kw_only=True)
class Sounds:
    """A game's own files in assets/sound/. It needs none."""

    tune: str = "menu"
    faster_tunes: tuple[str, ...] = ()  # the same again, for its show to change to
    lines: Mapping[str, str] = field(default_factory=dict)  # the announcer's, by clip
    effects: tuple[StrEnum, ...] = ()


@dataclass(frozen=True)
class Parts:
    """Those of a game that can be practised alone."""

    option: Option[str]  # its `cards` are the parts
    need_own_button: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Mode:
    """It holds nothing that needs pygame: `game.kit.parts` finds that in `package`."""

    id: str
    package: str  # the `__name__` of the game's folder
    title: str  # in English, like the blurb; translated when shown
    blurb: str
    rules: Rules[Any, Any]
    bot: Bot[Any]

    kind: GameKind = GameKind.SKILL
    art: tuple[str, ...] = ()  # its folders in assets/art/, or how its drawings' names begin
    arenas: tuple[str, ...] = ()  # the shipped ones, in order, if it is played in an arena
    # Gives a new match its layout. It may ask for the floor of any stage's arena.
    lay_out: Callable[[Setup, Callable[[str], Floor]], Setup] = lambda setup, floor_of: setup
    # After a match that was lost together: its set-up from the part that was lost, if it has one.
    second_try: Callable[[Match[Any]], Setup | None] = lambda match: None
    sounds: Sounds = field(default_factory=Sounds)
    lesson: Lesson | None = PLAIN_LESSON  # none for a game that explains itself
    parts: Parts | None = None
    stats: Stats = field(default_factory=Stats)
    cup_terms: CupTerms = field(default_factory=CupTerms)
    for_cup: Callable[[Setup], Setup] = lambda setup: setup  # cut down to 90 seconds or so
    new_house: Chosen = field(default_factory=dict)  # what new matches get, and old records lack
    final: Chosen | None = None  # the house rules with which it can be a Cup's final
    # Games of their own within these rules. The id of each is the house rule that chooses it.
    variants: tuple["Mode", ...] = ()

    @property
    def arena(self) -> bool:
        return bool(self.arenas)

    @property
    def real_time(self) -> bool:
        return self.rules.real_time

    @property
    def options(self) -> tuple[Option[Any], ...]:
        return self.rules.options

    @property
    def lines(self) -> dict[str, str]:
        """All that its captions may say. The title and the blurb need no clip."""
        return {f"game_{self.id}": self.title, BLURB_LINE: self.blurb, **self.sounds.lines}

    def variant_for(self, house: Chosen) -> "Mode":
        """The variant that these house rules choose, or else the game itself."""
        return next((variant for variant in self.variants if house.get(variant.id)), self)

    def feats_of(self, record: Record) -> Feats:
        """With the match itself and its win. Only for reading, as they are counted just once."""
        match = record.played(self.rules)
        if match not in _counted:
            feats = _counted[match] = self.stats.feats(match)
            for seat, own in enumerate(feats):
                own.update({Feat.MATCH: 1, Feat.WIN: int(seat in match.standing.winners)})
        return _counted[match]

    def with_own_options(self, setup: Setup, in_cup: bool = False) -> Setup:
        """Without the options that the family chose for other games, which its rules refuse."""
        options = [option for option in self.options if option.in_cup or not in_cup]
        players = tuple(keep_only(player, options) for player in setup.players)
        house = {**keep_only(setup.house, options), **self.new_house}
        return replace(setup, players=players, house=house)
