"""Who is the youngest? A family is asked once. Whoever presses gets the dummy, and starts."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import wave
from game.graphics.palette import GOLD, INK
from game.input.devices import DIRECTIONS, Action, Device, Press
from game.input.seating import Chair
from game.props.kid import Gesture
from game.scenes.lobby.table import Table
from game.ui.layout import centred

_DEAF_SECONDS = 1.2  # presses that come sooner were still saying "ready"
_MOST_SECONDS, _SECONDS_TO_OBJECT = 12, 2.5
_SIGN = centred((960, 218), (560, 144))
_FIGURES = ((-195, 1.0), (-85, 0.75), (5, 0.5))  # x and size, from a grown-up to a toddler


class YoungestQuestion:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._time = 0.0
        self._ends_at: float = _MOST_SECONDS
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
            self.give(_after(holder, table.present, sum(DIRECTIONS[press.action])))
        elif press.action is Action.GO and cards:
            calm = cards[0].mashing.calm
            cards[0].mashing.note()
            if self._steerer and self._steerer.steers_for(press.device) and calm:
                self._ends_at = self._time
            elif self._time > _DEAF_SECONDS and (calm or not holder):
                self.give(_after(holder, [card.chair for card in cards], 1))

    def give(self, chair: Chair) -> None:
        table = self._table
        if not chair.person.youngest:
            table.party.make_youngest(chair)
            table.kid(chair).act(Gesture.HOP)
            table.services.audio.play(Effect.POP)
            table.services.audio.babble(chair.kid, Mood.LAUGH)
            self._ends_at = min(_MOST_SECONDS, self._time + _SECONDS_TO_OBJECT)

    def update(self, dt: float) -> None:
        self._time += dt
        if self.over and not self._table.party.youngest:
            self._table.party.make_youngest(self._table.present[0])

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


def _after(chair: Chair | None, chairs: list[Chair], step: int) -> Chair:
    return chairs[(chairs.index(chair) + step) % len(chairs) if chair in chairs else 0]
