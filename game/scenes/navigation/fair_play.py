"""Fair play at both ends of a match: who gets balloons in it, and whose result in it counts."""

from dataclasses import replace

from game.catalog import MODES
from game.engine.ladder import rung_of
from game.engine.match import Record
from game.engine.setup import Player, Setup
from game.input.seating import Party
from game.people.fair_play import BALLOONS, results_of


def with_balloons(setup: Setup, party: Party, fair_play: bool) -> Setup:
    """By each person as they are now: a Cup's own players are from when it began."""

    def helped(player: Player) -> Player:
        count = party.chair(player.kid).person.balloons_in(setup.mode) if fair_play else 0
        return BALLOONS.set(player, count)

    if _is_automatic(setup):
        return replace(setup, players=tuple(map(helped, setup.players)))
    return setup


def note_changes(setup: Setup, party: Party) -> dict[Player, int]:
    """How many balloons each has gained or lost since their last match of this game. Told once."""
    changes = {
        player: party.chair(player.kid).person.show_balloons(setup.mode)
        for player in (setup.players if _is_automatic(setup) else ())
    }
    return {player: change for player, change in changes.items() if change}


def results(record: Record) -> dict[str, dict[str, int]]:
    """By kid and then by game, for a match that is over."""
    setup = record.setup
    standing = record.played(MODES[setup.mode].rules).standing
    by_seat = results_of(standing) if _is_automatic(setup) else {}
    return {setup.players[seat].kid: {setup.mode: result} for seat, result in by_seat.items()}


def _has_balloons(setup: Setup) -> bool:
    return any(option.name == BALLOONS.name for option in MODES[setup.mode].options)


def _is_automatic(setup: Setup) -> bool:
    """The ladder has its own way of helping."""
    return _has_balloons(setup) and rung_of(setup) is None
