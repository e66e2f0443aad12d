"""What stays in its place from game to game: the plates, the word, and how far the match is."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import GOLD, INK, PAPER
from game.kit.balloons import draw_balloons
from game.kit.lid_plate import draw_lid_plate
from game.kit.plate import SCORE_HEIGHT, WIDEST, plate_at
from game.kit.scoreboard import Scoreboard
from game.kit.world import World
from game.modes.rush.final import Final
from game.modes.rush.prizes import Prize
from game.modes.rush.rules import PIES_ALONE, RushView
from game.modes.rush.skit import column_width, columns
from game.system.language import _
from game.ui.bar import draw_bar
from game.ui.layout import TOP_LEFT, centred, spread

_PLATE_Y, _PLATE_GAP = SAFE.bottom - SCORE_HEIGHT / 2 - 6, 8
_PRESSED_DROP = 6
_PROMPT_LIFT, _PROMPT_SIZE = 60, 0.6
_BALLOONS_INSET, _BALLOONS_SIZE, _PROMPT_ASIDE = 12, 0.9, 32
_PROGRESS = centred((1630, 98), (180, 76))
_TIMER = FRect(TOP_LEFT.left + 20, TOP_LEFT.bottom + 6, TOP_LEFT.width - 40, 26)
_PIE_PITCH = 54


class Plates:
    """In a row at the foot of the screen, each under its player's column."""

    def __init__(self, world: World, view: Callable[[], RushView]) -> None:
        self._context, self._view = world.context, view
        self.final = view().final  # as far as it has been shown
        self.scoreboard = Scoreboard(world, _figures(view()), self._plate_of)

    def draw(self, canvas: Canvas, seat: int, pressed: bool) -> None:
        plate = self.scoreboard.plate(seat).move(0, _PRESSED_DROP * pressed)
        tied_at = plate.left + _BALLOONS_INSET, plate.top + 16
        draw_balloons(canvas, self._view().terms.balloons[seat], tied_at, _BALLOONS_SIZE)
        colour = PAPER if pressed else None
        if self.final:
            lids, out = self.final.lids[seat], seat not in self.final.left
            draw_lid_plate(canvas, self._context.seats[seat], plate, lids, out, colour)
        else:
            self.scoreboard.draw_plate(canvas, seat, plate=plate, colour=colour)

    def show(self, view: RushView) -> None:
        self.final = view.final
        self.scoreboard.show(_figures(view))

    def show_lids(self, lids: tuple[int, ...]) -> None:
        """While they are being given, and everybody is still in."""
        self.final = Final(lids, self._view().seats)
        self.scoreboard.show(lids)

    def draw_prompt(self, canvas: Canvas, seat: int) -> None:
        aside = _PROMPT_ASIDE * bool(self._view().terms.balloons[seat])
        at = self._plate_of(seat).center + Vector2(aside, -_PROMPT_LIFT)
        self._context.prompt(canvas, seat, at, _PROMPT_SIZE)

    def _plate_of(self, seat: int) -> FRect:
        seats = self._view().seats
        x = columns(len(seats))[seats.index(seat)] if seat in seats else SAFE.centerx
        return plate_at((x, _PLATE_Y), min(WIDEST, column_width(len(seats)) - _PLATE_GAP))


def _figures(view: RushView) -> tuple[int, ...]:
    return view.final.lids if view.final else view.scores


def draw_reminder(canvas: Canvas, view: RushView, time_left: float | None) -> None:
    """The game's icon and word, over the time that is left."""
    canvas.panel(TOP_LEFT, GOLD, INK, radius=42, rim=4)
    canvas.sprite(f"icon/{view.game.icon}", (TOP_LEFT.left + 50, TOP_LEFT.centery - 2), 0.55)
    room = TOP_LEFT.width - 112
    canvas.text(
        _(view.game.word), (TOP_LEFT.right - 20 - room / 2, TOP_LEFT.centery), 44, width=room
    )
    if time_left is not None:
        draw_bar(canvas, _TIMER, max(0, time_left))


def draw_progress(canvas: Canvas, view: RushView, best: int) -> None:
    """Which game of how many; or for one alone, the pies that are left and the score to beat."""
    canvas.panel(_PROGRESS, radius=38, rim=4)
    if view.programme.until_pies:
        taken = view.times(0, Prize.PIE)
        for place, at in enumerate(spread(_PROGRESS.center, PIES_ALONE, _PIE_PITCH)):
            canvas.sprite("icon/splat" if place < taken else "icon/person", at, 0.42)
        if best:
            under = _PROGRESS.move(0, _PROGRESS.height + 6)
            canvas.panel(under, GOLD, INK, radius=38, rim=4)
            canvas.sprite("icon/crown", (under.left + 48, under.centery - 2), 0.5)
            canvas.text(str(best), (under.centerx + 30, under.centery), 46, width=90)
    elif view.is_play_off or view.final:
        canvas.sprite("icon/crown", _PROGRESS.center, 0.55)
    else:
        count = f"{view.number + 1} / {len(view.programme.games)}"
        canvas.text(count, _PROGRESS.center, 42, width=_PROGRESS.width - 36)
