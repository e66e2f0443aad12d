"""The bar under the toys: a hen hops along twelve eggs, and the trigger is in one of them."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.engine.setup import Player
from game.engine.thrower import LAST_CLICK, risk
from game.graphics.canvas import Canvas
from game.graphics.motion import arc, ease_in, linear
from game.graphics.palette import CRUST, DUSK, GOLD, INK, SKY
from game.kit.odds import ODDS_WIDTH, draw_odds
from game.kit.world import World
from game.modes.chicken.round import Round
from game.modes.chicken.rules import ChickenView
from game.modes.chicken.twists import draw_twist, tart_of
from game.props.kid import draw_portrait
from game.props.kid.counter import draw_counter
from game.ui.layout import BOTTOM_BAR, centred, spread

_HOP_SECONDS = 0.14
_ROUNDS_WIDTH, _STAKE_WIDTH = 200, 200
_HEN_SIZE, _HEN_LEAN = 0.5, 24
_TWIST_SIZE = 0.6
_TRIGGER_SIZE = 0.72  # any taller, and it would reach over a hand
_CROWD_FACE = 0.085  # the size of faces that share a click
_CROWD_PITCH, _CROWD_WIDTH = Vector2(42, 32), 64
_PIP_PITCH, _LAST_PIP_INSET = 32, 30  # of the rounds


def draw_leavers(
    canvas: Canvas, played: Round, players: Sequence[Player], spot: Callable[[int], Vector2]
) -> None:
    """Each face at the `spot` of the click after which they pulled out."""
    for click in sorted({click for click in played.left_at if click}):
        kids = [kid for kid, left in zip(players, played.left_at, strict=True) if left == click]
        if len(kids) == 1:
            draw_counter(canvas, kids[0], spot(click))
            continue
        rows = [kids] if len(kids) == 2 else [kids[: len(kids) // 2], kids[len(kids) // 2 :]]
        for line, row in enumerate(rows):
            pitch = min(_CROWD_PITCH.x, _CROWD_WIDTH / max(1, len(row) - 1))
            middle = spot(click) + Vector2(0, _CROWD_PITCH.y * (line - (len(rows) - 1) / 2) + 5)
            for kid, at in zip(row, spread(middle, len(row), pitch), strict=True):
                draw_portrait(canvas, kid, at, _CROWD_FACE)


class Track:
    """It shows only what it is told: the eggs that are open, and the trigger once that is out."""

    def __init__(self, world: World, odds: bool, crowded: bool) -> None:
        self.opened = 0
        self.trigger: int | None = None
        self.dark = False  # the hen and her eggs cannot be seen
        self._world, self._odds, self._crowded = world, odds, crowded
        self._left = BOTTOM_BAR.left + _ROUNDS_WIDTH
        lane = BOTTOM_BAR.width - _ROUNDS_WIDTH - _STAKE_WIDTH - ODDS_WIDTH * odds
        self._pitch = lane / (LAST_CLICK + 1)
        self._hen = world.tween()  # in clicks
        self._rearing = world.tween()

    @property
    def twist_spot(self) -> Vector2:
        return self._spot(0) - (8, 0)

    def reset(self, clicks: int = 0) -> None:
        self.opened, self.trigger = clicks, None
        self._hen.set(clicks)
        self._rearing.set(0)

    def rear(self, seconds: float) -> None:
        """The hen leans back until the next click, so that it can be seen coming."""
        self._rearing.set(0)
        if not self._world.calm:
            self._rearing.to(1, seconds, ease_in)

    def hop_to(self, click: int) -> None:
        self._hen.to(click, self._world.glide(_HOP_SECONDS), linear)
        self._rearing.set(0)

    def draw(self, canvas: Canvas, view: ChickenView, played: Round) -> None:
        self._draw_bar(canvas, view, played)
        if self.dark:
            return
        eggs = (click for click in range(1, LAST_CLICK + 1) if click != self.trigger)
        spots = ((click, self._spot(click)) for click in eggs)
        canvas.sprites((self._egg(click), at.x, at.y) for click, at in spots)
        if self.trigger:
            canvas.sprite(
                "chicken/trigger", self._spot(self.trigger) + Vector2(0, 6), _TRIGGER_SIZE
            )
        self._draw_hen(canvas)
        if not self._crowded:
            draw_leavers(canvas, played, self._world.context.players, self._spot)

    def _draw_bar(self, canvas: Canvas, view: ChickenView, played: Round) -> None:
        y = BOTTOM_BAR.centery
        canvas.panel(BOTTOM_BAR, radius=BOTTOM_BAR.height / 2)
        lane = FRect(self._left, y - 31, self._pitch * (LAST_CLICK + 1), 62)
        colour = INK if self.dark else SKY
        canvas.panel(lane, colour, colour, radius=31, rim=1)
        self._draw_rounds(canvas, view)
        if played.clicks:  # until then the hen stands there
            draw_twist(canvas, played.twist, self.twist_spot, _TWIST_SIZE)
        if self.trigger or not played.staying:
            return
        x = lane.right + 48
        canvas.sprite(tart_of(played.twist), (x, y + 28), 0.9)
        canvas.text(str(played.plate), (x + 88, y - 2), 62, width=96)
        if self._odds:
            draw_odds(canvas, BOTTOM_BAR, risk(played.clicks))

    def _egg(self, click: int) -> str:
        return "chicken/shell" if click <= self.opened else "chicken/egg"

    def _spot(self, click: float) -> Vector2:
        return Vector2(self._left + self._pitch * (click + 0.5), BOTTOM_BAR.centery - 2)

    def _draw_rounds(self, canvas: Canvas, view: ChickenView) -> None:
        current = len(view.finished)
        for number in range(view.rounds):
            x = self._left - _LAST_PIP_INSET - _PIP_PITCH * (view.rounds - 1 - number)
            across = 30 if number == current else 20
            pip = centred((x, BOTTOM_BAR.centery), (across, across))
            colour = GOLD if number == current else INK if number < current else DUSK
            canvas.panel(pip, colour, INK if number <= current else CRUST, rim=3)

    def _draw_hen(self, canvas: Canvas) -> None:
        """Between two eggs, pecking at the next."""
        click = self._hen.value
        at = self._spot(click + 0.5) + Vector2(0, 36 - 14 * arc(click % 1))
        if self.trigger:
            at.x += 0.4 * self._pitch
        at.x = min(at.x, self._spot(LAST_CLICK + 0.9).x)
        lean = _HEN_LEAN * (arc(click % 1) - self._rearing.value)
        name = "chicken/hen_startled" if self.trigger else "chicken/hen"
        canvas.sprite(name, at, _HEN_SIZE, angle=lean)
