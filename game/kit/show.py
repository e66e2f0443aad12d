"""What a game must provide to be seen and heard.

A show only presents. It is handed each public step once the engine has taken it, and plays it out;
it never makes a move. `self.view` is what has been *revealed* so far: a script moves it on at the
instant the cream lands or the slice turns over, so that nothing on screen can spoil a surprise.

A show adds its kids and props to `self.world`, which moves and draws them. The stage and the
caption are drawn around that.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic

from pygame import FRect

from game.audio.output import Mood
from game.engine.rules import Move, Step, View
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.kit.context import ShowContext
from game.kit.world import World


class Show(ABC, Generic[View]):
    # Verbs that one seat makes several times in a row. An early press is kept for these, and
    # they are the ones that a player may make by holding the button, or by one press for all.
    repeatable: ClassVar[frozenset[str]] = frozenset()
    # Verbs that nobody has to make. A shared device offers them only when nothing else is wanted.
    optional: ClassVar[frozenset[str]] = frozenset()
    made_art: ClassVar[tuple[str, ...]] = ()  # large sprites with no file for `Mode.art` to name
    has_own_set: ClassVar[bool] = False  # it fills the screen, so the stage is not drawn or heard
    turn_seconds: ClassVar[float] = 4.5  # what most of a bot's turns stay within, unhurried

    def __init__(self, context: ShowContext, view: View) -> None:
        """`view` may be from the middle of a match that is being continued."""
        self.context = context
        self.kids = context.kids
        self.view = view
        self.world = World(context)
        # For each seat that can move at this instant, bots too: the move that a press would make,
        # or None while a bot is still to choose among several. Prompts and highlights follow it.
        self.aims: dict[int, Move | None] = {}

    @property
    def coming_art(self) -> tuple[str, ...]:
        """Like `Mode.art`, for what only a part of the match needs. See `context.fetch_art`."""
        return ()

    @property
    def tune(self) -> str | None:
        """If it is not the first of `Mode.sounds`."""
        return None

    @property
    def hides_stage(self) -> bool:
        """Its HUD covers the whole screen just now, which gives time to paint a new stage."""
        return False

    def can_move(self, seat: int) -> bool:
        return seat in self.aims

    @abstractmethod
    def opening(self, fresh: bool) -> Script:
        """Up to the first move, if there is one. `fresh` is false for a match that is continued."""

    def resumption(self) -> Script | None:
        """What must be shown after a pause before moves are taken again, if anything."""
        return None

    @abstractmethod
    def perform(self, step: Step[View]) -> Script:
        """Up to the next move, or a second or two of cheering after the last.

        No move is taken until the script ends. One that ends without yielding takes no time, which
        is how several players get to move in the same frame.

        In a real-time game play goes on while the script runs, unless `stops_play` says otherwise
        or the match is over. Such a script must move `view` on before it first yields.
        """

    def stops_play(self, step: Step[View]) -> bool:
        """In a real-time game: the clock and all moves wait for this step's script."""
        return False

    def targets(self, moves: Sequence[Move]) -> dict[Move, FRect]:
        """Where one seat's choices are on screen, in the order that scanning visits them.

        Asked only when there are several. The cursor starts on the first, and a player who does
        nothing but press always takes that one, so it must lead to the end of the match.
        """
        return {}

    def bearings(self, moves: Sequence[Move]) -> dict[Move, float]:
        """If the `targets` stand in a ring: where each is, in degrees clockwise from the right."""
        return {}

    def fidget(self, seat: int) -> None:
        """A press by a player who has no move. It changes nothing in the match."""
        kid = self.kids[seat]
        kid.pull_face()
        self.context.audio.babble(kid.id, Mood.SILLY)

    def encore(self) -> Script | None:
        """The match's last splat again, if it had one. It is played in slow motion."""
        return None

    def expose(self, secrets: object) -> None:
        """From now on, draws what `Rules.disclose` gave. The bottom right corner stays free."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.world.update(dt)

    def draw(self, canvas: Canvas) -> None:
        """What stands on the stage. The camera frames and shakes it."""
        self.world.draw(canvas)

    def draw_hud(self, canvas: Canvas) -> None:
        """Scores, cards and prompts that belong to no kid. The camera leaves these alone."""
        self.world.draw_hud(canvas)
