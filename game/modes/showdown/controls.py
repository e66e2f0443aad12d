"""Each press is a push. One to the beat is judged by how late that player usually is."""

import math

from game.engine.rules import Move
from game.input.devices import Action, Press
from game.kit.controls import Controls
from game.modes.showdown.rules import BEAT_TICKS, MOST_LATE_TICKS, TICK_SECONDS
from game.modes.showdown.show import ShowdownShow


class ShowdownControls(Controls):
    def press(self, press: Press) -> None:
        if press.action is not Action.GO:
            return
        seats = self.seats_of(press.device)
        taken = [self._push(seat) for seat in self.presenter.show.holders(seats)]
        if not any(taken):
            self.fidget(seats)

    def _push(self, seat: int) -> bool:
        show, lateness = self.presenter.show, self.chairs[seat].lateness
        assert isinstance(show, ShowdownShow)
        if not (show.view.to_beat[seat] and self.moves(seat)):
            return self.offer(Move(seat, "push"))
        ticks_ago = math.ceil(lateness.beats * BEAT_TICKS - show.since_tick / TICK_SECONDS)
        lateness.note(show.view.beat_phase(show.since_tick))
        late_ticks = min(ticks_ago, MOST_LATE_TICKS) if ticks_ago > 0 else None
        return self.offer(Move(seat, "push", late_ticks))
