"""What follows what in matches outside a Cup."""

import random
from dataclasses import replace
from functools import partial

from game.catalog import MODES
from game.engine.match import Record
from game.engine.setup import Setup
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.navigation.match_runner import SEEDS, MatchRunner
from game.scenes.navigation.replacing import ask_before_replacing
from game.scenes.picker.places import Places
from game.scenes.picker.teams import TeamsScene
from game.scenes.results.podium import PodiumScene, match_podium
from game.system.language import _
from game.ui.menu import Choice


class SingleMatches(MatchRunner):
    def new_match(self, mode: str, teach: bool = False, starter: str | None = None) -> None:
        stage = Places(self._services, MODES[mode]).for_a_match()
        self._play_like(Setup(mode, 0, (), self._services.settings.house, stage), teach, starter)

    def resume(self, record: Record) -> None:
        self._restore_cream((record,) if record.moves else ())
        self._play(record)

    def _play_like(self, model: Setup, teach: bool = False, starter: str | None = None) -> None:
        """With a fresh seed, and whoever is at the table by now."""
        before = list(self._party.chairs)

        def begin() -> None:
            self._begin(self._set_up(model, starter), teach or self._party.chairs != before)

        self._seat_latecomers(begin)

    def _set_up(self, model: Setup, starter: str | None) -> Setup:
        mode, players = MODES[model.mode], self._party.players
        first = next((seat for seat, player in enumerate(players) if player.kid == starter), 0)
        players = players[first:] + players[:first]
        setup = mode.with_own_options(replace(model, seed=random.randrange(SEEDS), players=players))
        if (opponent := self._party.opponent) and mode.rules.allows_one_player(setup):
            people = (player for player in setup.players if player.kid != opponent.player.kid)
            setup = replace(setup, players=tuple(people))
        return setup

    def _begin(self, setup: Setup, teach: bool) -> None:
        self._cast = Cast(self._services.settings)
        if teach and MODES[setup.mode].rules.has_teams_to_pick(setup):
            self._show(TeamsScene(self._services, self._party, partial(self._with_teams, setup)))
        elif teach:
            self._teach_and_play(setup)
        else:
            self._play(Record(setup))

    def _pause_choices(self, playing: Setup) -> list[Choice]:
        start = partial(self.new_match, playing.mode, starter=playing.players[0].kid)

        def ask() -> None:
            stack = self._services.stack
            ask_before_replacing(
                self._services, self._party, start, keep=lambda _saved: stack.pop()
            )

        return [Choice("again", _("Again"), ask), *super()._pause_choices(playing)]

    def _with_teams(self, setup: Setup) -> None:
        picked = replace(setup, players=self._party.players)
        self._teach_and_play(MODES[setup.mode].with_own_options(picked))

    def _after_match(self, presenter: Presenter) -> None:
        record = presenter.match.record
        self._services.storage.clear_autosave(record)
        podium = match_podium(presenter.match)
        if second_try := presenter.mode.second_try(presenter.match):
            podium, afresh = replace(podium, brief=True), replace(second_try, layout={})
            again = [
                Choice("continue", _("Try again from here"), partial(self._play_like, second_try)),
                Choice("again", _("From the start"), partial(self._play_like, afresh)),
            ]
        else:
            again = [Choice("again", _("Play again"), partial(self._rematch, record.setup))]
        choices = [*again, *self._look_inside_choice(presenter), self._leave_choice()]
        self._show(PodiumScene(self._services, podium, self._cast, choices))

    def _rematch(self, setup: Setup) -> None:
        """The start moves on by a seat, since whoever starts wins more often."""
        starter = setup.players[1].kid if MODES[setup.mode].rules.takes_turns else None
        self.new_match(setup.mode, starter=starter)
