"""What is written and marked around the linked toys."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Vector2

from game.engine.rules import Move
from game.graphics.canvas import Canvas, scaled
from game.graphics.palette import INK, PAPER
from game.kit.context import ShowContext
from game.kit.lineup import Spot
from game.kit.plate import NAME_HEIGHT, plate_at
from game.modes.chain.hud import topping_area
from game.modes.chain.rules import ChainView
from game.props.effects.sprinkles import SPRINKLE_SECONDS, draw_sprinkles
from game.props.kid.counter import draw_counter
from game.props.toy.toy import LAMPS, Toy
from game.stage import Place
from game.system.language import _
from game.ui.layout import centred, spread

# From the middle of a toy's mask, at size 1.
_TOY_AREA = FRect(-250, -280, 500, 520)
_NAME, _GUESSES, _CURSOR, _STARS = (0, 414), (-190, -210), (270, -170), (230, -250)
_OUT_SIGN = 184, 64
_COUNTER_PITCH = 34
_ON_TOPPING = Vector2(-34, 22)  # a cursor's counter, from the top of the card


def heckling(view: ChainView) -> bool:
    return view.hecklers and bool(view.out) and not view.over


def spot_of(toy: Toy) -> Spot:
    """The name is on the case, and the button above it, between the fists."""
    plate = plate_at(toy.at(_NAME), round(150 + 110 * toy.size), NAME_HEIGHT)
    size = 0.4 + 0.65 * toy.size
    return Spot(Place(toy.seat, toy.size), plate, toy.at(_NAME) - (0, 26 + 50 * size), size)


class Signs:
    def __init__(self, context: ShowContext, toys: Sequence[Toy]) -> None:
        self._context = context
        self._toys = toys
        self._earned: Mapping[int, int] = {}
        self._earned_at = 0.0

    def shower(self, sprinkles: Mapping[int, int]) -> None:
        """Over the heads of those who guessed right: by seat, how many."""
        self._earned, self._earned_at = sprinkles, self._context.time

    def area(self, move: Move) -> FRect:
        """Where a heckler's choice is."""
        assert move.amount is not None
        if move.verb == "topping":
            return topping_area(move.amount)
        toy = self._toys[move.amount]
        return scaled(_TOY_AREA, toy.size).move(toy.face)

    def draw(
        self, canvas: Canvas, view: ChainView, aims: Mapping[int, Move | None], clicked: set[int]
    ) -> None:
        for seat in range(len(self._toys)):
            self._draw_status(canvas, view, seat, seat in aims, seat in clicked)
        if (age := self._context.time - self._earned_at) < SPRINKLE_SECONDS:
            for seat, count in self._earned.items():
                toy = self._toys[seat]
                draw_sprinkles(canvas, toy.at((0, -20)), 40 + 200 * toy.size, count, age)
        if heckling(view):
            for victim in view.standing:
                guessers = [seat for seat, guess in enumerate(view.guesses) if guess == victim]
                self._draw_counters(canvas, guessers, self._toys[victim].at(_GUESSES))
            self.draw_cursors(canvas, aims, "guess")

    def draw_cursors(self, canvas: Canvas, aims: Mapping[int, Move | None], verb: str) -> None:
        """Of the people who are pointing at a move with this verb."""
        cursors: dict[int, list[int]] = {}
        for seat, aim in aims.items():
            if aim and aim.verb == verb and self._context.seats[seat].button:
                cursors.setdefault(aim.amount or 0, []).append(seat)
        for choice, seats in cursors.items():
            if verb == "topping":
                self._draw_counters(canvas, seats, topping_area(choice).midtop + _ON_TOPPING)
            else:
                at = self._toys[choice].at(_CURSOR)
                canvas.sprite("toy/chevron", at + Vector2(-30, 34), 0.7, angle=135)
                self._draw_counters(canvas, seats, at)

    def _draw_status(
        self, canvas: Canvas, view: ChainView, seat: int, wanted: bool, clicked: bool
    ) -> None:
        toy, button = self._toys[seat], self._context.seats[seat].button
        spot = spot_of(toy)
        at = spot.prompt
        if seat not in view.standing and not toy.masked:  # the encore puts a mask back
            canvas.panel(centred(at, _OUT_SIGN), INK, PAPER, rim=4)
            canvas.sprite("toy/cross", at - (60, 0), 0.62)
            canvas.text(_("Out"), at + Vector2(24, 0), 40, colour=PAPER, width=116)
            if view.right_guesses[seat]:
                stars = toy.at(_STARS)
                canvas.sprite("toy/star", stars - (26, 0), 0.8)
                count = str(view.right_guesses[seat])
                canvas.text(count, stars + Vector2(22, 0), 48, colour=PAPER, outline=INK)
            if wanted and button:
                self._context.prompt(canvas, seat, toy.cream - (16, 20), 0.6)
            return
        if clicked:
            canvas.sprite("toy/tick", at, 1.3 * spot.prompt_size)
        for free in range(view.free[seat]):
            canvas.sprite("toy/dive", toy.lamp(LAMPS - free), 0.3 + 0.5 * toy.size)

    def _draw_counters(self, canvas: Canvas, seats: list[int], at: Vector2) -> None:
        for seat, spot in zip(seats, spread(at, len(seats), _COUNTER_PITCH), strict=True):
            draw_counter(canvas, self._context.kids[seat].player, spot)
