"""What follows what in a Cup."""

import random
from dataclasses import replace
from functools import partial

from game.catalog import MODES
from game.engine.cup import Cup, hosts_of, next_setup, standings
from game.engine.match import Record
from game.props.kid.cast import Cast
from game.scenes.highlights.scene import show_highlights
from game.scenes.match_runner import SEEDS, MatchRunner
from game.scenes.results.podium import PodiumScene, cup_podium
from game.scenes.results.portrait import PortraitScene
from game.scenes.results.standings import StandingsScene
from game.shows.presenter import Presenter
from game.system.language import _
from game.ui.menu import Choice


class CupEvening(MatchRunner):
    _cup: Cup

    def new_cup(self) -> None:
        settings, stages = self._services.settings, tuple(self._services.stages.ids)
        seed, players = random.randrange(SEEDS), self._party.players
        self._cast = Cast(settings)
        games = tuple(hosts_of(MODES))
        self._next_round(
            Cup(seed, players, settings.house, settings.cup_length, stages, games=games)
        )

    def resume(self, cup: Cup, record: Record) -> None:
        self._cup = cup
        under_way = bool(record.moves) and record not in cup.records
        self._restore_mess(cup.records + (record,) * under_way)
        if under_way:
            self._play(record)
        else:
            self._next_round(cup)

    def _cup_to_save(self) -> Cup:
        return self._cup

    def _after_match(self, presenter: Presenter) -> None:
        self._next_round(self._cup.after(presenter.match.record), presenter)

    def _next_round(self, cup: Cup, played: Presenter | None = None) -> None:
        cup = self._cup = self._playable(cup)
        if setup := next_setup(cup, MODES):
            self._services.storage.autosave(Record(setup), cup)
            choices = [Choice("play", _("Next round"), partial(self._teach_and_play, setup))]
            choices += self._opener(played) if played else []
            self._show(StandingsScene(self._services, cup, setup, self._cast, choices))
        else:
            self._services.storage.autosave(cup.records[-1], cup)  # until the portrait is taken
            onward = Choice("camera", _("Best moments"), partial(self._highlights, cup))
            podium = cup_podium(standings(cup, MODES), cup.records[-1].setup.stage)
            self._show(PodiumScene(self._services, podium, self._cast, [onward]))

    def _playable(self, cup: Cup) -> Cup:
        """Asked before each round, since people may begin to share a device during a Cup."""
        barred = {mode.id for mode in MODES.values() if mode.own_buttons}
        games = tuple(game for game in cup.games if game not in barred)
        return replace(cup, games=games) if games and self._party.shares_a_device else cup

    def _highlights(self, cup: Cup) -> None:
        show_highlights(self._services, cup.records, self._party, partial(self._portrait, cup))

    def _portrait(self, cup: Cup) -> None:
        self._restore_mess(cup.records)
        choices = [Choice("again", _("Another Cup"), self._another_cup), self._way_out()]
        self._show(PortraitScene(self._services, cup, self._cast, choices))

    def _another_cup(self) -> None:
        self._services.storage.make_room_for_cup()  # the last may still be owed its portrait
        self.new_cup()
