"""For a game whose lesson is a stored match: it plays itself, with a finger on the button."""

from collections.abc import Callable
from itertools import cycle

from game.engine.flow import FlowState
from game.engine.mode import Mode
from game.input.seating import Chair, Party
from game.scenes.match.lesson.base import MatchLesson
from game.scenes.match.presenting import play_back
from game.scenes.services import Services
from game.system.language import later


class DemonstrationScene(MatchLesson):
    badge = "icon/eye", later("Watch!")

    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        super().__init__(services, mode, party, then)
        record = mode.lesson.record
        devices = [chair.device for chair in party.chairs if chair.device] or [party.first_device]
        pupils = list(map(Chair, record.setup.players, cycle(devices)))
        self.presenter, self._playback = play_back(services, record, pupils)

    def _teach(self, dt: float) -> None:
        presenter = self.presenter
        played = len(presenter.match.steps)
        between_moves = not played or presenter.flow.phase is not FlowState.SHOWING
        if self._is_due(played) and self._heard and between_moves:
            self._say_next()
            return
        self._playback.held = self._is_due(played)
        presenter.update(dt)
        busy = self._captions or presenter.script.busy
        if self._playback.finished and self._heard and not busy:
            self._finish()
