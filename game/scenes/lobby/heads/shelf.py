"""The shelf: the photo that the heads pop out of, and the place of each."""

from collections.abc import Container

from pygame import FRect, Vector2
from pygame.math import clamp, lerp

from game.audio.output import Audio, Effect
from game.graphics.canvas import SAFE, Canvas
from game.graphics.motion import smooth
from game.graphics.palette import CRUST, DUSK, INK
from game.photos.head import EYES, Head
from game.photos.reading import Photo
from game.scenes.files.framed_photo import FramedPhoto
from game.scenes.lobby.heads.loose_head import LooseHead
from game.system.language import _
from game.system.threads import Worker
from game.ui.layout import centred, spread

PHOTO_CARD = FRect(1584, 166, 240, 250)

_MOST_HEADS = 16  # a crowd's twelve, and a few by hand
_BOARD = FRect(SAFE.left, 166, 1468, 250)
_PLANK = FRect(_BOARD.left - 12, 384, _BOARD.width + 24, 32)
_LARGEST, _WIDEST_PLACE = 0.38, 260
_HEAD_WIDTH, _CHIN, _EYES_ABOVE = 420, 215, 36  # in face space
_SHOWN = centred((960, 730), (960, 580))  # the photo, until the heads are out
_THUMBNAIL = centred((PHOTO_CARD.centerx, PHOTO_CARD.top + 78), (180, 100))
_FIRST_POP, _POPPING, _PUTTING_AWAY = 0.5, 0.35, 0.45  # seconds


class Shelf:
    def __init__(self, photo: Photo, audio: Audio) -> None:
        self.heads: list[LooseHead] = []
        self._large, self._small = FramedPhoto(photo, _SHOWN), FramedPhoto(photo, _THUMBNAIL)
        self._audio = audio
        self._worker = Worker("shelf")
        self._put_away_in = _FIRST_POP + _POPPING + _PUTTING_AWAY if photo.heads else -_PUTTING_AWAY
        for number, head in enumerate(photo.heads):
            self.add(head, _FIRST_POP + _POPPING * number / len(photo.heads))

    @property
    def has_room(self) -> bool:
        return len(self.heads) < _MOST_HEADS

    def add(self, head: Head, after: float = _FIRST_POP) -> None:
        self.heads.append(loose := LooseHead(head, self._worker))
        if head.place:
            left, right = map(self._large.place_of, head.place.eyes)
            size = left.distance_to(right) / (EYES[1][0] - EYES[0][0])
            loose.pop_out((left + right) / 2 + (0, _EYES_ABOVE * size), size, after)
        else:
            loose.pop_out(Vector2(_THUMBNAIL.center), 0.1, after)

    def areas(self) -> dict[LooseHead, FRect]:
        """A head that is taken keeps its place, so that the others stay where they were seen."""
        pitch = min(_WIDEST_PLACE, (_BOARD.width - 20) / max(1, len(self.heads)))
        middles = spread(_BOARD.center, len(self.heads), pitch)
        size = pitch, _BOARD.height
        return {head: centred(at, size) for head, at in zip(self.heads, middles, strict=True)}

    def update(self, dt: float, taken: Container[LooseHead]) -> None:
        self._put_away_in -= dt
        for number, (head, area) in enumerate(self.areas().items()):
            if head not in taken:
                size = min(_LARGEST, round(area.width / _HEAD_WIDTH, 2))
                head.put(Vector2(area.centerx, _PLANK.top - _CHIN * size), size)
            was_waiting = head.waiting
            head.update(dt)
            if was_waiting and not head.waiting:
                self._audio.play(Effect.POP, step=number)

    def draw(self, canvas: Canvas) -> None:
        """Without the heads, which may be anywhere."""
        canvas.panel(_BOARD, DUSK)
        canvas.panel(_PLANK, CRUST, INK, radius=14, rim=4)
        canvas.panel(PHOTO_CARD)
        words = centred((PHOTO_CARD.centerx, PHOTO_CARD.bottom - 58), (216, 96))
        label = _("Add a face, or make a wall")
        canvas.text(label, words.center, 32, width=words.width, lines=3, height=words.height)

    def draw_photo(self, canvas: Canvas, calm: bool) -> None:
        away = smooth(clamp(-self._put_away_in / _PUTTING_AWAY, 0, 1))
        large, small = self._large, self._small
        if not away:
            large.draw(canvas)
            small.picture(canvas)  # so that it is ready
        elif away == 1 or calm:
            small.draw(canvas)
        elif picture := large.picture(canvas):
            at = Vector2(large.area.center).lerp(small.area.center, away)
            canvas.stamp(picture, at, stretch=lerp(1, small.zoom / large.zoom, away))
