"""The pie on its tray. Slots count clockwise from the far side."""

import math
import random
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.graphics import art
from game.graphics.canvas import Canvas
from game.graphics.layer import Layer
from game.graphics.motion import Script, Tween, arc, linear, overshoot
from game.graphics.palette import CHERRY, GOLD, INK
from game.graphics.picture import Picture

_RADIUS = 360
_DRAWN_RADIUS = 400  # of the "top_" drawings
_LENGTH = 0.945  # of the radius; the rest parts the slices from each other
_SQUASH = 0.35  # how much flatter the pie looks from a chair than from above
_EVENING = 0.4  # degrees for each slice: see `_bearing`
_MARK_RING = Vector2(394, 154)
_NEAR_MARK_RING = Vector2(394, 146)  # tighter, as a television crops the bottom of the screen
_MARKED_SIZE, _GOLD_PLATE_SIZE = 0.96, 0.54
_SINK = Vector2(0, -14)  # from the middle of the tray to the middle of the pie's top
_RAISE = 12  # of the slice that is aimed at
_HALO = ((INK, 34), (CHERRY, 25), ("#ffffff", 12))  # colour and width, from the outside in
_MIDDLE = 0.7  # of the radius: where a slice is held, and its cream sits
# A cut side from the bottom up: how far below the top, and its colour. No filling shows.
_LAYERS = ((17, "#c9782e"), (14, "#c9782e"), (11, "#fff1d6"), (7, "#fff1d6"), (4, "#dd923f"))
_CRUST_LINE = "#88431a"
_UPRIGHT_TIP, _UPRIGHT_LENGTH, _UPRIGHT_HALF_WIDTH = 190, 370, 165  # of the "filling_" drawings
_SWING = 1  # slots. A whole turn would make the slices' edges flicker.
_RATCHET = (0.2, 0.12, 0.1, 0.12, 0.16)  # seconds between ticks
_EXTENT = FRect(-432, -184, 878, 382)  # of the tray, with its shadow


class Tray:
    def __init__(self, centre: Vector2, occupied: Sequence[bool]) -> None:
        self.centre = centre
        self.occupied = list(occupied)
        self.count = len(occupied)
        self.aimed: int | None = None
        self.marked: set[int] = set()  # slots that stand out while their slices are away
        self.hints: Sequence[str | None] = (None,) * self.count
        self._faces: Sequence[str | None] = (None,) * self.count
        self._turned_up = Tween()  # how many slots, so far
        self._mixing, self._turn = Tween(), Tween()
        self._swaps = list(range(self.count))
        self._raised = Tween()
        self._layer = Layer()
        self._outlines: dict[int, list[Vector2]] = {}
        self._extras_size = 0.36 + 7 / self.count

    def point(self, slot: float, reach: float = _MIDDLE) -> Vector2:
        along = Vector2(_RADIUS * reach, 0).rotate(self._bearing(slot))
        return self.centre + _SINK + (along.x, along.y * _SQUASH)

    def angle(self, slot: int) -> float:
        """How far a slice is turned to lie as this slot's does."""
        return (self.point(slot) - self.point(slot, 0)).as_polar()[1]

    def even_bearing(self, slot: float) -> float:
        """In degrees clockwise from the right, if all the slices were cut alike."""
        return (slot + 0.5) * 360 / self.count - 90

    def area(self, slot: int) -> FRect:
        """The part of a slot to point at."""
        gap = self.point(slot + 0.5, 0.85) - self.point(slot - 0.5, 0.85)
        length = self.point(slot, 1.2) - self.point(slot, 0.5)
        area = FRect(0, 0, max(abs(gap.x), abs(length.x)), max(abs(gap.y), abs(length.y)))
        area.center = self.point(slot, 0.85)
        return area

    def aim(self, slot: int | None) -> None:
        if slot is not None and not self.occupied[slot]:
            slot = None
        if slot != self.aimed:
            self.aimed = slot
            self._raised.set(0)
            self._raised.to(_RAISE, 0.16, overshoot)

    def shuffle(self, seed: int) -> Script:
        """For the eye only: the slices all look alike, and the rules have shuffled already."""
        random.Random(seed).shuffle(self._swaps)
        yield self._mixing.to(1, 0.9)
        self._mixing.set(0)

    def spin(self) -> Script:
        """To and fro. Yields oftener the faster it turns, for a ratchet to sound."""
        for slots in (_SWING, 0):
            self._turn.to(slots, sum(_RATCHET))
            yield from _RATCHET
        self._turn.set(0)

    def turn_face_up(self, faces: Sequence[str | None]) -> None:
        self._faces = faces
        self._turned_up.to(self.count, 1.2, linear)

    def update(self, dt: float) -> None:
        for tween in (self._mixing, self._turn, self._turned_up, self._raised):
            tween.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._mixing.value or self._turn.value:
            self._draw_unaimed(canvas)
        else:
            canvas.stamp(self._at_rest(canvas), (0, 0))
        aimed = set() if self.aimed is None else {self.aimed}
        for slot in aimed:
            self._draw_slice(canvas, slot, slot)
            for near in (slot - 1, slot + 1, slot):  # its halo lies over its neighbours
                self._draw_signs(canvas, near % self.count)
        for slot in sorted(self.marked | aimed):
            at = self._mark_point(slot)
            at.y += math.copysign(_RAISE, self.centre.y - at.y)  # off the cards and the edge
            canvas.sprite("pie/gold_plate", at, _GOLD_PLATE_SIZE)
            canvas.sprite(f"pie/mark_{slot}", at, _MARKED_SIZE)

    def _at_rest(self, canvas: Canvas) -> Picture:
        """Up to a hundred sprites as one picture, redrawn only when the pie changes."""
        slices = tuple(self.occupied), tuple(self.hints), math.ceil(self._turned_up.value)
        look = slices, self.aimed, frozenset(self.marked)
        return self._layer.picture(canvas, look, _EXTENT.move(self.centre), self._draw_unaimed)

    def _draw_unaimed(self, canvas: Canvas) -> None:
        canvas.sprite("pie/tray", self.centre)
        for slot in sorted(self.marked):
            canvas.stamp(self._gap(canvas, slot), self.centre + _SINK)
        resting = (slot for slot in range(self.count) if self.occupied[slot] and slot != self.aimed)
        places = {slot: self._place(slot) for slot in resting}
        far_to_near = sorted(places, key=lambda slot: self.point(places[slot]).y)
        for slot in far_to_near:
            self._draw_slice(canvas, slot, places[slot])
        canvas.sprite("pie/topper", self.centre + _SINK + (0, 12), 0.48)
        for slot in range(self.count):
            if slot != self.aimed:
                self._draw_signs(canvas, slot)

    def _height(self, slot: int) -> float:
        tossed = arc(self._mixing.value) * (16 + slot * 37 % 44)
        return self._raised.value if slot == self.aimed else tossed

    @property
    def _mark_size(self) -> float:
        return 0.8 if self.count < 19 else 0.7

    def _bearing(self, slot: float) -> float:
        """Slices at the sides are cut wider, or from a chair they would look like slivers."""
        even = self.even_bearing(slot)
        return even + _EVENING * self.count * math.sin(math.radians(2 * even))

    def _mark_point(self, slot: int) -> Vector2:
        outward = Vector2(1, 0).rotate(self._bearing(slot + self._turn.value))
        ring = _NEAR_MARK_RING if outward.y > 0 else _MARK_RING
        return self.centre + outward.elementwise() * ring

    def _place(self, slot: int) -> float:
        """The slot that a slice is passing over; between slots while the pie is being mixed."""
        return slot + (self._swaps[slot] - slot) * self._mixing.value + self._turn.value

    def _face(self, slot: int) -> str | None:
        return self._faces[slot] if slot < self._turned_up.value else None

    def _draw_slice(self, canvas: Canvas, slot: int, place: float) -> None:
        nearest = round(place) % self.count
        slip = self.point(place, 0.5) - self.point(nearest, 0.5) - (0, self._height(slot))
        at, face = self.centre + _SINK + slip, self._face(slot)
        key = ("slice", self.count, nearest, face)
        if slot == self.aimed:
            canvas.stamp(self._halo(canvas, slot), at)
        canvas.stamp(canvas.shape(key, partial(self._describe_slice, nearest, face)), at)
        if not face and not self.hints[slot]:
            canvas.sprite("pie/whip", self.point(nearest) + slip - (0, 4), self._extras_size * 0.9)

    def _draw_signs(self, canvas: Canvas, slot: int) -> None:
        canvas.sprite(f"pie/mark_{slot}", self._mark_point(slot), self._mark_size)
        if self.occupied[slot]:
            self._draw_fruit(canvas, slot)

    def _draw_fruit(self, canvas: Canvas, slot: int) -> None:
        reach = 0.74 if self.count < 19 else (0.62, 0.82)[slot % 2]  # in two rings, if crowded
        at = self.point(slot, reach) - (0, self._height(slot) + 8)
        if face := self._face(slot):
            canvas.sprite(fruit_sprite(face), at - (0, 10), 0.62 * self._extras_size)
        elif hint := self.hints[slot]:
            canvas.sprite("pie/plate", at, 0.56 * self._extras_size)
            canvas.sprite("pie/crumbs", at, 1.2 * self._extras_size)
            canvas.sprite(fruit_sprite(hint), at, 0.46 * self._extras_size)

    def _outline(self, slot: int) -> list[Vector2]:
        if slot not in self._outlines:
            middle = self.point(slot, 0)
            tip = self.point(slot, 1 - _LENGTH) - middle
            rim = [self.point(slot + step / 6, 0.985 * _LENGTH) for step in range(-3, 4)]
            self._outlines[slot] = [tip, *(tip + corner - middle for corner in rim)]
        return self._outlines[slot]

    def _bounds(self, slot: int, margin: float = 14) -> FRect:
        first, *others = (FRect(corner, (1, 1)) for corner in self._outline(slot))
        return first.unionall(others).inflate(margin, margin + 18).move(0, 9)

    def _polygon(self, slot: int, drop: float, style: str) -> str:
        corners = " ".join(f"{x:.1f},{y + drop:.1f}" for x, y in self._outline(slot))
        return f'<polygon points="{corners}" stroke-linejoin="round" {style}/>'

    def _halo(self, canvas: Canvas, slot: int) -> Picture:
        def describe() -> tuple[FRect, str]:
            rings = "".join(
                self._polygon(slot, drop, f'fill="{GOLD}" stroke="{colour}" stroke-width="{width}"')
                for colour, width in _HALO
                for drop in (17, 8, 0)
            )
            return self._bounds(slot, _HALO[0][1] + 2), rings

        return canvas.shape(("slice halo", self.count, slot), describe)

    def _gap(self, canvas: Canvas, slot: int) -> Picture:
        def describe() -> tuple[FRect, str]:
            floor = self._polygon(slot, 14, f'fill="{GOLD}" stroke="{GOLD}" stroke-width="12"')
            return self._bounds(slot), floor

        return canvas.shape(("slice gap", self.count, slot), describe)

    def _describe_slice(self, slot: int, face: str | None) -> tuple[FRect, str]:
        """One drawing serves every slot: it is turned, tipped, and stood on its cut sides."""
        edge = f'fill="none" stroke="{_CRUST_LINE}" stroke-width="5"'
        sides = "".join(self._polygon(slot, drop, edge) for drop, _ in _LAYERS)
        sides += "".join(self._polygon(slot, drop, f'fill="{fill}"') for drop, fill in _LAYERS)
        drawn = math.pi / self.count  # half the angle of a slice, as it is drawn and as it is cut
        first, last = self._bearing(slot - 0.5), self._bearing(slot + 0.5)
        cut, size = math.radians(last - first) / 2, _LENGTH * _RADIUS / _DRAWN_RADIUS
        name, pose = f"wedge/top_{self.count}", f"scale(1 {_SQUASH}) rotate({(first + last) / 2})"
        pose += f" translate({_RADIUS * (1 - _LENGTH)} 0) scale({size})"
        pose += f" scale({math.cos(cut) / math.cos(drawn)} {math.sin(cut) / math.sin(drawn)})"
        if face:
            across = _DRAWN_RADIUS * math.sin(drawn) / _UPRIGHT_HALF_WIDTH
            name = f"wedge/filling_{face}"
            pose += f" rotate(-90) scale({across} {_DRAWN_RADIUS / _UPRIGHT_LENGTH})"
            pose += f" translate(0 {_UPRIGHT_TIP})"
        top = f'<g transform="{pose}">{art.drawing(name)[1]}</g>'
        return self._bounds(slot), sides + top


def fruit_sprite(flavour: str) -> str:
    return "icon/sock" if flavour == "sock" else f"fruit/{flavour}"
