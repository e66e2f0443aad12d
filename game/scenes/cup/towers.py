"""Each kid on a tower that grows with their points, so that nobody need read who leads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.engine.setup import Player
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Tween, overshoot
from game.graphics.palette import GOLD, INK, KID_COLOURS, PAPER
from game.props.kid import Feeling, Kid
from game.props.kid.cast import Cast
from game.ui.layout import centred
from game.ui.names import display_name

FLOOR = 880
LOWEST = 190  # with room for the name, the points and what a round has added
ROW_WIDTH, KID_WIDTH = 1728, 520

_BLOCK_WIDTH, _WIDEST = 400, 340
_PLATE_HEIGHT, _SCORE = 64, (124, 80)
_SCORE_Y = FLOOR - 104


@dataclass
class Tower:
    player: Player
    kid: Kid
    x: float
    width: float
    height: Tween = field(default_factory=Tween)
    points: Tween = field(default_factory=Tween)
    leads: bool = False
    sprite: str = "menu/podium"

    @property
    def top(self) -> float:
        return FLOOR - self.height.value

    @property
    def score(self) -> FRect:
        return centred((self.x, _SCORE_Y), _SCORE)

    def update(self, dt: float) -> None:
        self.height.update(dt)
        self.points.update(dt)
        self.kid.base = Vector2(self.x, self.top + 10)

    def draw(self, canvas: Canvas) -> None:
        size = round((self.width - 8) / _BLOCK_WIDTH, 2)
        with canvas.clipped(FRect(0, 0, WIDTH, FLOOR - 20)):
            self.kid.draw(canvas)
            canvas.sprite(self.sprite, (self.x, self.top), stretch=(size, 1))
        plate = centred((self.x, FLOOR - 28), (self.width - 6, _PLATE_HEIGHT))
        canvas.panel(plate, KID_COLOURS[self.kid.id], radius=20, rim=5)
        canvas.text(display_name(self.player), plate.center, 38, width=plate.width - 20, height=56)
        canvas.panel(self.score, GOLD if self.leads else PAPER, INK, radius=24, rim=5)
        canvas.text(str(round(self.points.value)), self.score.center, 64)
        if self.leads:
            canvas.sprite("icon/crown", self.score.move(0, -12).topleft, 0.55, angle=20)


class Towers(dict[str, Tower]):
    """By kid, side by side in the order that they play in."""

    def __init__(self, players: Sequence[Player], cast: Cast, largest_kid: float) -> None:
        super().__init__()
        width = min(_WIDEST, ROW_WIDTH / len(players))
        self._kid_size = round(min(largest_kid, width / KID_WIDTH), 2)
        for place, player in enumerate(players):
            x = WIDTH / 2 + width * (place - (len(players) - 1) / 2)
            self[player.kid] = Tower(player, cast.of(player), x, width)

    def take_places(self) -> None:
        for tower in self.values():
            tower.kid.size = self._kid_size
            tower.update(0)

    def grow(self, points: Mapping[str, int], a_point: float, seconds: float = 0) -> None:
        """`a_point` is how much height each is worth."""
        fewest, most = min(points.values()), max(points.values())
        for kid, tower in self.items():
            tower.points.to(points[kid], seconds)
            tower.height.to(LOWEST + a_point * points[kid], seconds, overshoot)
            tower.leads = points[kid] == most > fewest
            tower.kid.feel(Feeling.TRIUMPH if tower.leads else Feeling.HOPEFUL)

    def animate(self, dt: float) -> None:
        for tower in self.values():
            tower.update(dt)

    def draw(self, canvas: Canvas) -> None:
        for tower in self.values():
            tower.draw(canvas)
