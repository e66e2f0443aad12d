"""The row along the top of a knock-out: each kid's rounds or lids, and the custard's clock."""

import math

from pygame import FRect, Vector2

from game.engine.real_time import TICKS_A_SECOND
from game.graphics.canvas import Canvas
from game.graphics.palette import CRUST, DUSK, INK, PAPER
from game.kit.context import Seat
from game.kit.lid_plate import draw_lid_plate
from game.kit.plate import Label, draw_plate
from game.modes.fight.drawing.knockout.custard import CUSTARD
from game.modes.fight.drawing.knockout.round_change import CHANGES
from game.modes.fight.play.custard import RISES
from game.modes.fight.play.knockout import wins_needed
from game.modes.fight.play.state import FightView

_FRUIT_WIDTH, _FRUIT_MIDDLE, _MARGIN = 70, 41, 6
_PIP_STEP, _PIP_RADIUS, _STAR_SIZE = 42, 15, 0.4
_FINAL_WIDTHS = 330, 330, 222, 164  # for one to four chips on each side of the clock


def chip_width(view: FightView) -> float:
    players = len(view.points)
    if view.terms.is_final:
        return _FINAL_WIDTHS[(players - 1) // 2]
    return _FRUIT_WIDTH + _PIP_STEP * wins_needed(players) + _MARGIN


def seconds_to_custard(view: FightView) -> int:
    return math.ceil(max(0, RISES - max(0, view.round_ticks)) / TICKS_A_SECOND)


def draw_rounds_chip(canvas: Canvas, view: FightView, seat: int, whose: Seat, plate: FRect) -> None:
    """A cross marks a kid who is out, and a crown one who needs only one more round."""
    if view.terms.is_final:
        draw_lid_plate(canvas, whose, plate, view.pitchers[seat].lids, view.drivers[seat].out)
        return
    won, needed = view.points[seat], wins_needed(len(view.points))
    has_just_won = view.rounds and view.round_ticks < CHANGES and seat in view.rounds.winners[-1]
    out = view.drivers[seat].out and not has_just_won
    draw_plate(canvas, whose, plate, label=Label.FRUIT, colour=DUSK if out else None)
    for pip in range(needed):
        at = plate.left + _FRUIT_WIDTH + _PIP_STEP * (pip + 0.5), plate.centery - 2
        if pip < won:
            canvas.sprite("icon/star", at, _STAR_SIZE)
        else:
            canvas.disc(INK, at, _PIP_RADIUS)
    fruit = Vector2(plate.left + _FRUIT_MIDDLE, plate.centery)
    if out:
        canvas.sprite("icon/no", fruit + Vector2(-6, 22), 0.42)
    if won >= needed - 1:
        canvas.sprite("icon/crown", fruit + Vector2(-6, -38), 0.5, angle=-15)


def draw_custard_clock(canvas: Canvas, view: FightView, area: FRect) -> None:
    seconds, middle = seconds_to_custard(view), Vector2(area.center) - (0, 3)
    canvas.panel(area, PAPER if seconds else CUSTARD, CRUST if seconds else INK)
    if view.round_ticks < CHANGES:
        canvas.sprite("icon/flag", middle, 0.6)
    elif not seconds:
        canvas.sprite("fight/jug", middle, 0.8)
    else:
        canvas.sprite("fight/jug", middle - (33, 0), 0.55)
        canvas.text(str(seconds), middle + Vector2(28, 0), 52)
