"""A person stays who they are, and nothing that they made goes with one press."""

from dataclasses import replace

import pygame
import pytest

from game.catalog import MODES
from game.engine.cup import standings
from game.engine.ladder import RUNGS, rung_of
from game.engine.look import BIRTHDAY_HAT, Look
from game.engine.setup import KIDS, Player
from game.input.devices import Action
from game.people.person import today
from game.scenes.cup.vote import VoteScene
from game.scenes.cup.voters import LEAVING_SECONDS
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation.unfinished import unfinished
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import PodiumScene
from game.storage.folder import Storage
from game.storage.settings import ACTION_KEYS
from tests.engine.test_cup_scoring import cup_after
from tests.scenes.test_cup_evening import open_cup
from tools.couch import ENTER, ESCAPE, SPACE, person_for
from tools.virtual_pad import GAMEPAD

LEFT, RIGHT, UP, DOWN = pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN
BACK = pygame.KSCAN_BACKSPACE
NAMES = "Ben", "Mia", "Gran", "Dad", "Sam", "Ada", "Leo", "Kim"
FACE = Look("grandparent", 6, "bun", "grey")
EIGHT = [
    person_for(
        Player(kid, name=name, look=FACE if name == "Gran" else None),
        key=key,
        counts={"match": 100},
    )
    for key, (kid, name) in enumerate(zip(KIDS, NAMES, strict=True))
]
BEN, MIA, GRAN, DAD, SAM = EIGHT[:5]


def on_disk(couch):
    """What a kill at this moment would leave."""
    return Storage(couch.services.storage.folder).household


def who(people):
    return [(person.name, person.look, person.times("match")) for person in people]


def sit_down(couch, family, *keys):
    couch.set_table(family)
    couch.settings.lessons_seen = [*MODES, "together"]
    couch.choose("play")
    couch.wait(1)
    for key in keys:
        couch.tap(ACTION_KEYS[key])
    return couch.at(LobbyScene).table


def give_name(couch, slot, name):
    couch.work_card(slot, "name")
    couch.post(pygame.TEXTINPUT, text=name)
    couch.tap(ENTER)


def start(couch, game):
    couch.settings.mode = game
    couch.choose("play")
    couch.reach(PickerScene)
    couch.choose(game)
    if game == "cup":
        couch.choose("3")


def finish(couch):
    couch.until(
        lambda: isinstance(couch.scene, PodiumScene | VoteScene),
        lambda: (couch.tap(SPACE, ENTER), couch.idle(0.25)),
    )


def hold_to_leave(couch, key):
    couch.key(key, down=True)
    couch.wait(LEAVING_SECONDS + 0.2)
    couch.key(key, down=False)
    couch.frame()


def by_name(couch, table):
    give_name(couch, 0, "Zoe")
    couch.click_card(0, Action.GO)  # the first answer


def by_going_left(couch, table):
    couch.tap(pygame.KSCAN_A)
    give_name(couch, 0, "Zoe")


def by_the_page(couch, table):
    couch.work_card(0, "new")
    give_name(couch, 0, "Zoe")


@pytest.mark.parametrize("become_zoe", [by_name, by_going_left, by_the_page])
def test_a_visitor_at_a_full_table_is_somebody_new(couch, become_zoe):
    table = sit_down(couch, EIGHT, 1, 0)
    become_zoe(couch, table)
    assert table.party.players[0].name == "Zoe"
    assert who(on_disk(couch).people) == [*who(EIGHT), ("Zoe", None, 0)]


def test_the_way_to_somebody_new_is_shown(couch, drawn):
    sit_down(couch, EIGHT, 0)
    couch.frame()
    assert "icon/plus" in dict(drawn(couch)) and "somebody new" in couch.scene.caption.text
    couch.tap(LEFT)
    assert "New!" in dict(drawn(couch))


@pytest.mark.parametrize("family", [[BEN, GRAN], [BEN]], ids=["awaited", "not at the table"])
def test_a_known_name_finds_its_person_and_the_chairs_owner_is_still_awaited(couch, family):
    couch.move_in([BEN, GRAN])
    table = sit_down(couch, family, 0)
    give_name(couch, 0, "gran ")
    assert [(chair.person.name, chair.vacant) for chair in table.party.chairs] == [
        ("Gran", False),
        ("Ben", True),
    ]
    assert who(on_disk(couch).people) == who([BEN, GRAN])


def test_the_name_of_somebody_who_is_playing_is_refused_with_the_reason(couch):
    table = sit_down(couch, [BEN, GRAN], 2, 0)
    give_name(couch, 0, "Gran")
    assert "Gran is playing already" in couch.scene.caption.text
    couch.tap(ESCAPE)
    assert [player.name for player in table.party.players] == ["Ben", "Gran"]


@pytest.mark.parametrize(("answer", "name"), [("rename", "Benji"), (None, "Ben")])
def test_renaming_is_a_choice_of_its_own(couch, answer, name):
    sit_down(couch, [BEN], 0)
    give_name(couch, 0, "Benji")
    couch.work_card(0, answer) if answer else couch.wait(31)
    assert who(on_disk(couch).people) == [(name, None, 100)]


def pads_of(couch, *people, **make):
    pads = [couch.plug(GAMEPAD, **make) for _person in people]
    marks = map(
        couch.services.input.pads.mark, (pad.number for pad in couch.services.input.pads.devices)
    )
    return pads, [replace(p, key=None, pad=mark) for p, mark in zip(people, marks, strict=True)]


def join_the_rematch(couch, pad, steps=0):
    couch.push(pad)
    couch.choose("again")
    couch.wait(1)
    couch.push(pad)
    for _step in range(steps):
        couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    players = couch.reach(PlayScene).presenter.match.setup.players
    return {player.name for player in players} - {"Ben", "Mia"}


@pytest.mark.parametrize(("pad", "name"), [(0, "Gran"), (1, "Dad"), (2, "")])
def test_whoever_joins_a_rematch_is_known_by_their_pad(couch, pad, name):
    pads, absent = pads_of(couch, GRAN, DAD)
    sit_down(couch, [replace(BEN, youngest=True), MIA, *absent], 0, 1)
    start(couch, "chain")
    finish(couch)
    assert join_the_rematch(couch, [*pads, couch.plug()][pad]) == {name}


@pytest.mark.parametrize(("steps", "name"), [(0, ""), (2, "Dad")])
def test_one_of_two_alike_pads_is_taken_for_nobody_until_its_holder_says(couch, steps, name):
    _pads, absent = pads_of(couch, GRAN, DAD)
    couch.unplug_all()
    sit_down(couch, [replace(BEN, youngest=True), MIA, *absent], 0, 1)
    start(couch, "chain")
    finish(couch)
    assert join_the_rematch(couch, couch.plug(), steps) == {name}


def to_the_vote(couch, family, *keys):
    sit_down(couch, [replace(family[0], youngest=True), *family[1:]], *keys)
    start(couch, "cup")
    couch.wait(1)
    return couch.at(VoteScene)


def cup_now(couch):
    return unfinished(Storage(couch.services.storage.folder), cup=True).cup


def play_a_round(couch, keys=ACTION_KEYS[:3]):
    couch.reach(PlayScene)
    couch.reach(VoteScene, lambda: (couch.tap(*keys), couch.idle(0.25)))


def test_whoever_joins_a_cup_on_their_own_key_is_themselves_and_gets_the_history(couch):
    to_the_vote(couch, [BEN, MIA, GRAN], 0, 1)
    couch.tap(ACTION_KEYS[2])
    assert cup_now(couch).present[2] == GRAN.snapshot()
    play_a_round(couch)
    assert [person.times("match") for person in on_disk(couch).people] == [101] * 3


def test_whoever_joins_a_cup_on_another_key_can_say_who_they_are(couch):
    to_the_vote(couch, [BEN, MIA, GRAN], 0, 1)
    couch.tap(ACTION_KEYS[5])
    assert cup_now(couch).present[2].name == ""
    couch.tap(DOWN)
    assert [player.name for player in cup_now(couch).everyone] == ["Ben", "Mia", "Gran"]
    assert who(on_disk(couch).people) == who([BEN, MIA, GRAN])


def test_whoever_leaves_a_cup_and_rejoins_a_round_later_has_their_points(couch):
    open_cup(couch, cup := cup_after(1).with_players(lambda player: person_for(player).snapshot()))
    leader = standings(cup, MODES)[0]
    key = ACTION_KEYS[cup.players.index(leader.player)]
    others = [other for other in ACTION_KEYS[:4] if other != key]
    couch.wait(1)
    hold_to_leave(couch, key)
    play_a_round(couch, others)
    couch.household.find(leader.player).name = "New name"
    couch.wait(1)
    fewest = standings(cup_now(couch), MODES)[-1].points
    couch.tap(key)
    points = {row.player.person: row.points for row in standings(cup_now(couch), MODES)}
    assert points[leader.player.person] == leader.points > fewest


@pytest.mark.parametrize("place", range(len(KIDS)))
def test_on_the_ladder_the_rival_gives_way(couch, drawn, place):
    own = RUNGS[place].rival.kid
    climbed = {f"rung:{below}": 1 for below in range(place)}
    sit_down(couch, [replace(BEN, kid=own, counts=climbed)], 0)
    couch.choose("play")
    couch.reach(PickerScene)
    couch.choose("ladder")
    couch.wait(1)
    introduction = couch.scene.caption.text
    couch.choose(str(place))
    setup = couch.presenter.match.setup
    player, rival = setup.players
    assert (player.kid, player.name, rung_of(setup)) == (own, "Ben", place)
    assert rival.kid != own and introduction.startswith(rival.kid.title())


def leave_a_match(couch, game):
    sit_down(couch, [replace(BEN, youngest=True), replace(SAM, key=1)], 0, 1)
    start(couch, game)
    couch.reach(PlayScene)
    couch.until(lambda: couch.presenter.match.steps, lambda: couch.tap(SPACE, ENTER))
    couch.app.stack.cut_to()
    couch.choose("play")
    couch.wait(1)


@pytest.mark.parametrize("game", ["chain", "cup"])
def test_continuing_undoes_no_rename(couch, game):
    leave_a_match(couch, game)
    couch.tap(SPACE)
    give_name(couch, 0, "Benji")
    couch.work_card(0, "rename", "home")
    couch.choose("continue")
    assert "Benji" in [seat.name for seat in couch.presenter.context.seats]
    finish(couch)
    assert who(on_disk(couch).people) == [("Benji", None, 101), ("Sam", None, 101)]


def test_continuing_brings_nobody_back_and_the_next_of_that_name_starts_afresh(couch):
    leave_a_match(couch, "cup")
    couch.tap(ENTER)
    couch.work_card(1, "forget")
    couch.choose("yes")
    couch.choose("back")
    couch.choose("continue")
    assert "Sam" not in [seat.name for seat in couch.presenter.context.seats]
    finish(couch)
    couch.app.stack.cut_to()
    couch.choose("play")
    couch.wait(1)
    couch.tap(ENTER)
    give_name(couch, 1, "Sam")
    assert who(on_disk(couch).people) == [("Ben", None, 101), ("Sam", None, 0)]


def test_trying_ten_faces_makes_one_person(couch):
    sit_down(couch, [], 0)
    for _face in range(10):
        couch.work_card(0, "look", "dice", "done")
        couch.tap(RIGHT)
    assert len(on_disk(couch).people) == 1


def test_a_child_who_picks_a_kid_each_evening_does_not_fill_the_album(couch):
    couch.settings.mode = "chain"
    for _evening in range(12):
        sit_down(couch, couch.household.at_table, 0)
        couch.tap(LEFT)
        couch.choose("play")
        couch.reach(PickerScene, lambda: couch.idle(1))
        couch.app.stack.cut_to()
    assert sorted(person.kid for person in on_disk(couch).people) == sorted(KIDS)


@pytest.mark.parametrize("presses", range(1, 5))
def test_pressing_on_at_make_my_face_keeps_the_face(couch, presses):
    table = sit_down(couch, [replace(GRAN, key=0)], 0)
    for key in (DOWN, DOWN, DOWN, *[SPACE] * presses):
        couch.tap(key)
    assert table.cards[0].player.look == FACE
    couch.app.stack.clear()
    assert on_disk(couch).people[0].look == FACE


@pytest.mark.parametrize("page", ["dice", "no look", "hair"])
@pytest.mark.parametrize(
    "way_out", [[BACK, BACK], [ESCAPE, ESCAPE], []], ids=["back", "esc", "left open"]
)
def test_a_face_changes_only_with_done(couch, page, way_out):
    table = sit_down(couch, [replace(GRAN, key=0)], 0)
    couch.work_card(0, "look", page)
    assert table.cards[0].player.look != FACE
    for key in way_out:
        assert table.cards[0].pages
        couch.tap(key)
    couch.wait(0 if way_out else 31)
    assert (table.cards[0].pages, table.cards[0].player.look) == (None, FACE)
    assert on_disk(couch).people[0].look == FACE


def test_back_undoes_one_change_and_done_saves_at_once(couch):
    sit_down(couch, [replace(GRAN, key=0)], 0)
    couch.work_card(0, "look", "hair", "dice")
    couch.tap(BACK)
    couch.work_card(0, "done")
    assert on_disk(couch).people[0].look == replace(FACE, hair="perm")


def test_a_face_in_the_making_outlasts_somebody_elses_question(couch):
    table = sit_down(couch, [BEN, GRAN], 0, 2)
    couch.work_card(1, "look", "hair")
    couch.work_card(0, "forget")
    couch.choose("no")
    assert table.cards[1].player.look == replace(FACE, hair="perm")


@pytest.mark.parametrize("birthday", ["", "02-30", today()])
def test_the_birthday_switch_on_and_off_leaves_the_date_as_it_was(couch, birthday):
    table = sit_down(couch, [replace(BEN, birthday=birthday)], 0)
    hats = {table.party.players[0].hat}
    for _press in range(2):
        couch.work_card(0, "cake", "done")
        hats.add(table.party.players[0].hat)
    assert (hats, on_disk(couch).people[0].birthday) == ({"", BIRTHDAY_HAT}, birthday)


def test_a_wrong_birthday_can_be_moved_after_a_question(couch):
    sit_down(couch, [replace(BEN, birthday="02-30")], 0)
    couch.work_card(0, "cake", "move birthday")
    couch.choose("yes")
    assert on_disk(couch).people[0].birthday == today()


def test_whoever_comes_to_their_own_chair_takes_their_face_back_from_the_maker(couch):
    table = sit_down(couch, [BEN, GRAN], 0)
    couch.tap(RIGHT)
    couch.work_card(0, "look", "dice")
    couch.tap(ACTION_KEYS[2])
    assert [(card.player.name, card.player.look, card.pages) for card in table.cards] == [
        ("Ben", None, None),
        ("Gran", FACE, None),
    ]
