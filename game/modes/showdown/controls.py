"""Each press is a push. One to the beat is judged by how late that player usually is."""

import math
from collections import defaultdict
from collections.abc import Sequence

from game.engine.rules import Move
from game.input.devices import Action, Press
from game.input.reader import InputReader
from game.input.seating import Chair
from game.modes.showdown.lateness import Lateness
from game.modes.showdown.rules import TICK_SECONDS
from game.modes.showdown.show import ShowdownShow
from game.shows.controls import Controls
from game.shows.presenter import Presenter


class ShowdownControls(Controls):
    def __init__(self, presenter: Presenter, chairs: Sequence[Chair], reader: InputReader) -> None:
        super().__init__(presenter, chairs, reader)
        self._lateness: defaultdict[int, Lateness] = defaultdict(Lateness)

    def press(self, press: Press) -> None:
        if press.action is not Action.GO:
            return
        seats = self.seats_of(press.device)
        taken = [self._push(seat) for seat in self.presenter.show.holders(seats)]
        if not any(taken):
            self.fidget(seats)

    def _push(self, seat: int) -> bool:
        show = self.presenter.show
        assert isinstance(show, ShowdownShow)
        if not (show.view.to_beat[seat] and self.moves(seat)):
            return self.offer(Move(seat, "push"))
        lateness, since_tick = self._lateness[seat], show.since_tick
        ticks_ago = max(0, math.ceil(lateness.ticks - since_tick / TICK_SECONDS))
        lateness.note(show.view.beat_phase(since_tick))
        return self.offer(Move(seat, "push", ticks_ago or None))
