"""Makes the file of a head that was taken, ready to act. All of it is for another thread."""

import logging
from pathlib import Path

from PIL import Image

from game.photos.acting import parts_of
from game.photos.head import AREA, EYES, SIZE, Head
from game.photos.reading import as_png, with_points
from game.storage import head_file
from game.storage.photos import OLD_CUT_OUT, Photos

_CROWN_WIDTH = 120  # of the hair on which a hat sits; a tuft or a bun's tip is narrower

_log = logging.getLogger(__name__)


def give_poses(photos: Photos, old: Path) -> None:
    """To a cut-out of an earlier release. If that fails, the next launch tries again."""
    left, top, width, height = OLD_CUT_OUT
    picture = Image.new("RGBA", SIZE)
    try:
        with Image.open(old, formats=["PNG"]) as cut_out:
            pixels = cut_out.convert("RGBA").resize((width, height))
        picture.paste(pixels, (left - AREA[0], top - AREA[1]))
        photos.add_poses(old, packed(with_points(Head(picture, picture)), oval=False))
    except (OSError, ValueError, SyntaxError) as error:  # the last is Pillow's, for a bad PNG
        _log.warning("cannot give a cut-out its poses: %s", type(error).__name__)


def packed(head: Head, oval: bool) -> bytes:
    picture = head.oval if oval else head.whole
    places, pngs = {}, {}
    for name, part, (x, y) in parts_of(picture, head.points):
        if box := part.getbbox():
            left, top, right, bottom = box
            places[name] = AREA[0] + x + left, AREA[1] + y + top, right - left, bottom - top
            pngs[name] = as_png(_without_hidden_colours(part.crop(box)))
    return head_file.pack(head_file.Contents(places, _top_of_hair(picture) + AREA[1]), pngs)


def _without_hidden_colours(part: Image.Image) -> Image.Image:
    """Or clear pixels would keep what lay round the head, such as a neighbour's face."""
    return part.convert("RGBa").convert("RGBA")


def _top_of_hair(head: Image.Image) -> int:
    rows = head.getchannel("A").resize((1, head.height), Image.Resampling.BOX).tobytes()
    wide = (y for y, level in enumerate(rows) if level / 255 * head.width >= _CROWN_WIDTH)
    return next(wide, EYES[0][1])
