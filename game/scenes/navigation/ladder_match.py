"""A match on the ladder, which always leads back to it."""

import random
from dataclasses import replace

from game.catalog import MODES
from game.engine.ladder import Rung, with_help
from game.engine.setup import Setup
from game.input.seating import Chair, Party, chair_for
from game.kit.presenter import Presenter
from game.people.fair_play import BALLOONS
from game.scenes.navigation.match_runner import SEEDS, MatchRunner
from game.scenes.results.podium import PodiumScene, match_podium
from game.system.language import _
from game.ui.menu import Choice


def set_up_rung(
    rung: Rung, climber: Chair, help_steps: int, fair_play: bool
) -> tuple[Setup, Party]:
    """Without Fair play, the only balloons are those that were chosen on the ladder."""
    mode, player = MODES[rung.mode], climber.player
    if not fair_play:
        player = BALLOONS.set(player, 0)
    setup = with_help(rung.setup_for(player, random.randrange(SEEDS)), mode, help_steps)
    party = Party([climber, *map(chair_for, setup.players[1:])])
    return mode.with_own_options(setup), party.with_opponent()  # a lesson may need one


class LadderMatch(MatchRunner):
    def begin(self, setup: Setup) -> None:
        self._teach_and_play(setup)

    def _pause_choices(self, playing: Setup) -> list[Choice]:
        return [self._leave_choice()]

    def _leave_choice(self) -> Choice:
        return Choice("ladder", _("Ladder"), self._leave)

    def _after_match(self, presenter: Presenter) -> None:
        self._services.storage.clear_autosave(presenter.match.record)
        podium = replace(match_podium(presenter.match), offer=())
        self._show(PodiumScene(self._services, podium, self._cast, [self._leave_choice()]))
