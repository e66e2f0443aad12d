"""From the lobby to the picker, and from there or from a save into a match, a Cup or the ladder."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from game.engine.ladder import Rung
from game.engine.mode import Mode
from game.engine.record import Saved
from game.engine.setup import Player
from game.input.devices import Device
from game.input.seating import Chair, Party
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.lesson import LessonScene
from game.scenes.menus.option_rows import CUP
from game.scenes.navigation.cup_rounds import CupRounds
from game.scenes.navigation.ladder_match import LadderMatch, set_up_rung
from game.scenes.navigation.match_runner import MatchRunner
from game.scenes.navigation.photos import photo_picker
from game.scenes.navigation.replacing import ask_before_replacing
from game.scenes.navigation.single_matches import SingleMatches
from game.scenes.picker.ladder import LadderScene
from game.scenes.picker.scene import PickerScene
from game.scenes.services import Services

_Runner = TypeVar("_Runner", bound=MatchRunner)


def lobby_scene(services: Services, opened_by: Device | None = None) -> LobbyScene:
    stack = services.stack
    return LobbyScene(
        services,
        opened_by,
        on_ready=lambda party: stack.push(picker_scene(services, party)),
        on_photo=lambda ignored: stack.push(photo_picker(services, lobby_scene, ignored)),
    )


def picker_scene(services: Services, party: Party) -> PickerScene:
    def play(game: str) -> None:
        (start_cup if game == CUP else start_match)(services, party)

    def teach(mode: Mode) -> None:
        services.stack.push(LessonScene(services, mode, party, then=services.stack.pop))

    def open_ladder() -> None:
        picker.open(ladder_scene(services, party.people[0]))

    picker = PickerScene(services, party, on_game=play, on_lesson=teach, on_ladder=open_ladder)
    return picker


def ladder_scene(services: Services, climber: Chair) -> LadderScene:
    def climb(rung: Rung, help_steps: int) -> None:
        setup, party = set_up_rung(rung, climber, help_steps, services.settings.fair_play)
        _start(services, party, partial(_runner(LadderMatch, services, party).begin, setup))

    return LadderScene(services, climber, on_rung=climb)


def start_match(services: Services, party: Party) -> None:
    """Of the game that the settings name."""
    matches = _runner(SingleMatches, services, party)
    _start(services, party, partial(matches.new_match, services.settings.mode, teach=True))


def start_cup(services: Services, party: Party) -> None:
    _start(services, party, _runner(CupRounds, services, party).new_cup, cup=True)


def start_cup_as_last_time(services: Services) -> None:
    """With no lobby and no picker: people can still join and leave during the first vote."""
    table = Party(map(Chair, services.household.at_table))
    table.deal_kids()
    start_cup(services, Party.resuming(table.players, services.household))


def resume(services: Services, saved: Saved, seated: Party | None = None) -> None:
    """If those who are `seated` are its players, they keep their places and their pads."""
    players = saved.cup.present if saved.cup else saved.record.setup.players
    party = Party.resuming(players, services.household)
    if seated and _identities(seated.players) == _identities(players):
        party = seated
    if saved.cup:
        _runner(CupRounds, services, party).resume(saved.cup, saved.record)
    else:
        party = party.with_opponent() if len(party.chairs) == 1 else party
        _runner(SingleMatches, services, party).resume(saved.record)


def _identities(players: Iterable[Player]) -> set[tuple[str, object]]:
    return {(player.kid, player.identity) for player in players}


def _start(services: Services, party: Party, start: Callable[[], None], cup: bool = False) -> None:
    ask_before_replacing(services, party, start, partial(resume, services, seated=party), cup)


def _runner(kind: type[_Runner], services: Services, party: Party) -> _Runner:
    return kind(services, party, new_picker=partial(picker_scene, services, party))
