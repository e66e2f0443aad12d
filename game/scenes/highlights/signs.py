"""What is written over a highlight: whose it is, and a picture of why."""

from enum import Enum

from pygame import FRect

from game.catalog import MODES
from game.engine.highlights import Highlight
from game.engine.moments import Moment, Reason
from game.graphics.canvas import SAFE, WIDTH, Canvas
from game.graphics.palette import DUSK, INK, KID_COLOURS, MINT, PAPER
from game.input.devices import Button
from game.props.effects.gala import draw_gala
from game.props.kid import draw_portrait
from game.ui.layout import TOP_LEFT, centred
from game.ui.names import display_name
from game.ui.prompt import draw_prompt
from game.ui.reasons import describe, icon_of

_SIGN_HEIGHT, _PADDING, _WORDS_WIDTH = 132, 36, 560
_PICTURES_WIDTH, _LARGEST_PITCH, _ICON = 800, 116, 120
_DOT_PITCH, _DOT_RADIUS = 40, 12
_MOST_PICTURES = 13
_SIDES = 560  # of the title card's medal and emblem, from the middle
_ROW_Y, _NAME_PLATE = 500, centred((WIDTH / 2, 880), (760, 110))


class Progress(Enum):
    """Of saving, with its icon."""

    UNSAVED = "camera"
    SAVING = "timer"
    SAVED = "yes"


def draw_save_sign(canvas: Canvas, button: Button, progress: Progress) -> None:
    area = TOP_LEFT
    canvas.panel(area, PAPER if progress is Progress.UNSAVED else MINT, INK, radius=area.height / 2)
    at = area.left + 0.28 * area.width, area.centery
    if progress is Progress.UNSAVED:
        draw_prompt(canvas, button, at, 0.66)
    else:
        canvas.sprite(f"icon/{progress.value}", at, 0.5)
    canvas.sprite("icon/camera", (area.left + 0.63 * area.width, area.centery), 0.5)
    canvas.text("GIF", (area.left + 0.85 * area.width, area.centery), 32, width=64)


def draw_title(canvas: Canvas, highlight: Highlight, rank: int) -> None:
    """`rank` is from 1."""
    setup, star, middle = highlight.record.setup, highlight.star, WIDTH // 2
    mode = MODES[setup.mode].variant_for(setup.house)
    draw_gala(canvas, middle)
    canvas.sprite(f"menu/medal_{rank}", (middle - _SIDES, _ROW_Y), 2.6)
    draw_portrait(canvas, star, (middle, _ROW_Y + 70), 0.9)
    canvas.sprite(f"game/{mode.id}", (middle + _SIDES, _ROW_Y), 1.2)
    canvas.panel(_NAME_PLATE, KID_COLOURS[star.kid], INK, radius=42)
    canvas.text(display_name(star), _NAME_PLATE.center, 64, width=_NAME_PLATE.width - 60)


def draw_reason(canvas: Canvas, highlight: Highlight) -> None:
    moment = highlight.moment
    pictures = _pictures_of(moment)
    icons = len(pictures) - pictures.count(None)
    dots_width = _DOT_PITCH * pictures.count(None)
    pitch = min(_LARGEST_PITCH, (_PICTURES_WIDTH - dots_width) // icons)
    width = 2 * _PADDING + dots_width + pitch * icons + _WORDS_WIDTH
    sign = FRect(0, 0, width, _SIGN_HEIGHT).move_to(midbottom=SAFE.midbottom)
    canvas.panel(sign, INK, KID_COLOURS[highlight.star.kid], radius=_SIGN_HEIGHT / 2)
    left, y = sign.left + _PADDING, sign.centery - 2
    for sprite in pictures:
        if sprite:
            canvas.sprite(sprite, (left + pitch / 2, y), round(0.9 * pitch / _ICON, 1))
        else:
            canvas.disc(DUSK, (left + _DOT_PITCH / 2, y), _DOT_RADIUS)
        left += pitch if sprite else _DOT_PITCH
    at, room = (left + _WORDS_WIDTH / 2, y), _WORDS_WIDTH - _PADDING
    canvas.text(describe(moment), at, 60, colour=PAPER, width=room, lines=2, height=0.85 * sign.h)


def _pictures_of(moment: Moment) -> list[str | None]:
    """One for each face that was hit; or for a chance, each way that it could have gone."""
    icon, chance = icon_of(moment.reason), moment.chance
    if moment.reason is Reason.MANY_SPLATS:
        return [icon] * len(moment.victims)
    if chance is None:
        return [icon]
    ways = min(_MOST_PICTURES, chance.denominator)
    likely = max(1, round(chance * ways))
    others: list[str | None] = [None] * (ways - likely)
    if moment.reason is Reason.ESCAPE:
        return [*[icon_of(Reason.SPLAT)] * likely, *others[1:], "icon/yes"]
    return [*others, *[icon] * likely]
