"""The kids behind the pie: where they sit, and how they take what happens."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, WIDTH, Canvas
from game.graphics.motion import ease_out
from game.kit import onlookers
from game.kit.world import World
from game.modes.contest.framing import TABLE_EDGE, ZOOM, Framing
from game.modes.contest.rules import MOUTHFUL, ContestView
from game.props.effects.spotlight import draw_spotlight
from game.props.kid import Feeling, Gesture, Kid
from game.props.pie import draw_mouthful
from game.stage.places import KID_HEIGHT, KID_WIDTH

_ROW = SAFE.inflate(-64, 0)  # what sticks out of a mouth must be in sight too
_LARGE = 0.62 / ZOOM  # of the kid who stands out: as tall as the caption allows
_LARGEST_SEATED = 0.53 / ZOOM
_UNFED_SIZE = 0.84  # of a player's kid
_HALF_A_FACE = 170  # at size 1, with room to lean
_NEARLY_UP = 0.05
_GROWING_SECONDS, _DUCKING_SECONDS, _RISING_SECONDS = 0.18, 0.16, 0.24


class Diners:
    def __init__(self, world: World, view: ContestView, framing: Framing) -> None:
        context = world.context
        self.kids = [context.cast[kid_id] for kid_id in view.kids]  # the seats, then the unfed
        self.eaten = list(view.scores)
        self.chewing = [world.spring(period=0.3, fade=4) for _ in view.scores]
        self.flavours = [view.flavour(index) for index in range(len(self.kids))]
        self.large: int | None = None  # the seat that stands out
        self._world = world
        # The unfed take the middle, where a lifted slice goes.
        seats, half = context.seats_from_left, (len(self.eaten) + 1) // 2
        order = [*seats[:half], *range(len(seats), len(self.kids)), *seats[half:]]
        pitch = _ROW.width / len(order)
        self.homes = [
            framing.on_stage((_ROW.left + pitch * (order.index(index) + 0.5), TABLE_EDGE))
            for index in range(len(order))
        ]
        seated = min(_LARGEST_SEATED, pitch / KID_WIDTH / ZOOM)
        self._seated_sizes = [
            seated * (1 if index < len(seats) else _UNFED_SIZE) for index in range(len(order))
        ]
        self._sizes = [world.tween(size) for size in self._seated_sizes]
        self._ducked = [world.tween() for _ in order]  # 1 is out of sight
        self.update(0)

    def others(self, seat: int) -> list[Kid]:
        """Who are not ducking."""
        return [kid for index, kid in enumerate(self.kids) if index != seat and self.is_up(index)]

    def is_up(self, index: int) -> bool:
        return not self._ducked[index].target

    def is_seated(self, index: int) -> bool:
        """Neither ducking nor still coming up."""
        return self.is_up(index) and self._ducked[index].value < _NEARLY_UP

    def lover_of(self, flavour: str) -> Kid:
        return self.kids[self.flavours.index(flavour)]

    def stand_out(self, seat: int | None) -> None:
        self.large = seat
        for index, size in enumerate(self._sizes):
            wanted = _LARGE if index == seat else self._seated_sizes[index]
            if wanted != size.target:
                size.to(wanted, self._world.glide(_GROWING_SECONDS), ease_out)

    def duck_under(self, x: float, reach: float) -> None:
        """Whoever has their face within `reach` of there goes under the table."""
        for kid, home, ducked in zip(self.kids, self.homes, self._ducked, strict=True):
            if abs(home.x - x) < reach + _HALF_A_FACE * kid.size:
                ducked.to(1, _DUCKING_SECONDS)

    def come_up(self) -> None:
        for ducked in self._ducked:
            if ducked.target:
                ducked.to(0, _RISING_SECONDS, ease_out)

    def watch(self, point: Vector2) -> None:
        onlookers.look_at(self.kids, point)

    def feel(self, feeling: Feeling) -> None:
        for kid in self.kids:
            kid.feel(feeling)

    def await_pick(self, seat: int) -> None:
        """Everyone can count: a kid who needs one more slice makes the others nervous."""
        close = self.eaten[seat] == MOUTHFUL - 1
        self.stand_out(seat)
        for kid in self.others(seat):
            kid.feel(Feeling.NERVOUS if close else Feeling.HAPPY)
        self.kids[seat].feel(Feeling.DETERMINED if close else Feeling.HOPEFUL)
        self.kids[seat].act(Gesture.HOP)

    def update(self, dt: float) -> None:
        places = zip(self.kids, self.homes, self._sizes, self._ducked, strict=True)
        for kid, home, size, ducked in places:
            kid.size, kid.zoom = size.target, size.value / size.target
            kid.base = home + Vector2(0, KID_HEIGHT * size.value * ducked.value)

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(FRect(0, 0, WIDTH, self.homes[0].y)):
            if self.large is not None:
                draw_spotlight(canvas, self.kids[self.large])
            in_sight = (self.kids[index] for index in self._in_sight())
            onlookers.draw(canvas, sorted(in_sight, key=lambda kid: kid.size))
            for seat in self._in_sight():
                if seat < len(self.eaten):
                    kid, wag = self.kids[seat], self.chewing[seat].value
                    draw_mouthful(canvas, kid, self.flavours[seat], self.eaten[seat], wag)

    def _in_sight(self) -> Iterator[int]:
        return (index for index, ducked in enumerate(self._ducked) if ducked.value < 1)
