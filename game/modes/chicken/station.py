"""One player's place in the row: their toy, and their plate of tarts."""

from dataclasses import dataclass, replace
from random import Random

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas, Point, scaled
from game.graphics.motion import overshoot
from game.graphics.palette import INK, PAPER
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.lineup import Spot
from game.kit.plate import plate_at
from game.kit.world import World
from game.modes.chicken import acting
from game.modes.chicken.pile import TART, draw_pile, top_of_pile
from game.modes.chicken.round import Round
from game.modes.chicken.twists import CAKE, tart_of
from game.props.kid import Feeling
from game.props.toy.toy import Toy
from game.stage import Place
from game.ui.layout import spread

BANK_SECONDS = 0.7
_POINT_SECONDS, _FALL_SECONDS = 1.9, 2.7
_MOST_IN_FLIGHT = 5
_DUCKED = 0.72  # of a kid's size, once they have ducked away
_LOWEST_PLATE = 908  # on the screen
_PHEW_SIZE = 1.3
_SCORE_HEIGHT = 56
_FALL_HEIGHT, _FALL_PITCH = 90, 70  # of new tarts, at size 1
# From the middle of the mask, at size 1.
_FACE = FRect(-190, -190, 380, 380)
_TOY = FRect(-280, -290, 560, 720)
_HAND = FRect(-150, -100, 290, 250)  # from the middle of its cream
_CLUTCHED_PLATE, _PHEW = Vector2(0, 356), Vector2(-210, 40)
_CROWN, _CROWN_SIZE, _CROWN_TILT = Vector2(-170, -250), 1.2, -30  # on the leader's head
_CAKE, _CAKE_SIZE = Vector2(250, -60), 1.1
# From the plate.
_GRIP, _COUNT = Vector2(168, -6), Vector2(-180, -104)

# They get their toy's size as they set off.
_FALLING_TART = Flier(TART, 0.16, ornament=True)
_LEAVING = Flier(TART, 0.7, stretches=SHRINKS_AWAY, ornament=True)
_SPILT_TART = replace(_LEAVING, turn=240)
_BANKED_TART = replace(_LEAVING, seconds=0.4, rise=40)
_WIDE_CREAM = replace(_LEAVING, sprite="cream/dollop", seconds=0.4, rise=60, turn=150)
_HOPPING_CAKE = Flier(CAKE, 0.3, size=_CAKE_SIZE, rise=90, ornament=True)
_FEATHER = replace(_LEAVING, sprite="chicken/feather", seconds=0.55, rise=40)


@dataclass(frozen=True)
class Layout:
    """Where things go, from the middle of the mask at size 1."""

    plate: Point
    score: Point = (0, 448)
    prompt: Point = (0, 314)
    score_width: float = 286  # on the screen


IN_A_PAIR = Layout(plate=(-340, 620))
IN_ONE_ROW = Layout(plate=(-158, 670))
IN_TWO_ROWS = Layout(_CLUTCHED_PLATE, (-24, 440), (372, 62), 252)  # between two hands


class Station:
    def __init__(self, world: World, seat: int, toy: Toy, layout: Layout) -> None:
        context = world.context
        self.toy, self.kid = toy, context.kids[seat]
        self.tarts = 0
        self.prize = 0  # while they are the last to have pulled out
        self.out = False
        self.just_in_time = False
        self._tart, self._tart_worth = TART, 1
        self._cake_lands_at = 0.0
        self._lets_go_until = 0.0  # of the plate
        self.spot = Spot(
            Place(toy.seat, toy.size),
            plate_at(toy.at(layout.score), layout.score_width, _SCORE_HEIGHT),
            toy.at(layout.prompt),
            0.25 + 0.7 * toy.size,
        )
        self._world, self._context, self._layout = world, context, layout
        self._rest = toy.at(layout.plate)
        self._rest.y = min(self._rest.y, _LOWEST_PLATE)
        self._clutched = world.tween()
        self._falling, self._fall = 0, world.tween()  # tarts that have not landed yet
        self._squash = world.spring(0.25, 12)
        self._random = Random(context.effects_seed + seat)
        world.each_step(self._land_tarts)

    @property
    def face_area(self) -> FRect:
        return scaled(_FACE, self.toy.size).move(self.toy.face)

    @property
    def area(self) -> FRect:
        """All that its player needs to see."""
        plate = FRect(self._rest, (1, 30 * self.toy.size))
        toy = scaled(_TOY, self.toy.size).move(self.toy.face)
        hand = scaled(_HAND, self.toy.size).move(self.toy.cream)
        return toy.unionall([plate, hand, self.spot.plate])

    @property
    def cake_spot(self) -> Vector2:
        return self.toy.at(_CAKE)

    def lay_for(self, played: Round) -> None:
        self._tart, self._tart_worth = tart_of(played.twist), played.tart_worth

    def fetch_cake(self, start: Vector2) -> None:
        if not self._world.calm:
            self._world.fly(_HOPPING_CAKE, start, self.cake_spot)
            self._cake_lands_at = self._context.time + _HOPPING_CAKE.seconds

    def sit_in(self) -> None:
        self.out = self.just_in_time = False
        self.toy.masked = True
        self.toy.take_in(self.kid)
        self._clutched.to(0, 0.25)

    def pull_out(self, at_once: bool = False) -> None:
        self.out = True
        self.toy.masked = self.toy.armed = self.kid.steady = False
        self.kid.tremble, self.kid.size = 0, _DUCKED * self.toy.size
        self.kid.perform(acting.CROUCH if at_once else acting.PULL_OUT)
        self.kid.feel(Feeling.HAPPY)
        self._clutched.to(1, 0 if at_once else 0.3, overshoot)
        if not at_once:
            self.kid.feel(Feeling.RELIEF, 1.1)
            self._ruffle()

    def gloat(self, victim: Vector2, falls: bool) -> None:
        self.kid.perform(acting.gloating(1 if victim.x > self.toy.face.x else -1, falls))
        self._lets_go_until = self._context.time + (_FALL_SECONDS if falls else _POINT_SECONDS)

    def add_tarts(self, count: int) -> None:
        self.tarts += count
        self._falling = count
        self._fall.set(0)
        self._fall.to(1, _FALLING_TART.seconds)
        top, size = self._top_of_pile, self.toy.size
        above = top - (0, _FALL_HEIGHT * size)
        for start in spread(
            above, min(count // self._tart_worth, _MOST_IN_FLIGHT), _FALL_PITCH * size
        ):
            self._fly(_FALLING_TART, start, top)

    def throw_wide(self) -> None:
        """The arm has found no face, and its cream sails off."""
        self.toy.recoil()
        end = Vector2(self.toy.face.x - 200 * self.toy.size, -60)
        self._fly(replace(_WIDE_CREAM, sponge_size=self.toy.size), self.toy.face, end)

    def spill(self, kept: int) -> None:
        size, luck = self.toy.size, self._random
        for tart in range(min(self.tarts - kept, _MOST_IN_FLIGHT)):
            way = (-1) ** tart
            end = self._plate + Vector2(way * luck.uniform(120, 380), luck.uniform(160, 320)) * size
            rise = luck.uniform(130, 230) * size
            self._fly(replace(_SPILT_TART, rise=rise), self._plate, end)
        self.tarts = kept

    def bank(self, score: Vector2) -> None:
        """The tarts reach the `score` within BANK_SECONDS."""
        for tart in range(min(self.tarts, _MOST_IN_FLIGHT)):
            self._fly(_BANKED_TART, self._top_of_pile, score, delay=0.07 * tart)
        if self.prize:
            self._world.fly(_HOPPING_CAKE, self.cake_spot, score)
        self.tarts = self.prize = 0

    def draw_plate(self, canvas: Canvas) -> None:
        size, at = self.toy.size, self._plate
        squash = round(self._squash.value * 20) / 20
        if self._is_on_case:
            canvas.sprite("chicken/cloth", self.toy.face, size)
        landed = (self.tarts - self._falling) // self._tart_worth
        draw_pile(canvas, landed, at, size, squash, self._tart)
        if self.out and self._context.time >= self._lets_go_until:
            for side in (-1, 1):
                self.kid.draw_fist(canvas, at + Vector2(side * _GRIP.x, _GRIP.y) * size, side)

    def draw_signs(self, canvas: Canvas, leads: bool) -> None:
        toy, kid = self.toy, self.kid
        if leads and not kid.hidden:
            at = kid.face + _CROWN * kid.size
            canvas.sprite("icon/crown", at, _CROWN_SIZE * toy.size, angle=_CROWN_TILT)
        if self.tarts and self.out and self._layout is not IN_TWO_ROWS:
            tag = self._plate + _COUNT * toy.size
            tag.x = max(tag.x, SAFE.left + 46)
            canvas.text(f"+{self.tarts}", tag, 60, colour=PAPER, outline=INK)
        if self.just_in_time:
            canvas.sprite("toy/phew", toy.at(_PHEW), _PHEW_SIZE)

    def draw_prize(self, canvas: Canvas) -> None:
        if self.prize and self._context.time >= self._cake_lands_at:
            canvas.sprite(CAKE, self.cake_spot, _CAKE_SIZE)
            tag = self.cake_spot + Vector2(0, 76)
            canvas.text(f"+{self.prize}", tag, 60, colour=PAPER, outline=INK)

    @property
    def _top_of_pile(self) -> Vector2:
        return self._plate + top_of_pile(self.tarts // self._tart_worth) * self.toy.size

    @property
    def _is_on_case(self) -> bool:
        return self.out or self._layout is IN_TWO_ROWS

    @property
    def _plate(self) -> Vector2:
        return self._rest + (self.toy.at(_CLUTCHED_PLATE) - self._rest) * self._clutched.value

    def _fly(self, flier: Flier, start: Vector2, end: Vector2, delay: float = 0) -> None:
        sprite = self._tart if flier.sprite == TART else flier.sprite
        self._world.fly(replace(flier, sprite=sprite, size=self.toy.size), start, end, delay=delay)

    def _land_tarts(self, dt: float) -> None:
        if self._falling and not self._fall.moving:
            self._falling = 0
            self._squash.kick(0.1)

    def _ruffle(self) -> None:
        size, luck = self.toy.size, self._random
        for heading in (200, 235, 270, 305, 340):
            way = Vector2(size, 0).rotate(heading + luck.uniform(-12, 12))
            start, end = self.toy.face + 170 * way, self.toy.face + 340 * way
            self._fly(replace(_FEATHER, turn=luck.uniform(-150, 150)), start, end)
