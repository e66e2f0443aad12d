"""What follows what in a Cup."""

import random
from dataclasses import replace

from game.catalog import MODES
from game.engine.cup import Cup, champion, new_cup, next_setup
from game.engine.highlights import choose_highlights
from game.engine.history import cup_deeds
from game.engine.match import Record
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.cup.champion import ChampionScene
from game.scenes.cup.cherries import CherriesScene
from game.scenes.cup.keeper import CupKeeper
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.standings import StandingsScene
from game.scenes.cup.vote import VoteScene
from game.scenes.highlights.scene import HighlightScene
from game.scenes.navigation.match_runner import SEEDS, MatchRunner
from game.scenes.results.podium import PodiumScene, match_podium
from game.system.language import _
from game.ui.menu import Choice


class CupRounds(MatchRunner):
    _keeper: CupKeeper

    def new_cup(self) -> None:
        settings, stages = self._services.settings, tuple(self._services.stages.ids)
        seed, players = random.randrange(SEEDS), self._party.players
        cup = new_cup(seed, players, settings.house, settings.cup_length, stages, MODES)
        self._cast = Cast(settings)
        self._keeper = CupKeeper(self._services, self._party, cup)
        self._keeper.keep(cup)
        self._next_round()

    def resume(self, cup: Cup, record: Record) -> None:
        self._keeper = CupKeeper(self._services, self._party, cup)
        under_way = bool(record.moves) and record not in cup.records
        self._restore_cream(cup.records + (record,) * under_way)
        if under_way:
            self._play(record)
            return
        self._keeper.keep(cup)
        if cup.voting and (not cup.records or cup.votes or cup.vote_over):
            self._next_round()
        elif self._cherries_are_due and cup.cherries_shown:
            self._cherries()
        elif champion(cup, MODES) and not self._cherries_are_due:
            self._crown_champion()
        else:
            self._standings()

    @property
    def _cup(self) -> Cup:
        return self._keeper.cup

    @property
    def _cherries_are_due(self) -> bool:
        return self._cup.past_last_round and self._cup.cherries_shown < self._cup.scoring.cherries

    def _cup_to_save(self, record: Record) -> Cup:
        return self._keeper.during(record)

    def _play(self, record: Record) -> None:
        self._keeper.begin(record)
        super()._play(record)

    def _after_match(self, presenter: Presenter) -> None:
        self._keeper.keep(self._cup.after(presenter.match.record))
        choices = [
            Choice("next", _("Standings"), self._standings),
            *self._look_inside_choice(presenter),
        ]
        podium = replace(match_podium(presenter.match), offer=())
        self._show(PodiumScene(self._services, podium, self._cast, choices))

    def _standings(self) -> None:
        if self._cherries_are_due:
            onward = Choice("star", _("Bonus cherries"), self._cherries)
        else:
            onward = self._onward_choice()
        self._show(StandingsScene(self._services, self._cup, self._cast, [onward]))

    def _cherries(self) -> None:
        self._show(CherriesScene(self._services, self._keeper, self._cast, [self._onward_choice()]))

    def _onward_choice(self) -> Choice:
        if champion(self._cup, MODES):
            return Choice("crown", _("Champion"), self._crown_champion)
        return Choice("play", _("Next round"), self._next_round)

    def _next_round(self) -> None:
        """A play-off has no vote, and takes no newcomers."""
        is_open = not (self._cup.past_last_round or self._cup.vote_over)
        if is_open:
            self._keeper.seat_latecomers()
        if is_open and self._cup.voting:
            self._show(VoteScene(self._services, self._keeper, self._cast, self._next_round))
        elif setup := next_setup(self._cup, MODES):
            self._teach_and_play(setup)

    def _crown_champion(self) -> None:
        with self._noting_stickers(self._cup.present):
            self._services.storage.keep_cup(self._cup, cup_deeds(self._cup, MODES))
        onward = Choice("camera", _("Best moments"), self._highlights)
        self._show(ChampionScene(self._services, self._cup, self._cast, [onward]))

    def _highlights(self) -> None:
        if highlights := choose_highlights(self._cup.records, MODES):
            self._show(HighlightScene(self._services, highlights, self._party, self._portrait))
            self._services.audio.say("highlights")
        else:
            self._portrait()

    def _portrait(self) -> None:
        self._restore_cream(self._cup.records)
        choices = [Choice("again", _("Another Cup"), self._another_cup), self._leave_choice()]
        self._show(PortraitScene(self._services, self._cup, self._cast, choices))

    def _another_cup(self) -> None:
        self._services.storage.make_room_for_cup()  # the last may still be owed its portrait
        self.new_cup()
