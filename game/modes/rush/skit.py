"""How one short game looks, sounds and ends. It sees only that game's views."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import ClassVar, Generic

from pygame import FRect

from game.audio.output import Effect, Mood
from game.engine.real_time import TICKS_A_SECOND
from game.graphics.canvas import SAFE, Canvas, Point
from game.graphics.motion import Script, ease_in
from game.kit import onlookers
from game.kit.context import ShowContext, pan_at
from game.kit.flight import Flier
from game.kit.world import Depth, World
from game.modes.rush.guards import Guards
from game.modes.rush.prizes import Prizes
from game.modes.rush.short_game import CALL_TICKS, State
from game.props.kid import Gesture
from game.stage.places import KID_WIDTH

COUNTER = 940  # the usual height of the edge behind which the kids stand, just above the plates
PIE = Flier("rush/shared/pie", 0.3, size=0.8, rise=60, ease=ease_in, turn=120, sponge_size=0.6)
HINT_AREA = FRect(-280, -150, 560, 300)
HINT_SECONDS = CALL_TICKS / TICKS_A_SECOND

_WIDEST_COLUMN = 560  # or two would stand far apart
_SHAKE = 14


def columns(count: int) -> list[float]:
    """The x of each player, which is that of their plate in every game."""
    pitch = column_width(count)
    return [SAFE.centerx + pitch * (player - (count - 1) / 2) for player in range(count)]


def column_width(count: int) -> float:
    return min(_WIDEST_COLUMN, SAFE.width / count)


@dataclass(frozen=True)
class Cue(Generic[State]):
    """What a skit starts from."""

    context: ShowContext
    seats: Sequence[int]  # by player
    view: State


class Skit(ABC, Generic[State]):
    """All that matters is drawn from `view`, as a match can be continued at any tick."""

    art: ClassVar[tuple[str, ...]] = ()  # how the names begin of drawings outside its own folder
    card_y: ClassVar[float] = 370  # the middle of the card that calls the game, clear of faces
    hint_presses: ClassVar[tuple[tuple[float, float], ...]] = ((0.8, 1.0),)  # down and up
    cream_lands: ClassVar[tuple[float, float]] = COUNTER + 10, 1070  # between these heights

    def __init__(self, cue: Cue[State]) -> None:
        context, seats, view = cue.context, cue.seats, cue.view
        self.context, self.world = context, World(context)
        self.kids = [context.kids[seat] for seat in seats]  # by player, like all that follows
        self.players = range(len(seats))
        self.columns, self.column_width = columns(len(seats)), column_width(len(seats))
        self.down = [False] * len(seats)  # at once, ahead of the view; never for a secret choice
        self.view = self.before = view  # at the last tick, and the one before
        self.between = 1.0  # how far time has gone from the one to the other
        self.is_judged = False  # the game is over
        self.guards = Guards(self.world)
        self._seats, self._luck = seats, Random(context.effects_seed + round(context.time))

    @staticmethod
    @abstractmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        """What the button does, in HINT_AREA, in a loop of HINT_SECONDS. See `hint_presses`."""

    @abstractmethod
    def punchline(self, prizes: Prizes) -> Script:
        """The joke, in two seconds at most. It must `splat` all who get a pie within the first.

        The prizes are shown, and the winners cheer, without it.
        """

    def on_start(self) -> None:
        """As play begins. Wiping a face in the call has ended any pose that its kid had."""

    def on_press(self, player: int) -> None:
        """In the frame of a press that counts, before the view has it."""

    def on_release(self, player: int) -> None:
        """Likewise."""

    def on_tick(self) -> None:
        """Acts out what differs between `before` and `view`. `world.play` runs a script for it."""

    @property
    def time_left(self) -> float | None:
        """From 1 to 0, if there is a deadline to show."""
        return None

    def blend(self, figure: Callable[[State], float]) -> float:
        """A figure of the view, moving smoothly from tick to tick."""
        before = figure(self.before)
        return before + (figure(self.view) - before) * self.between

    def stand_in_row(self, edge: float = COUNTER, largest: float = 0.6) -> None:
        """Each in their column, cut off at `edge`. It adds them to the world."""
        self.place_in_row(edge, largest)
        self.world.add(lambda canvas: onlookers.draw(canvas, self.kids), Depth.KIDS)

    def place_in_row(self, edge: float, largest: float) -> None:
        """Likewise, for a skit that draws them itself."""
        size = min(largest, round(self.column_width / KID_WIDTH, 2))
        for kid, x in zip(self.kids, self.columns, strict=True):
            kid.base.update(x, edge)
            kid.size = size

    def sound(self, effect: StrEnum, player: int | None = None, step: int = 0) -> None:
        pan = 0 if player is None else pan_at(self.kids[player].face)
        self.context.audio.play(effect, step, pan)

    def babble(self, player: int, mood: Mood) -> None:
        self.context.audio.babble(self.kids[player].id, mood)

    def rumble(self, player: int, strength: float = 0.4, seconds: float = 0.1) -> None:
        self.context.rumble(self._seats[player], strength, seconds)

    def splat(self, players: Iterable[int]) -> None:
        """Cream meets these faces now, unless a lid is in the way. Play does not stop for it."""
        hit = [player for player in players if not self.guards.stop(self._seats[player])]
        for player in hit:
            self.kids[player].act(Gesture.SPLAT_REACTION)
            self.kids[player].look_at(None)
            seed = self._luck.getrandbits(30)
            self.world.put_cream_on(self._seats[player], seed, depths=self.cream_lands)
        if hit:
            self.sound(self.world.splat_sound)
            self.babble(hit[0], Mood.SHOCK)
            self.context.camera.shake(_SHAKE)

    def throw_pies(
        self, players: Sequence[int], start: Callable[[int], Point], pie: Flier = PIE
    ) -> Script:
        """From `start(player)` into each face."""
        if players:
            self.sound(Effect.LAUNCH)
            yield max(self.world.fly(pie, start(each), self.kids[each].face) for each in players)
            self.splat(players)
