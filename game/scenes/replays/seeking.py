"""Where a replay can jump to, and the jump itself, for which no frame waits."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any

from game.catalog import MODES
from game.engine.match import Match
from game.engine.moments import Moment
from game.engine.pilots import Playback
from game.engine.rerun import entry_points, run_up
from game.kit.presenter import Presenter
from game.scenes.presenting.restoring import restore_match
from game.scenes.presenting.stepwise import Stepwise
from game.scenes.services import Services

_SHORTEST_SKIP, _LONGEST_SKIP = 0.04, 0.15  # shares of the match
_STEPS_A_FRAME = 2


class Timeline:
    """A place on it is a count of moves made. The last is just before the end, to see that."""

    def __init__(self, whole: Match[Any], moments: Sequence[Moment]) -> None:
        real_time = MODES[whole.setup.mode].real_time
        self._points = entry_points(whole, real_time)
        run_ups = {run_up(whole, moment.step, real_time) for moment in moments}
        self._stops = [0]
        for made in self._points[1:-1]:
            skip = self.share_at(made) - self.share_at(self._stops[-1])
            if skip >= (_SHORTEST_SKIP if made in run_ups else _LONGEST_SKIP):
                self._stops.append(made)
        self._stops.append(self._points[-1])

    def share_at(self, made: int) -> float:
        return (bisect_right(self._points, made) - 1) / max(1, len(self._points) - 1)

    def place_at(self, share: float) -> int:
        return self._points[round(min(1, max(0, share)) * (len(self._points) - 1))]

    def stop_before(self, made: int) -> int:
        """Stops lie just before the hits, and never far apart."""
        return self._stops[max(0, bisect_left(self._stops, made) - 1)]

    def stop_after(self, made: int) -> int:
        return self._stops[min(len(self._stops) - 1, bisect_right(self._stops, made))]


class Jump(Stepwise[tuple[Presenter, Playback]]):
    def __init__(self, services: Services, whole: Match[Any], made: int) -> None:
        restoring = restore_match(services, whole, made)
        super().__init__(restoring, _STEPS_A_FRAME)
        self.made = made
