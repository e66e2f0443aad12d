"""What follows what: lesson, match, results and rematch; or the rounds of a Cup."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.catalog import MODES, replay
from game.engine.awards import total_feats
from game.engine.cup import Cup, hosts_of, next_setup, standings
from game.engine.feats import Feat
from game.engine.match import Record
from game.engine.setup import Setup
from game.input.devices import Device, Kind
from game.input.seating import Party
from game.props.kid.cast import Cast
from game.scenes.match.lesson import lesson_scene
from game.scenes.match.play import PlayScene
from game.scenes.match.presenting import furnished
from game.scenes.match.saving import MatchSaver
from game.scenes.menus.base import MenuScene
from game.scenes.menus.replacing import ReplaceScene
from game.scenes.menus.teams import TeamsScene
from game.scenes.results.exposed import ExposedScene
from game.scenes.results.podium import PodiumScene, cup_podium, match_podium
from game.scenes.results.portrait import PortraitScene
from game.scenes.results.standings import StandingsScene
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.scenes.unfinished import book, is_worth_keeping, unfinished
from game.shows.presenter import Presenter
from game.storage.folder import Saved
from game.system.language import _
from game.ui.menu import Choice

_SEEDS = 2**31


def start_match(services: Services, party: Party) -> None:
    services.stack.pop()
    start = partial(_Evening(services, party).new_match, services.settings.mode, teach=True)
    _ask_before_replacing(services, party, start, cup=False)


def start_cup(services: Services, party: Party) -> None:
    services.stack.pop()
    _ask_before_replacing(services, party, _Evening(services, party).new_cup, cup=True)


def continue_saved(services: Services, cup: bool) -> None:
    """Does nothing if another copy of the game has finished it meanwhile."""
    if saved := unfinished(services.storage, cup):
        resume(services, saved)


def resume(services: Services, saved: Saved) -> None:
    players = saved.cup.players if saved.cup else saved.record.setup.players
    party = Party.resuming(players, services.settings.family)
    _Evening(services, party.with_opponent() if len(players) == 1 else party).resume(saved)


def _ask_before_replacing(
    services: Services, party: Party, start: Callable[[], None], cup: bool
) -> None:
    def keep() -> None:
        services.stack.pop()
        continue_saved(services, cup)

    saved = unfinished(services.storage, cup)
    if saved and is_worth_keeping(saved):
        device = next((chair.device for chair in party.people if chair.device), Device(Kind.KEY))
        button = services.input.button(device)
        services.stack.push(ReplaceScene(services, saved, button, keep, start))
    else:
        start()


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
        if (opponent := self._party.opponent) and MODES[mode].alone(setup):
            players = (player for player in setup.players if player.kid != opponent.player.kid)
            setup = replace(setup, players=tuple(players))
        self._cast = Cast(settings)
        if teach and MODES[mode].picks_teams(setup):
            self._show(TeamsScene(self._services, self._party, partial(self._with_teams, setup)))
        elif teach:
            self._teach_and_play(setup)
        else:
            self._play(Record(setup))

    def new_cup(self) -> None:
        settings, stages = self._services.settings, tuple(self._services.stages.ids)
        seed, players = random.randrange(_SEEDS), self._party.players
        self._cast = Cast(settings)
        games = tuple(hosts_of(MODES))
        self._next_round(
            Cup(seed, players, settings.house, settings.cup_length, stages, games=games)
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

    def _with_teams(self, setup: Setup) -> None:
        self._services.remember(self._party)
        picked = replace(setup, players=self._party.players)
        self._teach_and_play(MODES[setup.mode].tailored(picked))

    def _teach_and_play(self, setup: Setup) -> None:
        play = partial(self._play, Record(setup))
        mode = MODES[setup.mode].as_played(setup.house)
        if mode.id in self._services.settings.lessons_seen:
            play()
        else:
            self._show(lesson_scene(self._services, mode, self._party, play))

    def _play(self, record: Record) -> None:
        match = replay(record if record.moves else Record(furnished(self._services, record.setup)))
        saver = MatchSaver(self._services.storage, match, self._cup)
        saver.save()
        self._show(PlayScene(self._services, match, self._party, self._cast, saver, self._finish))

    def _finish(self, presenter: Presenter) -> None:
        """The save goes last: a kill in between repeats the ending, and the match counts once."""
        record, storage = presenter.match.record, self._services.storage
        book(storage, record)
        self._keep_best(presenter)
        if self._cup:
            self._next_round(self._cup.after(record), presenter)
        else:
            storage.clear_autosave(record)
            again = Choice("again", _("Play again"), partial(self._rematch, record.setup))
            choices = [again, *self._opener(presenter), self._way_out()]
            podium = match_podium(presenter.match)
            self._show(PodiumScene(self._services, podium, self._cast, choices))

    def _keep_best(self, presenter: Presenter) -> None:
        figure, bests = presenter.mode.figure(presenter.match.view), self._services.settings.bests
        if figure and self._party.people and figure[1] > bests.get(figure[0], 0):
            bests[figure[0]] = figure[1]
            self._services.save_settings()

    def _rematch(self, setup: Setup) -> None:
        """The start moves on by a seat, since whoever starts wins more often."""
        self._party.start_with(self._party.chair(setup.players[1 % len(setup.players)].kid))
        self.new_match(setup.mode)

    def _next_round(self, cup: Cup, played: Presenter | None = None) -> None:
        cup = self._cup = self._playable(cup)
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

    def _playable(self, cup: Cup) -> Cup:
        """Asked before each round, since people may begin to share a device during a Cup."""
        barred = {mode.id for mode in MODES.values() if mode.own_buttons}
        games = tuple(game for game in cup.games if game not in barred)
        return replace(cup, games=games) if games and self._party.shares_a_device else cup

    def _portrait(self, cup: Cup) -> None:
        self._restore_mess(cup.records)
        choices = [Choice("again", _("Another Cup"), self._another_cup), self._way_out()]
        self._show(PortraitScene(self._services, cup, self._cast, choices))

    def _another_cup(self) -> None:
        self._services.storage.make_room_for_cup()  # the last may still be owed its portrait
        self.new_cup()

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
