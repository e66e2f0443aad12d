"""From the pause menu to another match, with everyone still seated and nothing lost unasked."""

from game.catalog import MODES
from game.engine.cup import Cup, next_setup
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.setup import Player, Setup
from game.engine.simulate import play_out
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation import evening
from game.scenes.navigation.unfinished import unfinished
from game.scenes.picker.replacing import ReplaceScene
from game.scenes.picker.scene import PickerScene
from game.scenes.seating.claim import ClaimScene
from tools.couch import ESCAPE, SPACE, on_their_keys, person_for, with_id

PLAYERS = with_id(Player("billy")), with_id(Player("annie"))


def pause_after_a_move(couch):
    """Billy is on the space bar, and Annie on a pad."""
    couch.settings.lessons_seen = list(MODES)
    presenter = couch.start(Setup("classic", 3, PLAYERS), [person_for(PLAYERS[0], key=0)])
    pad = couch.plug()
    couch.reach(ClaimScene)
    couch.push(pad)
    couch.until(lambda: presenter.match.steps, lambda: couch.tap(SPACE))
    couch.wait(0.5)
    couch.tap(ESCAPE)
    return presenter


def buttons(presenter):
    return [(seat.player, seat.button) for seat in presenter.context.seats]


def test_again_asks_first_and_then_starts_anew_with_everyone_seated(couch):
    first = pause_after_a_move(couch)
    couch.choose("again")
    couch.at(ReplaceScene)
    assert couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter is first

    couch.wait(0.5)
    couch.tap(ESCAPE)
    couch.choose("again")
    couch.choose("replace")
    couch.wait(0.1)
    second = couch.at(PlayScene).presenter
    assert second.match.setup.seed != first.match.setup.seed
    assert not second.match.steps
    assert buttons(second) == buttons(first)


def test_another_game_keeps_the_match_and_the_seats(couch):
    first = pause_after_a_move(couch)
    couch.choose("dice")
    couch.at(PickerScene)
    assert unfinished(couch.services.storage, cup=False).record == first.match.record

    couch.reach(ReplaceScene, lambda: couch.tap(SPACE))
    couch.reach(PlayScene, lambda: couch.tap(SPACE))
    couch.wait(1)
    continued = couch.at(PlayScene).presenter
    assert continued.match.record == first.match.record
    assert buttons(continued) == buttons(first)


def test_a_round_of_a_cup_cannot_be_started_again(couch):
    cup = Cup(5, PLAYERS, {}, 3, ("kitchen",), games=("classic",))
    setup = next_setup(cup, MODES)
    begun = Record(setup, play_out(MODES[setup.mode], setup).record.moves[:1])
    couch.set_table(on_their_keys(PLAYERS))
    couch.services.storage.autosave(begun, cup)
    evening.resume(couch.services, Saved(begun, cup))
    couch.tap(ESCAPE)
    assert "again" not in couch.at(PauseScene).menu.items

    couch.choose("dice")
    couch.at(PickerScene)
    assert unfinished(couch.services.storage, cup=True).record == begun
