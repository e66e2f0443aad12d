"""The kids between a Cup's rounds, each on a block that grows with their points."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.engine.cup import Row
from game.engine.setup import MAX_PLAYERS, Player
from game.graphics.canvas import SAFE, WIDTH, Canvas
from game.graphics.motion import Tween, overshoot
from game.graphics.palette import CHERRY, DUSK, GOLD, INK, KID_COLOURS, PAPER
from game.props.kid import Kid
from game.props.kid.cast import Cast
from game.scenes.cup.cup_signs import LID
from game.ui.layout import centred, spread

_LOWEST, _GROWTH = 172, 60  # the second is what the leader's block has more
_WIDEST, _KID_WIDTH, _LARGEST_KID = 330, 540, 0.42
_FOOT = 24
_FREE_SEAT = 170
_SCORE, _SCORE_Y, _NAME_Y = (104, 72), SAFE.bottom - 100, SAFE.bottom - 34
_GAIN = 100, 56
_LID_SIZE = 0.7


@dataclass
class Block:
    kid: Kid
    x: float = 0
    width: float = 0
    height: Tween = field(default_factory=lambda: Tween(_LOWEST))
    points: Tween = field(default_factory=Tween)
    leads: bool = False
    gain: int | None = 0  # None if a bot stood in, and so won nothing
    lids: list[tuple[Vector2, Tween]] = field(default_factory=list)  # from where, and how far on

    @property
    def area(self) -> FRect:
        height = self.height.value
        return FRect(self.x - self.width / 2, SAFE.bottom - height, self.width, height)

    @property
    def score(self) -> FRect:
        return centred((self.x + 36, _SCORE_Y), _SCORE)

    @property
    def fruit(self) -> Vector2:
        """Where their vote waits."""
        return Vector2(self.x - 58, _SCORE_Y)

    @property
    def name(self) -> FRect:
        return centred((self.x, _NAME_Y), (self.width - 20, 52))

    def add_lid(self, start: Vector2, seconds: float) -> None:
        self.lids.append((start, flight := Tween()))
        flight.to(1, seconds)

    def update(self, dt: float) -> None:
        for tween in (self.height, self.points, *(flight for _start, flight in self.lids)):
            tween.update(dt)
        self.kid.base = Vector2(self.x, self.area.top + 6)

    def draw(self, canvas: Canvas) -> None:
        """In two parts of a steady size, as each size of panel is a picture of its own."""
        area, score, colour = self.area, self.score, KID_COLOURS[self.kid.id]
        tall = area.move_to(height=_LOWEST + 2 * _GROWTH)
        with canvas.clipped(FRect(0, 0, WIDTH, area.bottom - _FOOT)):
            canvas.panel(tall, colour, INK, radius=20, rim=5)
        with canvas.clipped(FRect(0, area.bottom - _FOOT, WIDTH, 2 * _FOOT)):
            canvas.panel(tall.move_to(bottom=area.bottom), colour, INK, radius=20, rim=5)
        canvas.panel(
            score, GOLD if self.leads else PAPER, INK, radius=24, rim=8 if self.leads else 4
        )
        canvas.text(str(len(self.lids) or round(self.points.value)), score.center, 60)

    def draw_news(self, canvas: Canvas) -> None:
        """On the block's upper edge, below the chin."""
        top = self.area.top
        pitch = min(62, (self.width - 70) / max(1, len(self.lids) - 1))
        places = spread((self.x, top + 4), len(self.lids), pitch)
        for (start, flight), place in zip(self.lids, places, strict=True):
            canvas.sprite(LID, start.lerp(place, flight.value), _LID_SIZE)
        sign = centred((self.score.centerx + 10, top + 8), _GAIN)
        if self.gain is None:
            canvas.panel(sign, DUSK, INK, radius=28, rim=4)
            canvas.sprite("icon/bot", sign.center, 0.4)
        elif self.gain:
            canvas.panel(sign, CHERRY, PAPER, radius=28, rim=4)
            canvas.text(f"+{self.gain}", sign.center, 44, colour=PAPER)


class KidRow(dict[str, Block]):
    """By kid, from the left."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self._cast = cast
        self.free_seat: FRect | None = None

    def seat(self, players: Sequence[Player]) -> None:
        blocks = [self.get(player.kid) or Block(self._cast[player.kid]) for player in players]
        self.clear()
        spare = _FREE_SEAT * (len(players) < MAX_PLAYERS)
        pitch = min(_WIDEST, (SAFE.width - spare) / len(players))
        middle = min(WIDTH / 2, SAFE.right - spare - pitch * len(players) / 2)
        places = spread((middle, 0), len(players), pitch)
        for player, block, at in zip(players, blocks, places, strict=True):
            self[player.kid], block.x, block.width = block, at.x, pitch - 10
            self._cast.of(player).size = round(min(_LARGEST_KID, pitch / _KID_WIDTH), 2)
            block.update(0)
        seat = FRect(places[-1].x + pitch / 2 + 5, SAFE.bottom - _LOWEST, spare - 5, _LOWEST)
        self.free_seat = seat if spare else None

    def show_points(self, rows: Sequence[Row], before: bool, seconds: float = 0) -> None:
        """As they are now, or as they were `before` the latest round."""
        points = {row.player.kid: row.points - before * row.gained for row in rows}
        fewest, most = min(points.values()), max(points.values())
        a_point = _GROWTH / max(1, *(row.points for row in rows))
        for kid, block in self.items():
            block.points.to(points[kid], seconds)
            block.height.to(_LOWEST + a_point * points[kid], seconds, overshoot)
            block.leads = points[kid] == most > fewest
            block.update(0)

    def animate(self, dt: float) -> None:
        for block in self.values():
            block.update(dt)
