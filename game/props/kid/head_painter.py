"""Puts a head together from its layers: a drawn one, or a photo with a patch for each pose."""

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas, Stretch, scaled
from game.graphics.layer import Layer
from game.graphics.picture import Picture
from game.props.cream import FaceCream
from game.props.kid import photo_poses
from game.props.kid.cut_outs import CutOut
from game.props.kid.expressions import MIRRORED, OPEN_EYES, SHUT_EYES
from game.props.kid.face import Features
from game.props.kid.figure import Figure

_TIARA = "kids/gags/crown"  # a hat leaves no room for it
_IRIS_REACH = Vector2(15, 11)
_KNITTED_FROM = 12  # degrees of slant
_EYEBALL_ROOM = FRect(-158, -104, 316, 164)  # for two that pop out, at either tilt
_FULL_CHEEKS = {"chew": (1,), "~chew": (-1,), "gulp": (-1, 1)}
_CREAM_ON_PHOTO, _CREAM_SIZE = Vector2(0, -14), 0.77  # it leaves the hair and the mouth in sight


def painter_for(figure: Figure) -> type["HeadPainter"]:
    return PhotoPainter if figure.photo else HeadPainter


class HeadPainter:
    """Paints one set of features on a sheet whose (0, 0) is the middle of the face."""

    def __init__(
        self,
        figure: Figure,
        size: float,
        features: Features,
        cream: FaceCream,
        eyeballs: Layer,
    ) -> None:
        self._figure, self._size, self._features = figure, size, features
        self._cream, self._eyeballs = cream, eyeballs
        self._proportions = figure.proportions
        self._turn = Vector2(features.turn)
        self._eyes = tuple(zip((-1, 1), features.eyes, strict=True))

    def paint(self, sheet: Canvas) -> None:
        self._sheet = sheet
        # Before anything is on the sheet, so that a graphics card need not come back to it.
        self._balls = self._open_eyes()
        features, figure = self._features, self._figure
        self._paint_skin()
        if not features.pop:
            self._paint_features()
        self._paint_cream()
        if features.creamy or figure.photo:
            self._put(figure["fruit"], Vector2())
        if figure.hat:
            self._put(figure.hat, figure.hat_place)
        if features.pop:
            self._paint_features()
        for prop in features.worn:
            if figure.hat and prop.sprite == _TIARA:
                continue
            at = self._turn + self._proportions.fitted(prop.x, prop.y)
            self._put(prop.sprite, at, prop.stretch, prop.angle)

    def _placed(self, point: Vector2) -> Vector2:
        return point.rotate(self._features.tilt) * self._size

    def _put(self, name: str, at: Vector2, stretch: Stretch = 1, angle: float = 0) -> None:
        angle += self._features.tilt
        self._sheet.sprite(name, self._placed(at), self._size, stretch=stretch, angle=angle)

    def _paint_skin(self) -> None:
        features, figure = self._features, self._figure
        self._put(figure["head"], Vector2())
        if features.green:
            self._sheet.sprite(figure["queasy"], (0, 0), self._size, alpha=features.green)
        else:
            for side in _FULL_CHEEKS.get(features.mouth, ()):
                self._put(figure["cheek"], Vector2(), (side, 1))
        self._put(figure["nose"], self._turn * 1.4)

    def _paint_cream(self) -> None:
        self._cream.draw(self._sheet, (0, 0), self._size * self._proportions.cream)

    def _paint_features(self) -> None:
        features, turn = self._features, self._turn
        mouth = features.mouth.removeprefix(MIRRORED)
        facing = 1 if mouth == features.mouth else -1
        wide, high = self._proportions.mouth_stretch
        at = Vector2(turn.x, turn.y / 2) + self._proportions.mouth
        self._put(self._figure.mouth(mouth), at, (facing * wide, high))
        self._paint_eyes()
        if self._figure.eyewear:
            self._put(self._figure.eyewear, turn)
        self._paint_brows()

    def _paint_eyes(self) -> None:
        turn = self._turn
        if self._balls:
            self._sheet.stamp(self._balls, self._placed(turn))
        for side, eye in self._eyes:
            self._paint_eye(eye, side, self._eye_place(side) + turn)

    def _paint_brows(self) -> None:
        features, turn = self._features, self._turn
        brow = "knitted" if abs(features.slant) >= _KNITTED_FROM else "arched"
        for side, lift in zip((-1, 1), features.brows, strict=True):
            x, y = self._proportions.brow
            at = Vector2(side * x, y - lift * self._proportions.brow_reach) + turn
            self._put(self._figure[f"brow_{brow}"], at, (-side, 1), side * features.slant)

    def _paint_eye(self, eye: str, side: int, at: Vector2) -> None:
        if self._features.creamy and self._features.pop and eye in SHUT_EYES:
            self._put("kids/eyes/smooth_cream", at)
        self._put(self._eye_sprite(eye), at, self._eye_stretch(eye, side))

    def _eye_sprite(self, eye: str) -> str:
        return self._figure.eyes + eye

    def _eye_stretch(self, eye: str, side: int) -> tuple[float, float]:
        pop, (wide, high) = self._features.pop or 1, self._proportions.eye_stretch
        if eye == "wide":  # a fright is as funny at any age
            wide = high = wide**0.5
        return -side * pop * wide, pop * high

    def _eye_place(self, side: int) -> Vector2:
        x, y = self._proportions.eye
        return Vector2(side * x, y)

    def _open_eyes(self) -> Picture | None:
        """On a layer of their own, where the whites cut the irises to the lids."""
        features = self._features
        if not any(eye in OPEN_EYES for eye in features.eyes):
            return None
        pupils = features.gaze, features.squint, features.iris
        look = features.eyes, features.pop, features.tilt, pupils, self._size
        room = scaled(_EYEBALL_ROOM, self._size)
        return self._eyeballs.picture(self._sheet, look, room, self._paint_eyeballs)

    def _paint_eyeballs(self, sheet: Canvas) -> None:
        size, features = self._size, self._features
        for side, eye in self._eyes:
            if eye in OPEN_EYES:
                at, white = self._placed(self._eye_place(side)), self._eye_sprite(f"{eye}_white")
                sheet.sprite(
                    white, at, size, stretch=self._eye_stretch(eye, side), angle=features.tilt
                )
                gaze = Vector2(features.gaze) - (side * (0.2 + features.squint), 0)
                iris = at + _IRIS_REACH.elementwise() * gaze * size * self._proportions.iris
                sheet.ink(self._figure["iris"], iris, size, features.iris * self._proportions.iris)


class PhotoPainter(HeadPainter):
    """A photo acts with its own features, but for googly eyes just before the pie."""

    def _paint_skin(self) -> None:
        features = self._features
        self._turn = Vector2()  # a photo cannot turn
        self._put(self._figure["head"], Vector2())
        self._lay(*photo_poses.skin_poses(features))
        if not features.creamy:
            self._lay(*photo_poses.eye_poses(features))
        if features.green:
            self._sheet.sprite("people/queasy_photo", (0, 0), self._size, alpha=features.green)

    def _paint_cream(self) -> None:
        if self._features.creamy:
            self._cream.draw(self._sheet, _CREAM_ON_PHOTO * self._size, _CREAM_SIZE * self._size)
        else:
            super()._paint_cream()

    def _paint_features(self) -> None:
        features = self._features
        if self._is_googly:
            self._paint_eyes()
        elif features.creamy and features.pop:
            self._lay(*photo_poses.eye_poses(features))

    def _open_eyes(self) -> Picture | None:
        return super()._open_eyes() if self._is_googly else None

    @property
    def _cut_out(self) -> CutOut:
        assert self._figure.photo
        return self._figure.photo

    @property
    def _is_googly(self) -> bool:
        return photo_poses.is_googly(self._features, self._cut_out.parts)

    def _lay(self, *poses: str) -> None:
        """A head lacks those that would change nothing."""
        for part in filter(None, map(self._cut_out.parts.get, poses)):
            self._put(part, Vector2())
