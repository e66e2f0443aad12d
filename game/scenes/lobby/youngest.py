"""Who is the youngest? A family is asked once. Whoever presses gets the dummy, and starts.

The dummy brings balloons of help, so a table where nobody presses has nobody who is little.
"""

from collections.abc import Sequence

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import wave
from game.graphics.palette import GOLD, INK, MINT, PAPER
from game.input.devices import DIRECTIONS, Action, Device, Press
from game.input.seating import Chair
from game.props.kid import Gesture
from game.scenes.lobby.table import Table
from game.ui.layout import centred

_DEAF_SECONDS = 1.2  # presses that come sooner were still saying "ready"
_MOST_SECONDS, _SECONDS_TO_OBJECT = 12, 2.5
_SECONDS_TO_CLAIM = 8
_SIGN, NOBODY_SIGN = centred((790, 218), (560, 144)), centred((1260, 218), (320, 144))
_BAR = centred((NOBODY_SIGN.centerx, NOBODY_SIGN.bottom), (240, 30))
_FIGURES = ((-195, 1.0), (-85, 0.75), (5, 0.5))  # x and size, from a grown-up to a toddler


def is_worth_asking(table: Table) -> bool:
    unknown = any(not chair.person.grown_up for chair in table.present)
    return len(table.present) > 1 and unknown and not table.party.youngest


class YoungestQuestion:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._time = 0.0
        self._ends_at: float = _SECONDS_TO_CLAIM
        self._steerer: Device | None = None

    @property
    def over(self) -> bool:
        return self._time >= self._ends_at

    def press(self, press: Press) -> None:
        """A masher can take the dummy, but not from someone else."""
        table, holder = self._table, self._table.party.youngest
        cards = table.cards_on(press.device)
        if press.action in DIRECTIONS:
            self._steerer = press.device
            self.give(_after(holder, [*table.present, None], sum(DIRECTIONS[press.action])))
        elif press.action is Action.GO and cards:
            calm = cards[0].mashing.calm
            cards[0].mashing.note()
            if self._steerer and self._steerer.steers_for(press.device) and calm:
                self._ends_at = self._time
            elif self._time > _DEAF_SECONDS and (calm or not (holder or self._steerer)):
                self.give(_after(holder, [card.chair for card in cards], 1))

    def give(self, chair: Chair | None) -> None:
        table = self._table
        if chair and chair.person.youngest:
            return
        table.party.make_youngest(chair)
        table.services.audio.play(Effect.POP)
        self._ends_at = min(_MOST_SECONDS, self._time + _SECONDS_TO_OBJECT)
        if chair:
            table.kid(chair).act(Gesture.HOP)
            table.services.audio.babble(chair.kid, Mood.LAUGH)

    def update(self, dt: float) -> None:
        self._time += dt
        if self.over and not self._table.party.youngest:
            for chair in self._table.present:
                chair.person.grown_up = True

    def draw(self, canvas: Canvas, time: float) -> None:
        holder = self._table.party.youngest
        if holder:
            kid = self._table.kid(holder)
            canvas.sprite("icon/baby", kid.mouth + Vector2(-14, 40), 1.2)
        canvas.panel(_SIGN, GOLD, INK, radius=44)
        floor = _SIGN.bottom - 20
        for x, size in _FIGURES:
            canvas.sprite("icon/person", (_SIGN.centerx + x, floor - 54 * size), size)
        tip = _SIGN.centerx + _FIGURES[-1][0], _SIGN.top + 36 + 6 * wave(time, 0.8)
        canvas.sprite("icon/down", tip, 0.45)
        canvas.sprite("icon/baby", (_SIGN.centerx + 120, _SIGN.centery), 1)
        canvas.text("?", (_SIGN.right - 60, _SIGN.centery), 110)
        self._draw_nobody(canvas, chosen=not holder)

    def _draw_nobody(self, canvas: Canvas, chosen: bool) -> None:
        """Grown-ups alone, and no dummy. The bar fills while that is the answer."""
        canvas.panel(NOBODY_SIGN, MINT if chosen else PAPER, INK, radius=44)
        middle = Vector2(NOBODY_SIGN.center)
        for x in (-100, -24):
            canvas.sprite("icon/person", middle + Vector2(x, -6), 0.85)
        canvas.sprite("icon/baby", middle + Vector2(82, -8), 0.8)
        canvas.sprite("icon/no", middle + Vector2(116, 22), 0.55)
        if chosen:
            filled = _BAR.height + (_BAR.width - _BAR.height) * min(1, self._time / self._ends_at)
            canvas.panel(_BAR, PAPER, INK, radius=15, rim=3)
            canvas.panel(_BAR.move_to(width=filled), GOLD, INK, radius=15, rim=3)


def _after(chair: Chair | None, chairs: Sequence[Chair | None], step: int) -> Chair | None:
    return chairs[(chairs.index(chair) + step) % len(chairs) if chair in chairs else 0]
