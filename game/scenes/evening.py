"""What follows what: lesson, match, results and rematch; or the rounds of a Cup."""

import random
from functools import partial

from game.catalog import MODES, replay
from game.engine.awards import total_feats
from game.engine.cup import Cup, next_setup, standings
from game.engine.feats import Feat
from game.engine.match import Record
from game.engine.setup import Setup
from game.input.seating import Party
from game.props.kid.cast import Cast
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.scenes.results.exposed import ExposedScene
from game.scenes.results.podium import PodiumScene, cup_podium, match_podium
from game.scenes.results.portrait import PortraitScene
from game.scenes.results.standings import StandingsScene
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.shows.presenter import Presenter
from game.storage.folder import Saved
from game.storage.hall import Result
from game.system.language import _
from game.ui.menu import Choice

_SEEDS = 2**31


def start_match(services: Services, party: Party) -> None:
    services.stack.pop()
    _Evening(services, party).new_match(services.settings.mode, teach=True)


def start_cup(services: Services, party: Party) -> None:
    services.stack.pop()
    _Evening(services, party).new_cup()


def resume(services: Services, saved: Saved) -> None:
    players = saved.cup.players if saved.cup else saved.record.setup.players
    _Evening(services, Party.resuming(players, services.settings.family)).resume(saved)


class _Evening:
    def __init__(self, services: Services, party: Party) -> None:
        self._services, self._party = services, party
        self._below = list(services.stack.scenes[1:])  # the menus to go back to
        self._cast = Cast(services.settings)
        self._cup: Cup | None = None

    def new_match(self, mode: str, teach: bool = False) -> None:
        settings = self._services.settings
        stage = settings.stage or random.choice(self._services.stages.ids)
        setup = Setup(mode, random.randrange(_SEEDS), self._party.players, settings.house, stage)
        setup = MODES[mode].tailored(setup)
        self._cast = Cast(settings)
        if teach:
            self._teach_and_play(setup)
        else:
            self._play(Record(setup))

    def new_cup(self) -> None:
        settings, stages = self._services.settings, tuple(self._services.stages.ids)
        seed, players = random.randrange(_SEEDS), self._party.players
        self._cast = Cast(settings)
        self._next_round(
            Cup(seed, players, settings.house, settings.cup_length, stages, games=tuple(MODES))
        )

    def resume(self, saved: Saved) -> None:
        cup = self._cup = saved.cup
        finished = cup.records if cup else ()
        under_way = bool(saved.record.moves) and saved.record not in finished
        self._restore_mess(finished + (saved.record,) * under_way)
        if cup and not under_way:
            self._next_round(cup)
        else:
            self._play(saved.record)

    def _restore_mess(self, records: tuple[Record, ...]) -> None:
        for kid, feats in total_feats(records, MODES).items():
            self._cast.mess_up(kid, feats[Feat.SPLAT])

    def _show(self, scene: Scene) -> None:
        if isinstance(scene, MenuScene):
            scene.menu.scanning = self._party.scans
        self._services.stack.cut_to(*self._below, scene)

    def _leave(self) -> None:
        self._services.stack.cut_to(*self._below)

    def _teach_and_play(self, setup: Setup) -> None:
        play = partial(self._play, Record(setup))
        if setup.mode in self._services.settings.lessons_seen:
            play()
        else:
            self._show(LessonScene(self._services, MODES[setup.mode], self._party, play))

    def _play(self, record: Record) -> None:
        match = replay(record)

        def save() -> None:
            self._services.storage.autosave(match.record, self._cup)

        save()
        self._show(PlayScene(self._services, match, self._party, self._cast, save, self._finish))

    def _finish(self, presenter: Presenter) -> None:
        """The autosave goes last: a kill in between repeats the ending, and loses nothing."""
        record, storage = presenter.match.record, self._services.storage
        feats = total_feats([record], MODES)
        storage.keep_replay(record)
        storage.add_to_hall(
            Result(player, bool(feats[player.kid][Feat.WIN]), feats[player.kid][Feat.SPLAT])
            for player in record.setup.players
        )
        if self._cup:
            self._next_round(self._cup.after(record), presenter)
        else:
            storage.clear_autosave()
            again = Choice("again", _("Play again"), partial(self._rematch, record.setup))
            choices = [again, *self._opener(presenter), self._way_out()]
            podium = match_podium(presenter.match)
            self._show(PodiumScene(self._services, podium, self._cast, choices))

    def _rematch(self, setup: Setup) -> None:
        """The start moves on by a seat, since whoever starts wins more often."""
        self._party.start_with(self._party.chair(setup.players[1].kid))
        self.new_match(setup.mode)

    def _next_round(self, cup: Cup, played: Presenter | None = None) -> None:
        self._cup = cup
        if setup := next_setup(cup, MODES):
            self._services.storage.autosave(Record(setup), cup)
            choices = [Choice("play", _("Next round"), partial(self._teach_and_play, setup))]
            choices += self._opener(played) if played else []
            self._show(StandingsScene(self._services, cup, setup, self._cast, choices))
        else:
            self._services.storage.autosave(cup.records[-1], cup)  # until the portrait is taken
            onward = Choice("camera", _("Family portrait"), partial(self._portrait, cup))
            podium = cup_podium(standings(cup, MODES), cup.records[-1].setup.stage)
            self._show(PodiumScene(self._services, podium, self._cast, [onward]))

    def _portrait(self, cup: Cup) -> None:
        self._restore_mess(cup.records)
        choices = [Choice("again", _("Another Cup"), self.new_cup), self._way_out()]
        done = self._services.storage.clear_autosave
        self._show(PortraitScene(self._services, cup, self._cast, choices, done))

    def _way_out(self) -> Choice:
        if self._below:
            return Choice("dice", _("Another game"), self._leave)
        return Choice("home", _("Main menu"), self._leave)

    def _opener(self, presenter: Presenter) -> list[Choice]:
        if not presenter.show.has_secrets:
            return []
        stack = self._services.stack
        return [
            Choice(
                "eye",
                _("Look inside"),
                lambda: stack.push(ExposedScene(self._services, presenter)),
            )
        ]
