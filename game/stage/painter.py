"""Turns pieces into pixels, at the map's own size. Needs no window, and may run on a thread."""

import io
import math
from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect, Surface

from game.engine.phrase import Phrase
from game.stage.limits import StageError, about, quoted
from game.stage.pieces import UNTINTED, Image, Look, Pair, Piece, Tint, Words
from game.stage.sources import image_bytes
from game.stage.tiled.headers import DAMAGED
from game.system.paths import FONT

_PIXEL_ART_ZOOM = 3
_BAND_ROWS = 128


class Painter:
    """Holds decoded images, so keep one only while painting. Alpha is premultiplied."""

    def __init__(self) -> None:
        self._images: dict[Image, Surface] = {}
        self._looks: dict[Look, Surface] = {}

    def paint(self, target: Surface, pieces: Iterable[Piece], corner: Pair = (0, 0)) -> None:
        """`corner` is the point of the map at the target's top left."""
        for piece in pieces:
            picture = self.picture(piece.look)
            # Halves round up, as in Tiled, and not to the even number.
            x = math.floor(piece.centre[0] - picture.width / 2 - corner[0] + 0.5)
            y = math.floor(piece.centre[1] - picture.height / 2 - corner[1] + 0.5)
            blend = pygame.BLEND_PREMULTIPLIED if _has_alpha(picture) else 0
            for band in bands(picture):
                target.blit(picture, (x, y + band.top), band, blend)

    def picture(self, look: Look) -> Surface:
        if look not in self._looks:
            self._looks[look] = self._drawn(look)
        return self._looks[look]

    def _drawn(self, look: Look) -> Surface:
        size = max(1, round(look.size[0])), max(1, round(look.size[1]))
        if isinstance(look.source, Words):
            picture = _written(look.source, size)
        else:
            picture = self._image(look.source.image).subsurface(look.source.area)
        if picture.size != size:
            picture = _stretched(picture, size)
        if any(look.mirror):
            picture = pygame.transform.flip(picture, *look.mirror)
        if look.tint != UNTINTED:
            picture = _tinted(picture, look.tint)
        return _turned(picture, look.angle) if look.angle else picture

    def _image(self, image: Image) -> Surface:
        if image not in self._images:
            with about(Phrase("image {name}", name=quoted(image.file.name))):
                self._images[image] = _decoded(image)
        return self._images[image]


def sheet(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def bands(picture: Surface) -> Iterator[Rect]:
    """To work on a large picture in turns: pygame holds up the frame while it blits or fills."""
    for top in range(0, picture.height, _BAND_ROWS):
        yield Rect(0, top, picture.width, _BAND_ROWS)


def with_alpha(picture: Surface) -> Surface:
    if _has_alpha(picture):
        return picture
    copy = sheet(picture.size)
    copy.blit(picture, (0, 0))
    return copy


def resized(picture: Surface, size: tuple[int, int]) -> Surface:
    """To the screen's scale. Pixel art, which is enlarged many times, stays crisp."""
    if picture.size == size:
        return picture
    steps = min(size[0] // picture.width, size[1] // picture.height)
    if steps >= _PIXEL_ART_ZOOM:
        picture = pygame.transform.scale_by(picture, steps)
    return pygame.transform.smoothscale(picture, size)


def _stretched(picture: Surface, size: tuple[int, int]) -> Surface:
    """Smooth scaling shifts what it enlarges, so this overshoots in whole steps and shrinks."""
    within = min(size[0], picture.width), min(size[1], picture.height)
    picture = pygame.transform.smoothscale(with_alpha(picture), within)
    steps = math.ceil(size[0] / picture.width), math.ceil(size[1] / picture.height)
    enlarged = pygame.transform.scale_by(picture, steps)
    return pygame.transform.smoothscale(enlarged, size)


def _has_alpha(picture: Surface) -> bool:
    return bool(picture.get_masks()[3])


def _decoded(image: Image) -> Surface:
    try:
        loaded = pygame.image.load(io.BytesIO(image_bytes(image.file)))
    except pygame.error as error:
        raise StageError(DAMAGED) from error
    if loaded.size != image.size:
        raise StageError(DAMAGED)
    if loaded.get_bitsize() == 24 and not (loaded.get_colorkey() or image.clear_colour):
        return loaded
    picture = loaded.convert(sheet((1, 1)))
    if image.clear_colour:
        keyed = pygame.mask.from_threshold(picture, image.clear_colour, (1, 1, 1, 255))
        keyed.to_surface(picture, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return picture.premul_alpha()


def _tinted(picture: Surface, tint: Tint) -> Surface:
    *colour, alpha = tint
    veil = sheet(picture.size)
    veil.fill([round(255 * alpha * share) for share in (*colour, 1)])
    veil.blit(with_alpha(picture), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


def _turned(picture: Surface, angle: float) -> Surface:
    quarters = 90 * round(angle / 90)  # these are exact, and leave less for rotozoom to shift
    picture, angle = pygame.transform.rotate(picture, -quarters), angle - quarters
    if not angle:
        return picture
    # A clear border gives the edges something to blend with.
    padded = sheet((picture.width + 4, picture.height + 4))
    padded.blit(with_alpha(picture), (2, 2), special_flags=pygame.BLEND_PREMULTIPLIED)
    return pygame.transform.rotozoom(padded, -angle, 1)


def _written(words: Words, size: tuple[int, int]) -> Surface:
    pygame.font.init()
    font = pygame.font.Font(FONT, words.height)
    font.align = (pygame.FONT_LEFT, pygame.FONT_CENTER, pygame.FONT_RIGHT)[int(2 * words.align[0])]
    page = sheet(size)
    try:
        lines = font.render(words.text, True, words.colour, wraplength=size[0] * words.wrap)
    except pygame.error as error:
        raise StageError(
            Phrase("the text {text} cannot be drawn. Retype it.", text=quoted(words.text))
        ) from error
    spare = Rect(0, 0, size[0] - lines.width, size[1] - lines.height)
    page.blit(lines, (spare.width * words.align[0], spare.height * words.align[1]))
    return page.premul_alpha()
