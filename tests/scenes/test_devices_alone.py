"""Every screen and every choice, with only the keyboard, only a pad, or only the mouse."""

from dataclasses import replace
from functools import partial

import pytest

from game.catalog import MODES, replay
from game.engine.cup import new_cup, next_setup
from game.engine.flow import FlowState
from game.engine.match import Record
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.input.devices import MOUSE, Action
from game.input.seating import Party
from game.props.kid.cast import Cast
from game.scenes.cup.crowning import CrowningScene
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.vote import VoteScene
from game.scenes.lobby.heads.scene import HeadsScene
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.scenes.menus.dialog import TroubleScene, UnsavedScene
from game.scenes.menus.removing import PicturesToRemoveScene
from game.scenes.navigation.evening import ladder_scene, start_cup
from game.scenes.photo.placing import PlacingScene
from game.scenes.picker.house import HouseScene
from game.scenes.picker.parts import PartsScene
from game.scenes.picker.scene import PickerScene
from game.scenes.picker.teams import TeamsScene
from game.scenes.replays.watch import WatchScene
from game.scenes.results.podium import PodiumScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.seating.welcome import WelcomeScene
from tools.alone import KINDS, Steering
from tools.drawn_photos import finding, group_photo
from tools.monkey import screens

PLAYERS = tuple(map(Player, KIDS))

every_kind = pytest.mark.parametrize("kind", KINDS)
few_and_many = pytest.mark.parametrize("count", [2, 8])


def assert_all_can_be_steered_to(areas):
    steering = Steering(areas)
    for start in areas:
        assert set(steering.routes(start)) == set(areas), f"from {start}"


class Tour:
    """Goes from screen to screen with one device, and tries every item of each on the way."""

    def __init__(self, hand):
        self.hand, self.couch = hand, hand.couch
        self.tried = set()

    def take(self, *keys):
        for key in keys:
            self.try_every_item()
            self.hand.choose(key)

    def try_every_item(self):
        """The items only note that they were taken, so that the screen stays up."""
        scene, taken = self.couch.scene, []
        keys = tuple(scene.menu.items)
        if (type(scene), keys) in self.tried:
            return
        self.tried.add((type(scene), keys))
        assert_all_can_be_steered_to({key: item.area for key, item in scene.menu.items.items()})
        items = [replace(item, act=partial(taken.append, item.key)) for item in scene.items()]
        scene.items = lambda: items
        scene.refresh()
        for key in keys:
            self.hand.choose(key)
        assert tuple(taken) == keys, type(scene).__name__
        del scene.items
        scene.refresh()

    def try_every_page(self):
        """Of the card in hand, which is how a device with a seat works the lobby."""
        self.tried.add((LobbyScene, ()))
        card, taken = self.couch.at(LobbyScene).router.card_of(self.hand.device), []
        opened = card.pages
        pages = [replace(page, act=partial(taken.append, page.key)) for page in opened.listed()]
        opened.listed = lambda: pages
        self.hand.work_card(*(page.key for page in pages))
        assert taken == [page.key for page in pages]
        del opened.listed
        self.hand.work_card("name", "alphabet", "letter 0", "done")

    def press_on_to(self, screen):
        couch, press = self.couch, partial(self.hand.press, Action.GO)
        couch.until(
            lambda: isinstance(couch.scene, screen), lambda: (press(), couch.wait(0.4)), 900
        )


def finished_cup(count):
    players = tuple(Player(kid, Level.HARD) for kid in KIDS[:count])
    cup = new_cup(0, players, {}, 3, ("kitchen",), {"chain": MODES["chain"]})
    while setup := next_setup(cup, MODES):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    return cup


def tour_the_album(tour):
    couch, storage = tour.couch, tour.couch.services.storage
    for folder in (couch.photos, storage.folder / "pictures"):
        folder.mkdir(exist_ok=True)
        group_photo().resize((400, 300)).save(folder / "park.png")
    tour.hand.choose("album")
    first = couch.scene.entries[0]
    tour.take(first.id, "sticker", "back", "back", "decor", "back")
    tour.take("pictures", "pictures/park.png", "back", "back")

    def open_photo(faces):
        tour.take("photo")
        couch.until(lambda: not couch.scene.searching, tries=10**6)
        with finding(faces):
            tour.take(str(couch.photos / "park.png"))
            couch.finish_chores()

    open_photo(faces=0)
    couch.wait(1)
    tour.take("back")
    open_photo(faces=1)
    shelf = couch.at(HeadsScene)
    couch.wait(2)
    (head,) = shelf.free_heads
    tour.hand.pick({head: shelf.areas()[head]}, lambda: head, head)
    couch.reach(LobbyScene, lambda: (couch.wait(1), couch.finish_chores()))
    assert [person.photo for person in storage.household.people if person.photo]
    tour.hand.go_home()


@every_kind
@few_and_many
@pytest.mark.long
def test_every_item_of_every_screen(couch, kind, count):
    tour = Tour(kind(couch))
    tour.take("credits", "back", "album", "back", "options", "keys", "done", "done", "quit", "no")

    tour.hand.choose("play")
    party = couch.scene.party
    while len(party.chairs) < count:
        tour.hand.work_card("share")
    tour.try_every_page()
    tour.press_on_to(PickerScene)
    tour.take("house", "done", "helps", "done", "help")
    couch.at(LessonScene)
    tour.press_on_to(PickerScene)
    tour.take("chain")

    tour.press_on_to(PlayScene)
    tour.hand.press(Action.PAUSE)
    tour.take("home", "no", "pad")
    tour.hand.choose("share")  # until it has a seat, a device claims one instead of waiting
    while isinstance(couch.scene, ClaimScene):
        tour.take("share")
    tour.press_on_to(PodiumScene)
    tour.take("eye", "back", "dice", "cup", "back", "cup", "5")
    couch.wait(1)
    tour.hand.press(Action.PAUSE)
    tour.take("home", "yes")
    tour.hand.choose("play")
    start_cup(couch.services, party)
    couch.wait(2)
    tour.take("back")
    tour.hand.go_home()

    (kept,) = couch.services.storage.archive.replays.newest_first()
    cup = finished_cup(count)
    couch.services.storage.autosave(cup.records[-1], cup)
    tour.take("replay", kept.name)
    couch.choose("back")
    tour.take("back", "continue")
    couch.reach(PortraitScene)
    tour.take("camera")
    couch.skip_highlights()
    tour.take("home")
    tour_the_album(tour)
    stack = couch.app.stack
    stack.push(ladder_scene(couch.services, party.people[0]))
    tour.take("back")
    stack.push(PartsScene(couch.services, MODES["rush"].parts, False, stack.pop))
    tour.take("back")
    stack.push(HouseScene(couch.services, "rush"))
    tour.take("questions", "add", "done", "back", "done")
    stack.push(TeamsScene(couch.services, party, stack.pop))
    tour.try_every_item()
    couch.app.stack.push(TroubleScene(couch.services))
    tour.take("done")
    picture = couch.services.storage.archive.pictures.newest_first()[0]
    stack.push(PicturesToRemoveScene(couch.services, "?", [picture], stack.pop))
    tour.take("no")
    stack.push(UnsavedScene(couch.services, [], "Pie Face"))
    tour.take("no")

    menus = {screen for screen in screens() if issubclass(screen, MenuScene)}
    # Each of these has tests of its own.
    no_cursor = {CrowningScene, PlacingScene, VoteScene, WatchScene, WelcomeScene}
    assert {screen for screen, _keys in tour.tried} == menus - no_cursor


def play(hand, setup, moves=()):
    """From the middle of a match, with everyone who is not a bot on the one device."""
    couch, party = hand.couch, Party.resuming(setup.players, hand.couch.household)
    for chair in party.people:
        chair.take(hand.device)
    match = replay(Record(setup, tuple(moves)))
    scene = PlayScene(couch.services, match, party, Cast(couch.settings), None, lambda ending: None)
    couch.app.stack.cut_to(scene)
    couch.until(lambda: scene.presenter.flow.phase is FlowState.CHOOSING)
    return scene.presenter


def go_round_to(hand, cursor, goal, count):
    """Right never stops, so it passes everything within one turn."""
    hand.couch.until(lambda: cursor() == goal, lambda: hand.press(Action.RIGHT), tries=count)


def assert_every_choice_can_be_made(hand, presenter, seat):
    choices, offered = presenter.flow.moves(seat), []
    areas = presenter.show.targets(choices)
    assert len(choices) > 1
    assert_all_can_be_steered_to(areas)
    presenter.offer = offered.append  # and is not made, so that the same choice comes again
    presenter.flow.due = lambda dt: []
    for choice in choices:
        hand.press(Action.UP) if hand.device != MOUSE else hand.couch.frame()
        if presenter.show.bearings(choices) and hand.device != MOUSE:
            go_round_to(hand, lambda: presenter.show.aims[seat], choice, len(choices))
        hand.pick(areas, lambda: presenter.show.aims[seat], choice)
    assert tuple(offered) == choices


@every_kind
@few_and_many
def test_every_slice(couch, kind, count):
    hand = kind(couch)
    assert_every_choice_can_be_made(hand, play(hand, Setup("contest", 1, PLAYERS[:count])), 0)


@every_kind
@pytest.mark.parametrize("spin", [2, 5])
def test_every_partial_turn(couch, kind, spin):
    hand, setup = kind(couch), Setup("classic", 1, PLAYERS[:2], deal={"spins": (spin,)})
    assert_every_choice_can_be_made(hand, play(hand, setup, [Move(0, "spin")]), 0)


@every_kind
@pytest.mark.parametrize("count", [3, 8])
@pytest.mark.parametrize("others", [Level.EASY, None], ids=["bots", "on the same device"])
def test_every_topping_and_guess_of_a_heckler(couch, kind, count, others):
    players = (PLAYERS[0], *(Player(kid, others) for kid in KIDS[1:count]))
    setup = Setup("chain", 1, players, {"hecklers": True}, deal={"triggers": (1, *[9] * 7)})
    hand = kind(couch)
    presenter = play(hand, setup, [Move(seat, "crank") for seat in range(count)])
    assert_every_choice_can_be_made(hand, presenter, 0)


@every_kind
@few_and_many
def test_diving_in_front_of_a_bot(couch, kind, count):
    players = (*(Player(kid, Level.EASY) for kid in KIDS[: count - 1]), PLAYERS[-1])
    hand = kind(couch)
    presenter = play(hand, Setup("classic", 1, players, {"dive": True}))
    couch.until(lambda: presenter.flow.moves(count - 1))
    couch.wait(1)
    hand.press(Action.GO)
    assert presenter.match.view.diver == count - 1


@every_kind
@few_and_many
def test_every_seat_of_a_showdown_gets_to_push(couch, kind, count):
    hand = kind(couch)
    match = play(hand, Setup("showdown", 1, PLAYERS[:count])).match
    for _press in range(30):
        hand.press(Action.GO)
        couch.wait(0.1)
    assert {step.move.seat for step in match.steps} >= set(range(count))
