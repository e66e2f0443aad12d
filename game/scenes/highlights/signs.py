"""What is written over a highlight: whose it is, and a picture of why."""

from enum import Enum

from pygame import FRect, Vector2

from game.catalog import MODES
from game.engine.highlights import Highlight
from game.engine.moments import Moment, Reason
from game.graphics.canvas import SAFE, WIDTH, Canvas
from game.graphics.palette import CRUST, DUSK, INK, KID_COLOURS, MINT, PAPER
from game.input.devices import Button
from game.props.effects.gala import draw_gala
from game.props.kid import draw_portrait
from game.ui.layout import TOP_LEFT, centred
from game.ui.names import display_name
from game.ui.prompt import draw_prompt
from game.ui.reasons import describe, icon_of

SIGN = FRect(0, 0, 1100, 124).move_to(midbottom=SAFE.midbottom)

_PICTURES_WIDTH, _LARGEST_PITCH, _ICON = 560, 104, 120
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
    canvas.text("GIF", (area.left + 0.85 * area.width, area.centery), 32)


def draw_title(canvas: Canvas, highlight: Highlight, rank: int) -> None:
    """`rank` is from 1."""
    setup, star, middle = highlight.record.setup, highlight.star, WIDTH // 2
    mode = MODES[setup.mode].as_played(setup.house)
    draw_gala(canvas, middle)
    canvas.sprite(f"menu/medal_{rank}", (middle - _SIDES, _ROW_Y), 2.6)
    draw_portrait(canvas, star.kid, (middle, _ROW_Y + 70), 0.9)
    canvas.sprite(f"game/{mode.id}", (middle + _SIDES, _ROW_Y), 1.2)
    canvas.panel(_NAME_PLATE, KID_COLOURS[star.kid], INK, radius=42)
    canvas.text(display_name(star), _NAME_PLATE.center, 64, width=_NAME_PLATE.width - 60)


def draw_reason(canvas: Canvas, highlight: Highlight) -> None:
    moment = highlight.moment
    pictures = _pictures_of(moment)
    pitch = min(_LARGEST_PITCH, _PICTURES_WIDTH // len(pictures))
    canvas.panel(SIGN, KID_COLOURS[highlight.star.kid], INK, radius=42)
    for place, sprite in enumerate(pictures):
        at = Vector2(SIGN.left + 34 + pitch * (place + 0.5), SIGN.centery - 2)
        if sprite:
            canvas.sprite(sprite, at, round(min(_LARGEST_PITCH, 1.5 * pitch) / _ICON, 1))
        else:
            canvas.disc(CRUST, at, 0.3 * pitch)
            canvas.disc(DUSK, at, 0.3 * pitch - 4)
    left = SIGN.left + 54 + pitch * len(pictures)
    room = FRect(left, SIGN.top + 6, SIGN.right - 30 - left, SIGN.height - 16)
    canvas.text(describe(moment), room.center, 64, width=room.width, lines=2, height=room.height)


def _pictures_of(moment: Moment) -> list[str | None]:
    """One for each face that was hit; or for a chance, each way that it could have gone."""
    icon, chance = icon_of(moment.reason), moment.chance
    if moment.reason is Reason.MANY_SPLATS:
        return [icon] * len(moment.victims)
    if chance is None:
        return [icon]
    ways = min(_MOST_PICTURES, chance.denominator)
    likely = max(1, round(chance * ways))
    risked = icon_of(Reason.SPLAT) if moment.reason is Reason.ESCAPE else icon
    others: list[str | None] = [None] * (ways - likely)
    if moment.reason is Reason.ESCAPE:
        others[-1] = "icon/yes"
    return [*others[: len(others) // 2], *[risked] * likely, *others[len(others) // 2 :]]
