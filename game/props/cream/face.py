"""All the cream on one face."""

from itertools import takewhile

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas, Point, scaled
from game.graphics.layer import Layer
from game.graphics.picture import Picture
from game.props.cream.marks import Mark, Speck, Splat, Suds
from game.props.cream.recipe import whip_up
from game.props.cream.sprites import Topping

BOUNDS = FRect(-340, -400, 680, 550)  # the cream stays inside, in face space
_MOST_SPLATS = 10  # older ones are buried, and forgotten
_MOST_SPECKS = 5
_HEAD, _HEAD_RADII = Vector2(0, -60), Vector2(170, 165)


class FaceCream:
    def __init__(self) -> None:
        self.splats = 0  # since the last wipe; a sponge leaves none
        self.hits = 0  # ever, with cream or a sponge
        self.revision = 0  # changes whenever the picture does
        self._marks: list[Mark] = []
        self._layer = Layer()
        self._baked: list[Mark] = []

    @property
    def moving(self) -> bool:
        return any(mark.moving for mark in self._marks)

    def splat(
        self,
        seed: int,
        topping: Topping = Topping.CHERRY,
        sponge: bool = False,
        gravity: float = 1.0,
    ) -> None:
        self.hits += 1
        for suds in [mark for mark in self._marks if isinstance(mark, Suds)]:
            self._forget(suds)
        if sponge:
            self._marks.append(Suds(seed))
        else:
            self._marks.append(Splat(whip_up(seed, Topping(topping), self.splats), gravity))
            self.splats += 1
            splats = [mark for mark in self._marks if isinstance(mark, Splat)]
            if len(splats) > _MOST_SPLATS:
                self._forget(splats[0])
        self.revision += 1

    def speck(self, face_point: Point) -> None:
        """It sticks in the hair nearest to the point, well clear of the eyes and the mouth."""
        if sum(isinstance(mark, Speck) for mark in self._marks) < _MOST_SPECKS:
            away = Vector2(face_point) - _HEAD
            away.y = min(away.y, -0.4 * abs(away.x), -1)
            self._marks.append(Speck(_HEAD + away.normalize().elementwise() * _HEAD_RADII))
            self.revision += 1

    def garnish(self, sprite: str, face_point: Point) -> None:
        """One piece, just where it is put."""
        self._marks.append(Speck(Vector2(face_point), sprite))
        self.revision += 1

    def wipe(self) -> None:
        self._marks, self._baked, self._layer = [], [], Layer()
        self.splats = 0
        self.revision += 1

    def undo(self) -> None:
        """Takes back the last hit, so that it can be shown again."""
        hits = [mark for mark in self._marks if not isinstance(mark, Speck)]
        if hits:
            self._marks.remove(hits[-1])
            self.splats -= isinstance(hits[-1], Splat)
            self.revision += 1

    def update(self, dt: float) -> None:
        for mark in self._marks:
            if mark.moving and mark.update(dt):
                self.revision += 1

    def draw(self, canvas: Canvas, at: Point, size: float) -> None:
        """`at` is the middle of the face."""
        still = list(takewhile(lambda mark: not mark.moving, self._marks))
        if not any(isinstance(mark, Splat) for mark in still):
            still = []  # a few specks are cheaper without a sheet
        if still:
            canvas.stamp(self._bake(canvas, still, size), at)
        for mark in self._marks[len(still) :]:
            canvas.sprites(mark.stamps(canvas.detail), at, size)

    def _forget(self, mark: Mark) -> None:
        """For what can no longer be seen: it is not worth baking the sheet again."""
        self._marks.remove(mark)
        if mark in self._baked:
            self._baked.remove(mark)

    def _bake(self, canvas: Canvas, marks: list[Mark], size: float) -> Picture:
        """Set cream is one picture, so that ten splats cost no more to draw than one."""
        picture = self._layer.find(canvas, size)
        if picture and self._baked == marks:
            return picture
        adding = picture is not None and self._baked == marks[: len(self._baked)]
        new = marks[len(self._baked) :] if adding else marks

        def paint(sheet: Canvas) -> None:
            for mark in new:
                sheet.sprites(mark.stamps(sheet.detail), size=size)
            self._baked = marks

        if adding:
            return self._layer.paint_over(canvas, size, paint)
        return self._layer.paint(canvas, size, scaled(BOUNDS, size), paint)
