"""All that the rest of the program knows about one game."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any
from weakref import WeakKeyDictionary

from game.engine.feats import Feat, Feats, GameTitle
from game.engine.lesson import Lesson
from game.engine.match import Match, Record
from game.engine.moments import Moment, lead_changes
from game.engine.options import Option, keep_only
from game.engine.rules import Bot, Rules
from game.engine.setup import Chosen, Setup

_counted: WeakKeyDictionary[Match[Any], Feats] = WeakKeyDictionary()


class GameKind(StrEnum):
    """What it mostly takes to win."""

    LUCK = "luck"
    MEMORY = "memory"
    NERVE = "nerve"
    SKILL = "skill"


@dataclass(frozen=True)
class Mode:
    id: str
    title: str  # in English, like the blurb; translated when shown
    blurb: str
    rules: Rules[Any, Any]
    bot: Bot[Any]
    lesson: Lesson
    show: Callable[[], Any]  # imports the Show class, so that only a window pays for pygame
    feats: Callable[[Match[Any]], Feats] = lambda match: tuple(
        Counter() for _ in match.setup.players
    )
    for_cup: Callable[[Setup], Setup] = lambda setup: setup  # cut down to five minutes at most
    teams: bool = False  # several winners are a side, not a tie
    real_time: bool = False  # the clock moves all the time, and bots are asked after each tick
    options: tuple[Option[Any], ...] = field(default=(), compare=False)  # in the menus' order
    controls: Callable[[], Any] | None = None  # imports its Controls class; None: TurnControls
    lines: Mapping[str, str] = field(default_factory=dict, compare=False)  # the announcer's
    effects: tuple[StrEnum, ...] = ()  # sounds of its own
    titles: tuple[GameTitle, ...] = ()  # awards of its own
    art: tuple[str, ...] = ()  # its folders in assets/art/, or how its drawings' names begin
    arena: bool = False  # played on the stage's arena, whose floor goes into the set-up's layout
    alone: Callable[[Setup], bool] = lambda setup: False  # one player needs no opponent
    picks_teams: Callable[[Setup], bool] = lambda setup: False  # players first choose their TEAM
    # From the last view, a score for the family to beat, and the name that its best is kept under.
    best_score: Callable[[Any], tuple[str, int] | None] = lambda view: None
    kind: GameKind = GameKind.SKILL
    preview: Callable[[], Any] | None = None  # imports its Preview; None: the picker has its emblem
    own_buttons: bool = False  # cannot be played by people who share a device
    # Games of their own within these rules. The id of each is the house rule that chooses it.
    variants: tuple["Mode", ...] = ()
    moments: Callable[[Match[Any]], Iterable[Moment]] = lead_changes  # for highlights and replays
    # By seat, the splats that are on each face by now. None: all that its feats count.
    splats_worn: Callable[[Match[Any]], Sequence[int]] | None = None
    # Seat 0 starts, and the start passes on at a rematch. Its show heeds `seats_from_left`.
    takes_turns: bool = False
    # By seat, as the result shows them.
    final_scores: Callable[[Match[Any]], tuple[int, ...]] = lambda match: match.standing.scores
    # The seats of the thrower and the victim, for each pie that one player aimed at another.
    pies: Callable[[Match[Any]], Iterable[tuple[int, int]]] = lambda match: ()

    def as_played(self, house: Chosen) -> "Mode":
        """The variant that these house rules choose, or else the game itself."""
        return next((variant for variant in self.variants if house.get(variant.id)), self)

    def feats_of(self, record: Record) -> Feats:
        """With the match itself and its win. Only for reading, as they are counted just once."""
        match = record.played(self.rules)
        if match not in _counted:
            feats = _counted[match] = self.feats(match)
            for seat, own in enumerate(feats):
                own.update({Feat.MATCH: 1, Feat.WIN: int(seat in match.standing.winners)})
        return _counted[match]

    def tailored(self, setup: Setup, in_cup: bool = False) -> Setup:
        """Without the options that the family chose for other games, which its rules refuse."""
        options = [option for option in self.options if option.in_cup or not in_cup]
        players = tuple(keep_only(player, options) for player in setup.players)
        return replace(setup, players=players, house=keep_only(setup.house, options))
