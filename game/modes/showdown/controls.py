"""Each press is a push. One to the beat is judged by how late that player usually is."""

import math
from collections.abc import Sequence

from game.engine.rules import Move
from game.kit.buttons.tap import Tap
from game.modes.showdown.rules import BEAT_TICKS, MOST_LATE_TICKS, TICK_SECONDS, ShowdownView
from game.modes.showdown.show import ShowdownShow


class ShowdownControls(Tap[ShowdownShow]):
    def served(self, view: ShowdownView, sharing: Sequence[int]) -> Sequence[int]:
        return view.pushing_now(sharing)

    def tap(self, seat: int) -> bool:
        show, lateness = self.show, self.chairs[seat].lateness
        if not (show.view.to_beat[seat] and self.moves(seat)):
            return super().tap(seat)
        ticks_ago = math.ceil(lateness.beats * BEAT_TICKS - show.since_tick / TICK_SECONDS)
        lateness.record_press(show.view.beat_phase(show.since_tick))
        late_ticks = min(ticks_ago, MOST_LATE_TICKS) if ticks_ago > 0 else None
        return self.offer(Move(seat, "push", late_ticks))
