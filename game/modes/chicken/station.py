"""One player's place in the row: their toy, their plate and their score."""

from dataclasses import dataclass
from random import Random

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas, Point, scaled
from game.graphics.motion import Spring, Tween, overshoot
from game.graphics.palette import INK, KID_COLOURS, PAPER
from game.kit.context import ShowContext
from game.kit.nameplate import draw_nameplate
from game.modes.chicken import acting
from game.modes.chicken.pile import TART, Flight, Flights, draw_pile, top_of_pile
from game.props.kid import Feeling
from game.props.toy.toy import Toy

BANK_SECONDS = 0.7
_DROP_SECONDS = 0.16
_POINT_SECONDS, _FALL_SECONDS = 1.9, 2.7
_MOST_IN_FLIGHT = 5
_DUCKED = 0.72  # of a kid's size, once they have ducked away
_LOWEST_PLATE = 908  # on the screen
_PHEW_SIZE = 1.3
_ROSETTE = FRect(-54, -54, 108, 108)
# From the middle of the mask, at size 1.
_FACE = FRect(-190, -190, 380, 380)
_TOY = FRect(-280, -290, 560, 720)
_HAND = FRect(-150, -100, 290, 250)  # from the middle of its cream
_CLUTCHED_PLATE, _PHEW = Vector2(0, 356), Vector2(-210, 40)
# From the plate.
_GRIP, _COUNT_ABOVE, _COUNT_ON_RIM = Vector2(168, -6), Vector2(-180, -104), Vector2(-124, 4)


@dataclass(frozen=True)
class Spots:
    """Where things go, from the middle of the mask at size 1."""

    plate: Point
    name: Point = (0, 444)
    prompt: Point = (0, 318)
    score: Point = (-226, -232)
    ducked_score: Point = (-214, -110)


IN_A_PAIR = Spots(plate=(-340, 620))
IN_ONE_ROW = Spots(plate=(-158, 670))
IN_TWO_ROWS = Spots(_CLUTCHED_PLATE, (0, 428), (372, 62), (300, -130), (246, -50))


class Station:
    def __init__(
        self, context: ShowContext, seat: int, toy: Toy, flights: Flights, spots: Spots
    ) -> None:
        self.toy, self.kid = toy, context.kids[seat]
        self.tarts = 0
        self.score = 0
        self.out = False
        self.just_in_time = False
        self._lets_go_until = 0.0  # of the plate
        self._context, self._seat, self._flights = context, seat, flights
        self._spots = spots
        self._rest = toy.at(spots.plate)
        self._rest.y = min(self._rest.y, _LOWEST_PLATE)
        self._clutched = Tween()
        self._falling, self._fall = 0, Tween()  # tarts that have not landed yet
        self._squash = Spring(0.25, 12)
        self._bounce = Spring()
        self._random = Random(context.effects_seed + seat)
        toy.take_in(self.kid)

    @property
    def face_area(self) -> FRect:
        return scaled(_FACE, self.toy.size).move(self.toy.face)

    @property
    def score_area(self) -> FRect:
        start, end = self.toy.at(self._spots.score), self.toy.at(self._spots.ducked_score)
        at = start + (end - start) * self._clutched.value
        return FRect(0, 0, 96, 96).move_to(center=at).clamp(SAFE)

    @property
    def area(self) -> FRect:
        """All that its player needs to see."""
        plate = FRect(self._rest, (1, 30 * self.toy.size))
        toy = scaled(_TOY, self.toy.size).move(self.toy.face)
        hand = scaled(_HAND, self.toy.size).move(self.toy.cream)
        return toy.unionall([plate, hand, self.score_area])

    def sit_in(self) -> None:
        self.out = self.just_in_time = False
        self.toy.masked = True
        self.toy.take_in(self.kid)
        self._clutched.to(0, 0.25)

    def pull_out(self, at_once: bool = False) -> None:
        self.out = True
        self.toy.masked = self.toy.armed = self.kid.steady = False
        self.kid.tremble, self.kid.size = 0, self._ducked_size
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
        self._fall.to(1, _DROP_SECONDS)
        top, shown = (
            self._plate + top_of_pile(self.tarts) * self.toy.size,
            min(count, _MOST_IN_FLIGHT),
        )
        for tart in range(shown):
            start = top + Vector2(70 * (tart - (shown - 1) / 2), -90) * self.toy.size
            self._flights.add(Flight(TART, start, top, 0, _DROP_SECONDS))

    def throw_wide(self) -> None:
        """The arm has found no face, and its cream sails off."""
        self.toy.recoil()
        if not self._context.settings.sponge:
            start, end = self.toy.face, Vector2(self.toy.face.x - 200 * self.toy.size, -60)
            self._flights.add(Flight("cream/dollop", start, end, 60, 0.4, turn=-150, fades=True))

    def spill(self, kept: int) -> None:
        size, luck = self.toy.size, self._random
        for tart in range(min(self.tarts - kept, _MOST_IN_FLIGHT)):
            way = (-1) ** tart
            end = self._plate + Vector2(way * luck.uniform(120, 380), luck.uniform(160, 320)) * size
            rise = luck.uniform(130, 230) * size
            self._flights.add(Flight(TART, self._plate, end, rise, 0.7, turn=240 * way, fades=True))
        self.tarts = kept

    def bank(self) -> None:
        """The tarts reach the score within BANK_SECONDS."""
        goal, swerve = Vector2(self.score_area.center), 60 * self.toy.size
        via = Vector2(goal.x, self._plate.y - swerve)  # past the face, and not across it
        for tart in range(min(self.tarts, _MOST_IN_FLIGHT)):
            self._flights.add(Flight(TART, via, goal, swerve, 0.4, age=-0.07 * tart, fades=True))
        self.tarts = 0

    def show_score(self, score: int) -> None:
        if score != self.score:
            self._bounce.kick(-18)
        self.score = score

    def update(self, dt: float) -> None:
        for moving in (self.toy, self._clutched, self._fall, self._squash, self._bounce):
            moving.update(dt)
        if self._falling and not self._fall.moving:
            self._falling = 0
            self._squash.kick(0.1)

    def draw_plate(self, canvas: Canvas) -> None:
        size, at = self.toy.size, self._plate
        squash = 0 if self._context.settings.reduced_motion else round(self._squash.value * 20) / 20
        if self._is_on_case:
            canvas.sprite("chicken/cloth", self.toy.face, size)
        draw_pile(canvas, self.tarts - self._falling, at, size, squash)
        if self.out and self._context.time >= self._lets_go_until:
            for side in (-1, 1):
                self.kid.draw_fist(canvas, at + Vector2(side * _GRIP.x, _GRIP.y) * size, side)

    def draw_signs(self, canvas: Canvas, prompted: bool, leads: bool) -> None:
        """Names go with the room, and a close-up has only the signs of those who are in."""
        toy, context = self.toy, self._context
        if canvas.view and self.out:
            return
        if not canvas.blur:
            width = round(150 + 110 * toy.size)
            draw_nameplate(canvas, context.seats[self._seat], toy.at(self._spots.name), width)
        at = Vector2(self.score_area.center)
        at.y += 0 if context.settings.reduced_motion else self._bounce.value
        if leads:
            canvas.sprite("icon/crown", at + Vector2(-14, -52), 0.5, angle=-15)
        canvas.stamp(canvas.composite(("rosette", self.kid.id), _ROSETTE, self._paint_rosette), at)
        canvas.text(str(self.score), at - (0, 2), 50, width=68)
        if self.tarts:
            tag = self._plate + (_COUNT_ABOVE if self._is_on_case else _COUNT_ON_RIM) * toy.size
            tag.x = max(tag.x, SAFE.left + 46)
            canvas.text(f"+{self.tarts}", tag, 46, colour=PAPER, outline=INK)
        if self.just_in_time:
            canvas.sprite("toy/phew", toy.at(_PHEW), _PHEW_SIZE)
        if prompted:
            context.prompt(
                canvas, self._seat, toy.at(self._spots.prompt), round(0.25 + 0.7 * toy.size, 2)
            )

    @property
    def _ducked_size(self) -> float:
        return round(_DUCKED * self.toy.size, 2)

    @property
    def _is_on_case(self) -> bool:
        return self.out or self._spots is IN_TWO_ROWS

    @property
    def _plate(self) -> Vector2:
        return self._rest + (self.toy.at(_CLUTCHED_PLATE) - self._rest) * self._clutched.value

    def _paint_rosette(self, sheet: Canvas) -> None:
        sheet.sprite("chicken/rosette", (0, 0))
        sheet.disc(KID_COLOURS[self.kid.id], (0, 0), 33)

    def _ruffle(self) -> None:
        size, luck = self.toy.size, self._random
        for heading in (200, 235, 270, 305, 340):
            way = Vector2(size, 0).rotate(heading + luck.uniform(-12, 12))
            start, end = self.toy.face + 170 * way, self.toy.face + 340 * way
            turn = luck.uniform(-150, 150)
            self._flights.add(Flight("chicken/feather", start, end, 40, 0.55, 0, turn, fades=True))
