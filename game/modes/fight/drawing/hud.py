"""The row along the top: scores and the clock, or the waves of Socks and the cake's candles."""

import math

from pygame import FRect, Vector2

from game.engine.real_time import TICKS_A_SECOND
from game.engine.setup import FLAVOURS
from game.engine.teams import TEAM_NAMES
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.palette import CHERRY, CRUST, DUSK, INK, PAPER, TEAM_COLOURS
from game.kit.plate import Label
from game.kit.scoreboard import Scoreboard
from game.kit.world import World
from game.modes.fight.drawing.knockout.rounds_bar import (
    chip_width,
    draw_custard_clock,
    draw_rounds_chip,
)
from game.modes.fight.drawing.socks.siege_bar import draw_siege_bar
from game.modes.fight.play.state import MATCH_TICKS, TIE_BREAK_TICKS, FightView, Format
from game.ui.layout import centred

HURRY_SECONDS = 10

_MIDDLE = Vector2(WIDTH / 2, 100)
_CLOCK = (140, 92)
_CHIP, _CHIP_GAP = (156, 76), 10
_BELOW_CAPTION = 100
# A team's panel, outwards from its inner end.
_TEAM_SCORE, _TEAM_BADGE, _FIRST_FRUIT, _FRUIT_STEP = 58, 142, 208, 56


def seconds_left(view: FightView) -> int:
    end = MATCH_TICKS + TIE_BREAK_TICKS * bool(view.tied)
    return math.ceil((end - view.ticks) / TICKS_A_SECOND)


class Scorebar:
    def __init__(self, world: World, view: FightView, best: int) -> None:
        """`best` is the most waves that a party of this size has cleared."""
        self.scoreboard = Scoreboard(world, view.points, self._chip)
        self._world, self._best = world, best
        self._kids = [kid.id for kid in world.context.kids]
        self._chip_width = chip_width(view) if view.rounds else _CHIP[0]
        self._clock_bounce = world.spring()
        self._lowered = world.tween(_BELOW_CAPTION)
        world.each_step(self._make_way_for_caption)

    def bounce_middle(self) -> None:
        self._clock_bounce.kick(-14)

    def draw(self, canvas: Canvas, view: FightView) -> None:
        middle = self._middle
        if view.siege:
            draw_siege_bar(
                canvas, view, view.siege, self._best, middle + Vector2(0, self._clock_bounce.value)
            )
            return
        if view.rounds:
            for seat, whose in enumerate(self._world.context.seats):
                draw_rounds_chip(canvas, view, seat, whose, self.scoreboard.plate(seat))
            clock = centred(middle, _CLOCK).move(0, self._clock_bounce.value)
            draw_custard_clock(canvas, view, clock)
            return
        if view.terms.format is Format.TEAMS:
            for team in range(2):
                self._draw_team(canvas, view, team, middle)
        else:
            self._draw_chips(canvas, view)
        self._draw_clock(canvas, view, middle + Vector2(0, self._clock_bounce.value))

    @property
    def _middle(self) -> Vector2:
        return _MIDDLE + Vector2(0, self._lowered.value)

    def _chip(self, seat: int) -> FRect:
        """Half of them are on each side of the clock."""
        on_the_left = (len(self._kids) + 1) // 2
        place = seat - on_the_left + (seat >= on_the_left)
        width = self._chip_width
        across = place * (width + _CHIP_GAP) + math.copysign(1, place) * (_CHIP[0] - width) / 2
        return centred(self._middle + Vector2(across, 0), (width, _CHIP[1]))

    def _make_way_for_caption(self, dt: float) -> None:
        """In a paused replay no time passes, so it jumps."""
        wanted = _BELOW_CAPTION * self._world.context.caption.takes_room
        if self._lowered.target != wanted:
            self._lowered.to(wanted, self._world.glide(0.15) if dt else 0)

    def _draw_clock(self, canvas: Canvas, view: FightView, at: Vector2) -> None:
        seconds = seconds_left(view)
        hurry = seconds <= HURRY_SECONDS or bool(view.tied)
        canvas.panel(centred(at, _CLOCK), CHERRY if hurry else PAPER, INK if hurry else CRUST)
        canvas.text(str(seconds), at - Vector2(0, 3), 68, colour=PAPER if hurry else INK)

    def _draw_chips(self, canvas: Canvas, view: FightView) -> None:
        for seat in range(len(self._kids)):
            colour = DUSK if view.tied and seat not in view.tied else None
            self.scoreboard.draw_plate(canvas, seat, Label.FRUIT, colour=colour)
            if seat == view.hat:
                at = self.scoreboard.plate(seat).move(-44, -22).center
                canvas.sprite("fight/hat", at, 0.42, angle=-15)

    def _draw_team(self, canvas: Canvas, view: FightView, team: int, middle: Vector2) -> None:
        seats = [seat for seat, side in enumerate(view.terms.sides) if side == team]
        outwards, width = 2 * team - 1, 200 + _FRUIT_STEP * len(seats)
        bounce = min(map(self.scoreboard.bounce, seats))
        inner = middle + Vector2(outwards * (_CLOCK[0] / 2 + 16), bounce)
        area = centred(inner + Vector2(outwards * width / 2, 0), (width, _CHIP[1] + 8))
        canvas.panel(area, TEAM_COLOURS[team], INK, radius=34, rim=4)
        canvas.text(str(view.scores[seats[0]]), inner + Vector2(outwards * _TEAM_SCORE, -3), 62)
        canvas.sprite(
            f"fight/badge_{TEAM_NAMES[team]}", inner + Vector2(outwards * _TEAM_BADGE, -3), 1.15
        )
        for place, seat in enumerate(seats):
            at = inner + Vector2(outwards * (_FIRST_FRUIT + _FRUIT_STEP * place), -3)
            canvas.sprite(f"fruit/{FLAVOURS[self._kids[seat]]}", at, 0.42)
