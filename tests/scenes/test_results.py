"""The screens after a match, and the hall of fame, say what happened."""

import pygame
import pytest

from game.catalog import MODES
from game.engine.cup import Cup, champion, next_setup
from game.engine.record import Saved
from game.engine.setup import Player, Setup
from game.engine.simulate import play_out
from game.people.person import Person
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.vote_menu import VoteMenuScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.navigation.evening import resume
from game.scenes.results.podium import PodiumScene
from game.scenes.title.scene import TitleScene
from tools.couch import ESCAPE, SPACE, on_their_keys

AL, BO, CY = PLAYERS = tuple(
    Player(kid, name=name) for kid, name in (("billy", "Al"), ("annie", "Bo"), ("jerry", "Cy"))
)


def chain(*clicks):
    """A Chain Reaction in which Al, Bo and Cy last for so many clicks."""
    return play_out(MODES["chain"], Setup("chain", 0, PLAYERS, deal={"triggers": clicks})).record


# Bo wins two rounds. Al wins one, and leads in nothing.
ROUNDS = chain(1, 9, 2), chain(3, 2, 1), chain(2, 9, 1)


def open_save(couch, record, cup=None):
    couch.set_table(on_their_keys(PLAYERS))
    couch.settings.lessons_seen = list(MODES)
    resume(couch.services, Saved(record, cup))


def open_cup(couch, rounds):
    cup = Cup(1, PLAYERS, records=ROUNDS[:rounds])
    open_save(couch, cup.records[-1], cup)
    return cup


def over(seen, name):
    """All that is drawn in line with this name."""
    x = next(at[0] for text, at in seen if text == name)
    return {text for text, at in seen if abs(at[0] - x) < 165}


def test_the_podium_gives_each_their_medal_and_names_the_winner(couch, drawn):
    open_save(couch, ROUNDS[0])
    podium = couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    couch.wait(1)
    seen = drawn(couch)
    for place, name in enumerate(("Bo", "Cy", "Al"), 1):
        assert f"menu/medal_{place}" in over(seen, name)
    assert "Bo" in podium.caption.text


def test_back_on_the_podium_only_points_at_the_way_out(couch):
    open_save(couch, ROUNDS[0])
    podium = couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    couch.until(lambda: podium.time > podium.presses_count_from)
    couch.tap(ESCAPE)
    assert couch.at(PodiumScene).menu.focus == "home"


def test_a_continued_cup_has_the_cream_of_its_last_round(couch):
    open_cup(couch, 2)
    assert [couch.scene.cast[player.kid].cream.splats for player in PLAYERS] == [0, 1, 1]


@pytest.mark.parametrize(("answer", "screen"), [("no", VoteMenuScene), ("yes", TitleScene)])
def test_leaving_a_cup_asks_first_and_starts_at_no(couch, answer, screen):
    open_cup(couch, 1)
    couch.wait(1)
    couch.tap(ESCAPE)
    couch.choose("home")
    assert couch.at(ConfirmScene).menu.focus == "no"
    couch.choose(answer)
    couch.at(screen)


def test_only_the_champion_has_the_trophy_the_crown_and_that_name(couch, drawn):
    cup = Cup(1, PLAYERS, records=ROUNDS)
    while setup := next_setup(cup, MODES):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    open_save(couch, cup.records[-1], cup)
    couch.reach(PortraitScene, lambda: couch.idle(0.25))
    seen, glory = drawn(couch), {"Champion", "icon/crown", "menu/trophy"}
    assert glory <= over(seen, champion(cup, MODES).name)
    assert sorted(name for name, _at in seen if name in {*glory, "Winner"}) == sorted(glory)

    couch.wait(4.5)
    (path,) = (couch.services.storage.folder / "pictures").iterdir()
    assert str(path.parent) in couch.app.board.waiting[0]
    middle = pygame.Rect(0, 200, 1920, 800)
    photo = pygame.image.load(path).subsurface(middle)
    assert pygame.transform.average_color(photo)[0] > 100


def test_in_the_album_nobody_is_ranked_or_shown_a_nought(couch, drawn):
    wins = {"Cy": 0, "Al": 2, "Bo": 5}
    couch.move_in(Person(name=name, counts={"match": 7, "win": wins[name]}) for name in wins)
    couch.choose("album")
    seen = drawn(couch)
    assert [person.name for person in couch.scene.entries] == list(wins)
    assert not [name for name, _at in seen if "medal" in name or name.startswith("0")]
    assert "7 rounds played" in over(seen, "Cy")


def test_a_replays_card_names_its_game(couch, drawn):
    couch.services.storage.keep_replay(ROUNDS[0])
    couch.choose("replay")
    assert "game/chain" in over(drawn(couch), "Chain Reaction")
