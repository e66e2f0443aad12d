"""The ways into a match or a Cup, and what follows what in single matches."""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from game.catalog import MODES
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.setup import Player, Setup
from game.input.seating import Party
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.cup.evening import CupEvening
from game.scenes.match_runner import SEEDS, MatchRunner
from game.scenes.menus.replacing import ReplaceScene
from game.scenes.menus.teams import TeamsScene
from game.scenes.results.podium import PodiumScene, match_podium
from game.scenes.services import Services
from game.scenes.unfinished import is_worth_keeping, unfinished
from game.system.language import _
from game.ui.menu import Choice


def start_match(services: Services, party: Party) -> None:
    start = partial(_SingleMatches(services, party).new_match, services.settings.mode, teach=True)
    ask_before_replacing(services, party, start, cup=False)


def start_cup(services: Services, party: Party) -> None:
    ask_before_replacing(services, party, CupEvening(services, party).new_cup, cup=True)


def resume(services: Services, saved: Saved, seated: Party | None = None) -> None:
    """If those who are `seated` are its players, they keep their places and their pads."""
    players = saved.cup.present if saved.cup else saved.record.setup.players
    party = Party.resuming(players, services.household)
    if seated and _identities(seated.players) == _identities(players):
        party = seated
    if saved.cup:
        CupEvening(services, party).resume(saved.cup, saved.record)
    else:
        party = party.with_opponent() if len(party.chairs) == 1 else party
        _SingleMatches(services, party).resume(saved.record)


def _identities(players: Iterable[Player]) -> set[tuple[str, object]]:
    return {(player.kid, player.identity) for player in players}


def ask_before_replacing(
    services: Services,
    party: Party,
    start: Callable[[], None],
    cup: bool,
    carry_on: Callable[[], None] | None = None,
) -> None:
    saved = unfinished(services.storage, cup)
    if saved and is_worth_keeping(saved):
        go_on = carry_on or partial(resume, services, saved, party)

        def keep() -> None:
            services.stack.pop()
            go_on()

        button = services.input.button(party.first_device)
        services.stack.push(ReplaceScene(services, saved, button, keep, start))
    else:
        start()


class _SingleMatches(MatchRunner):
    def new_match(self, mode: str, teach: bool = False, starter: str | None = None) -> None:
        before = list(self._party.chairs)

        def begin() -> None:
            self._begin(self._set_up(mode, starter), teach or self._party.chairs != before)

        self._seat_latecomers(begin)

    def resume(self, record: Record) -> None:
        self._restore_mess((record,) if record.moves else ())
        self._play(record)

    def _set_up(self, mode: str, starter: str | None) -> Setup:
        settings, players = self._services.settings, self._party.players
        stage = settings.stage or random.choice(self._services.stages.ids)
        first = next((seat for seat, player in enumerate(players) if player.kid == starter), 0)
        players = players[first:] + players[:first]
        setup = Setup(mode, random.randrange(SEEDS), players, settings.house, stage)
        setup = MODES[mode].tailored(setup)
        if (opponent := self._party.opponent) and MODES[mode].alone(setup):
            people = (player for player in setup.players if player.kid != opponent.player.kid)
            setup = replace(setup, players=tuple(people))
        return setup

    def _begin(self, setup: Setup, teach: bool) -> None:
        self._cast = Cast(self._services.settings)
        if teach and MODES[setup.mode].picks_teams(setup):
            self._show(TeamsScene(self._services, self._party, partial(self._with_teams, setup)))
        elif teach:
            self._teach_and_play(setup)
        else:
            self._play(Record(setup))

    def _ways_on(self, playing: Setup) -> list[Choice]:
        start = partial(self.new_match, playing.mode, starter=playing.players[0].kid)
        unpause = self._services.stack.pop
        ask = partial(ask_before_replacing, self._services, self._party, start, False, unpause)
        return [Choice("again", _("Again"), ask), *super()._ways_on(playing)]

    def _with_teams(self, setup: Setup) -> None:
        picked = replace(setup, players=self._party.players)
        self._teach_and_play(MODES[setup.mode].tailored(picked))

    def _after_match(self, presenter: Presenter) -> None:
        record = presenter.match.record
        self._services.storage.clear_autosave(record)
        again = Choice("again", _("Play again"), partial(self._rematch, record.setup))
        choices = [again, *self._look_inside_choice(presenter), self._way_out()]
        podium = match_podium(presenter.match)
        self._show(PodiumScene(self._services, podium, self._cast, choices))

    def _rematch(self, setup: Setup) -> None:
        """The start moves on by a seat, since whoever starts wins more often."""
        starter = setup.players[1].kid if MODES[setup.mode].takes_turns else None
        self.new_match(setup.mode, starter=starter)
