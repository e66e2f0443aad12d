"""The winner's prize: a pie to throw at anybody else, once the result stands."""

from collections.abc import Sequence

from pygame import FRect

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas, scaled
from game.graphics.motion import Script
from game.kit import onlookers
from game.modes.contest import signs
from game.modes.contest.framing import ZOOM
from game.modes.contest.tabletop import CREAM_PIE, Tabletop
from game.props.kid import Feeling, Gesture
from game.ui.steering import SCAN_SECONDS

_TICK = 0.05  # seconds
_TOO_EARLY = 0.8  # the presses that won the match must not throw the pie too
_BOT_THROWS_AFTER = 1.6
_FEWEST_SECONDS = 8  # before the pie of somebody who has walked away flies by itself
_FACE = FRect(-200, -240, 400, 480)  # at size 1


class Prize:
    def __init__(self, table: Tabletop) -> None:
        self.offered = False  # only in a live match: a record does not say who was pied
        self.begun = False
        self.winner: int | None = None  # while they choose
        self.victim = 0
        self._table, self._context = table, table.context
        self._kids = table.context.kids
        self._waited = self._moves_on_at = 0.0
        self._thrown = False

    @property
    def areas(self) -> dict[int, FRect]:
        """On screen."""
        return {
            seat: self._table.framing.area_on_screen(scaled(_FACE, kid.size).move(kid.face))
            for seat, kid in enumerate(self._kids)
            if seat != self.winner
        }

    def aim(self, seat: int) -> None:
        """Once the winner steers, the aim no longer moves on by itself."""
        self._moves_on_at = float("inf")
        self._aim(seat)

    def throw(self) -> None:
        self._thrown = self._waited >= _TOO_EARLY

    def play(self, winner: int, scores: Sequence[int]) -> Script:
        """The aim starts on the runner-up, whom a bot takes, and goes along the table."""
        context, self.winner, self.begun = self._context, winner, True
        rivals = [seat for seat in context.seats_from_left if seat != winner]
        person = context.seats[winner].button is not None
        context.say("prize")
        onlookers.relax([self._kids[winner]], Feeling.DETERMINED)
        self.victim = winner
        self._aim(max(rivals, key=scores.__getitem__))
        self._moves_on_at = _TOO_EARLY + SCAN_SECONDS
        patience = _FEWEST_SECONDS + SCAN_SECONDS * len(rivals) if person else _BOT_THROWS_AFTER
        while not self._thrown and self._waited < patience:
            yield _TICK
            self._waited += _TICK / self._context.settings.speed
            if self._waited >= self._moves_on_at:
                self._moves_on_at += SCAN_SECONDS
                self._aim(rivals[(rivals.index(self.victim) + 1) % len(rivals)])
        self.winner = None
        mat = self._table.framing.on_stage(self._table.end_near(winner).center)
        self._table.diners.stand_out(self.victim)
        yield from self._table.throw_pies(mat, [self.victim])
        context.say("splat")
        yield 0.7
        self._table.diners.feel(Feeling.LAUGH)
        onlookers.laugh(self._table.diners.others(self.victim), self._kids[self.victim].face)
        self._kids[winner].act(Gesture.VICTORY)
        context.audio.babble(self._kids[self.victim].id, Mood.LAUGH)
        yield 1.2

    def draw(self, canvas: Canvas) -> None:
        if self.winner is None:
            return
        table, victim = self._table, self._kids[self.victim]
        dish = signs.draw_mat(canvas, self._context, self.winner, table.end_near(self.winner))
        sprite, _size = CREAM_PIE.look(self._context.settings)
        canvas.sprite(sprite, dish)
        canvas.sprite("together/sights", table.framing.on_screen(victim.face), victim.size * ZOOM)

    def _aim(self, seat: int) -> None:
        if seat == self.victim:
            return
        self.victim = seat
        self._context.audio.play(Effect.MOVE)
        self._table.diners.watch(self._kids[seat].face)
        for rival in self.areas:
            onlookers.relax(
                [self._kids[rival]], Feeling.DREAD if rival == seat else Feeling.HOPEFUL
            )
