"""What is written and marked around the linked toys."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from game.engine.rules import Move
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.palette import CHERRY, CRUST, DUSK, GOLD, INK, PAPER
from game.modes.chain.lineup import Lineup
from game.modes.chain.rules import ChainView
from game.props.cream import Topping
from game.props.kid.counter import draw_counter
from game.props.toy.toy import LAMPS, lamp_sprite
from game.shows.context import ShowContext
from game.shows.nameplate import draw_nameplate
from game.system.language import _, percent

_METER_Y = 996
_TOPPINGS_LEFT = 1368


class Hud:
    def __init__(self, context: ShowContext, lineup: Lineup) -> None:
        self._context = context
        self._toys = lineup.toys

    def area(self, move: Move) -> FRect:
        """Where a heckler's choice is."""
        assert move.amount is not None
        if move.verb == "topping":
            return FRect(_TOPPINGS_LEFT + 116 * move.amount, _METER_Y - 42, 106, 84)
        toy = self._toys[move.amount]
        return FRect(toy.at((-250, -280)), Vector2(500, 520) * toy.size)

    def draw(
        self, canvas: Canvas, view: ChainView, aims: Mapping[int, Move | None], clicked: set[int]
    ) -> None:
        heckling = view.house.hecklers and bool(view.out) and not view.over
        self._draw_meter(canvas, view, 716 if heckling else WIDTH / 2)
        for seat in range(len(self._toys)):
            self._draw_status(canvas, view, seat, seat in aims, seat in clicked)
        if heckling:
            self._draw_heckles(canvas, view, aims)

    def _draw_meter(self, canvas: Canvas, view: ChainView, centre: float) -> None:
        clicks = max(self._toys[seat].clicks for seat in view.standing)
        width = 1240 if view.house.odds else 1060
        left = centre - width / 2
        canvas.panel(FRect(left, _METER_Y - 38, width, 76), radius=38)
        canvas.text(_("Clicks so far"), (left + 160, _METER_Y), 36, width=270)
        canvas.text(str(clicks), (left + 336, _METER_Y - 2), 54)
        for lamp in range(LAMPS):
            at = Vector2(left + 408 + 54 * lamp, _METER_Y)
            if lamp < clicks:
                canvas.sprite(lamp_sprite(lamp), at)
            else:
                canvas.panel(FRect(at - (12, 12), (24, 24)), DUSK, CRUST, rim=3)
        if view.house.odds and not view.over:
            risk = percent(max(map(view.risk, view.standing)))
            canvas.sprite("toy/splat", (left + 1076, _METER_Y), 0.6)
            canvas.text(risk, (left + 1164, _METER_Y), 42, colour=CHERRY, width=116)

    def _draw_status(
        self, canvas: Canvas, view: ChainView, seat: int, wanted: bool, clicked: bool
    ) -> None:
        toy, button = self._toys[seat], self._context.seats[seat].button
        plate = toy.at((0, 414))
        draw_nameplate(canvas, self._context.seats[seat], plate, round(150 + 110 * toy.size))
        size = round(0.4 + 0.65 * toy.size, 2)  # of a prompt on the case, between the fists
        at = plate - (0, 26 + 50 * size)
        if seat not in view.standing and not toy.masked:  # the encore puts a mask back
            canvas.panel(FRect(at - (92, 32), (184, 64)), INK, PAPER, rim=4)
            canvas.sprite("toy/cross", at - (60, 0), 0.62)
            canvas.text(_("Out"), at + Vector2(24, 0), 40, colour=PAPER, width=116)
            if view.right_guesses[seat]:
                stars = toy.at((230, -250))
                canvas.sprite("toy/star", stars - (26, 0), 0.8)
                count = str(view.right_guesses[seat])
                canvas.text(count, stars + Vector2(22, 0), 48, colour=PAPER, outline=INK)
            if wanted and button:
                self._context.prompt(canvas, seat, toy.cream + Vector2(-16, 30 * toy.size), 0.6)
            return
        if clicked:
            canvas.sprite("toy/tick", at, round(1.3 * size, 2))
        elif wanted:
            self._context.prompt(canvas, seat, at, size)
        for free in range(view.free[seat]):
            canvas.sprite("toy/dive", toy.lamp(LAMPS - free), round(0.3 + 0.5 * toy.size, 2))

    def _draw_heckles(
        self, canvas: Canvas, view: ChainView, aims: Mapping[int, Move | None]
    ) -> None:
        for topping in Topping:
            area, chosen = self.area(Move(0, "topping", topping)), topping == view.topping
            canvas.panel(area, GOLD if chosen else PAPER, INK if chosen else CRUST)
            canvas.sprite(topping.sprite, area.center, 0.8)
            if chosen:
                canvas.sprite("toy/tick", area.bottomright - Vector2(12, 12), 0.5)
        for victim in view.standing:
            guessers = [seat for seat, guess in enumerate(view.guesses) if guess == victim]
            self._draw_counters(
                canvas, guessers, self._toys[victim].at((-190, -210)), pointing=False
            )
        cursors: dict[tuple[float, float], list[int]] = {}
        for seat, aim in aims.items():
            if aim and aim.verb != "crank" and self._context.seats[seat].button:
                cursors.setdefault(self.area(aim).midtop, []).append(seat)
        for top, seats in cursors.items():
            self._draw_counters(canvas, seats, Vector2(top) - (0, 22), pointing=True)

    def _draw_counters(self, canvas: Canvas, seats: list[int], at: Vector2, pointing: bool) -> None:
        if pointing:
            canvas.sprite("toy/chevron", at + Vector2(0, 38), 0.7, angle=90)
        for index, seat in enumerate(seats):
            spot = at + Vector2(34 * (index - (len(seats) - 1) / 2), 0)
            draw_counter(canvas, self._context.kids[seat].id, spot)
