"""From a photo to heads at the table, or to a wall, through real events and pads."""

import random
import time
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.engine.look import Look
from game.engine.setup import Player, Setup
from game.input.devices import Action
from game.people.household import MAX_PEOPLE
from game.photos import head as heads
from game.scenes.lobby.heads import drawing, takings
from game.scenes.lobby.heads.pointing import Tool
from game.scenes.lobby.heads.scene import HeadsScene
from game.scenes.lobby.scene import LobbyScene
from game.scenes.photo import placing
from game.scenes.photo.placing import PlacingScene
from game.scenes.photo.use import UseScene
from game.storage.folder import Storage
from tests.photos import faces
from tools.couch import ENTER, ESCAPE, SPACE, person_for
from tools.drawn_photos import SITTERS, finding, group_photo

LEFT, RIGHT, UP, DOWN = pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN
A, B, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_START
CROSS = PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT = range(
    pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_RIGHT + 1
)
HEAD = (Path(__file__).parents[1] / "samples/head-1.zip").read_bytes()
GRAN = person_for(
    Player("kiki", name="Gran", look=Look("grandparent"), person="a" * 16), counts={"win": 7}, key=0
)
DAD = person_for(Player("jerry", name="Dad", person="b" * 16), counts={"win": 2}, key=1)


@pytest.fixture
def photo(couch):
    couch.photos.mkdir()
    group_photo().resize((400, 300)).save(file := couch.photos / "Park.JPG", "JPEG")
    return file


@pytest.fixture
def made(monkeypatch):
    """By its file, each head and whether it is the oval. None is made to act, as that is slow."""
    made = {}

    def packed(head, oval):
        made[file := HEAD + bytes(len(made))] = head, oval
        return file

    monkeypatch.setattr(takings, "packed", packed)
    return made


@pytest.fixture
def kept(couch, made):
    return lambda photo: made[couch.services.storage.photos.faces()[photo].read_bytes()]


@pytest.fixture
def shelf_of(couch, photo, made):
    def shelf_of(count):
        with finding(count):
            drop(couch, photo)
        couch.wait(2)
        return couch.at(HeadsScene)

    return shelf_of


def drop(couch, file):
    couch.post(pygame.DROPFILE, file=str(file))
    couch.finish_chores()


def stored(couch):
    return {
        person.name: person for person in Storage(couch.services.storage.folder).household.people
    }


def files(couch):
    return set(couch.services.storage.photos.faces())


def leave(couch):
    couch.tap(ESCAPE)
    couch.finish_chores()
    return couch.at(LobbyScene)


def card_on(shelf, key):
    return next(c for c in shelf.table.cards if c.chair.device and c.chair.device.number == key)


def press_at(couch, key, page):
    """With one button: waits for the page to come round."""
    card = card_on(couch.at(HeadsScene), key)
    couch.until(lambda: card.page.key == page, tries=2000)
    couch.tap(couch.settings.keys[key])


def take(couch, key, place):
    shelf = couch.at(HeadsScene)
    couch.until(lambda: shelf.pointing.light is shelf.shelf.heads[place])
    couch.wait(0.4)
    couch.tap(couch.settings.keys[key])


def click_page(couch, slot, page):
    shelf = couch.at(HeadsScene)
    card, area = shelf.table.cards[slot], shelf.card_areas()[slot]
    couch.until(
        lambda: card.pages and card.page.key == page,
        lambda: couch.click(drawing.buttons(card, area)[Action.DOWN].center),
        tries=20,
    )
    couch.click(area.center)


@faces.NEEDS_FACES
@pytest.mark.long
def test_four_with_one_button_each_get_their_real_heads_with_two_presses(couch, photo):
    exif = Image.Exif()
    exif[0x010F] = "SomePhone"
    faces.group(faces.row(5)).save(photo, "JPEG", exif=exif)
    drop(couch, photo)
    shelf, frames, presses = couch.at(HeadsScene), [], []
    couch.on_frame = lambda: frames.append(None)
    names = "Dad", "Grandpa", "Mum", "Grandma"
    while len(shelf.takings.named) < len(names):
        couch.wait(0.5)  # to react
        for key, name in enumerate(names):
            cards = [
                card for card in shelf.table.cards if card.pages and card.operator.number == key
            ]
            if shelf.pointing.light is shelf.shelf.heads[key] in shelf.free_heads or (
                cards and cards[0].page.label == name
            ):
                couch.wait(0.3)
                couch.tap(couch.settings.keys[key])
                presses.append(key)
        assert len(frames) < 30 * 60
    leave(couch)
    people = stored(couch)
    assert len(presses) == 8
    assert [people[name].look.age for name in names] == ["adult", "grandparent"] * 2
    assert [people[name].key for name in names] == [0, 1, 2, 3]
    assert files(couch) == {people[name].photo for name in names} and len(files(couch)) == 4
    for file in filter(lambda each: each.is_file(), couch.services.storage.folder.rglob("*")):
        assert b"Park.JPG" not in file.read_bytes() and b"SomePhone" not in file.read_bytes()


def test_two_pads_steer_and_name_at_once_and_cannot_take_one_head(couch, shelf_of, kept):
    one, other = couch.plug(), couch.plug()
    shelf = shelf_of(3)
    for pad in (one, other):
        couch.push(pad, button=PAD_RIGHT)
        couch.wait(0.2)
    for pad in (one, other):
        couch.push(pad)
        couch.wait(0.2)
    assert shelf.takings.heads == {shelf.shelf.heads[1]}
    for button in (PAD_RIGHT, A):
        couch.push(other, button=button)
    for button in (PAD_RIGHT, A):  # both are offered Mum, and only the first gets it
        couch.push(one, button=button)
    for button in (PAD_RIGHT, A):
        couch.push(other, button=button)
    assert not files(couch)
    couch.reach(LobbyScene, lambda: (couch.wait(1), couch.finish_chores()))
    mum, dad = stored(couch)["Mum"], stored(couch)["Dad"]
    assert [kept(p.photo)[0] for p in (mum, dad)] == [loose.head for loose in shelf.shelf.heads[1:]]
    assert mum.look.skin > dad.look.skin and len(files(couch)) == 2


def test_a_head_that_is_put_back_frees_its_name_and_leaves_nothing(couch, shelf_of):
    shelf = shelf_of(2)
    take(couch, 2, 0)
    press_at(couch, 2, "name mum")
    couch.wait(1)
    couch.tap(couch.settings.keys[2])
    press_at(couch, 2, "put back")
    take(couch, 3, 0)
    press_at(couch, 3, "name mum")
    assert shelf.free_heads == shelf.shelf.heads[1:]
    players = leave(couch).party.players
    assert [(player.name, bool(player.look)) for player in players] == [("", False), ("Mum", True)]
    assert len(files(couch)) == 1


def test_up_gives_the_oval_and_the_age_and_skin_can_be_changed(couch, shelf_of, kept):
    shelf = shelf_of(1)
    couch.tap(SPACE)
    press_at(couch, 0, "name grandma")
    skin = next(iter(shelf.takings)).skin
    for key in (UP, DOWN, DOWN, DOWN, LEFT, LEFT, DOWN, RIGHT):
        couch.tap(key)
    leave(couch)
    look = stored(couch)["Grandma"].look
    assert (look.age, look.skin, kept(look.photo)[1]) == ("teen", skin + 1, True)


def test_a_named_head_is_made_ready_while_others_choose_but_not_yet_written(couch, shelf_of, made):
    shelf = shelf_of(3)
    take(couch, 2, 0)
    press_at(couch, 2, "name mum")
    take(couch, 3, 1)
    couch.until(lambda: made, lambda: time.sleep(0.01), tries=500)
    assert [head for head, _oval in made.values()] == [shelf.shelf.heads[0].head]
    assert not files(couch)
    leave(couch)
    assert len(made) == len(files(couch)) == 1


def test_a_typed_name_finds_its_person_who_keeps_their_history(couch, shelf_of):
    couch.move_in([DAD])
    shelf_of(1)
    couch.tap(SPACE)
    press_at(couch, 0, "name")
    couch.post(pygame.TEXTINPUT, text="dad")
    couch.tap(ENTER)
    (player,) = leave(couch).party.players
    (dad,) = stored(couch).values()
    assert (dad.id, dad.counts, {dad.photo}) == (DAD.id, DAD.counts, files(couch))
    assert player.person == DAD.id


def test_two_on_each_others_chairs_swap_and_a_new_name_renames_nobody(couch, shelf_of):
    al = person_for(Player("billy", name="Al"), key=2)
    couch.set_table([replace(GRAN, look=None), DAD, al])
    shelf_of(3)
    for key in range(3):
        take(couch, key, key)
    for slot, page in enumerate(("name dad", "name gran", "name mum")):
        click_page(couch, slot, page)
    chairs = leave(couch).party.chairs
    seated = [(chair.person.name, chair.device and chair.device.number) for chair in chairs]
    assert seated == [("Dad", 0), ("Gran", 1), ("Mum", 2), ("Al", None)]
    assert not stored(couch)["Al"].photo and stored(couch)["Gran"].counts == GRAN.counts


def test_a_stored_face_is_replaced_only_by_holding(couch, shelf_of):
    old = couch.services.storage.photos.add_face(HEAD)
    couch.set_table([replace(GRAN, look=replace(GRAN.look, photo=old))])
    shelf = shelf_of(1)
    couch.tap(SPACE)
    press_at(couch, 0, "done")
    press_at(couch, 0, "replace")
    couch.hold(SPACE, 1.5)
    assert not shelf.takings.named
    couch.hold(SPACE, 2.1)
    leave(couch)
    gran = stored(couch)["Gran"]
    assert files(couch) == {gran.photo} != {old} and gran.look.age == "grandparent"


def test_a_child_who_presses_everything_replaces_no_face(couch, shelf_of):
    couch.set_table([GRAN, replace(DAD, look=Look("adult", beard="full"))])
    before = {name: person.look for name, person in stored(couch).items()}
    pad, luck = couch.plug(), random.Random(1)
    shelf, asked = shelf_of(4), 0
    for _press in range(120):
        couch.push(pad, button=luck.choice((A, A, A, A, B, START, *CROSS)))
        couch.hold(luck.choice((SPACE, ENTER, UP, RIGHT)), luck.choice((0, 0.1, 0.4)))
        asked += any(card.pages and card.page.key == "replace" for card in shelf.table.cards)
        if isinstance(couch.scene, UseScene):
            couch.choose("back")
    couch.until(
        lambda: shelf not in couch.app.stack.scenes,
        lambda: (couch.tap(ESCAPE), couch.finish_chores()),
        tries=5,
    )
    assert asked and {name: stored(couch)[name].look for name in before} == before


def test_one_mouse_sees_to_the_whole_family(couch, shelf_of):
    couch.tap(SPACE)
    couch.tap(ENTER)
    shelf = shelf_of(3)
    first, second, _third = (shelf.areas()[head].center for head in shelf.shelf.heads)
    couch.click(shelf.card_areas()[1].center)
    couch.click(first)
    click_page(couch, 1, "name dad")
    couch.click(second)
    click_page(couch, 2, "name grandpa")
    couch.click(shelf.areas()[Tool.DONE].center)
    couch.finish_chores()
    chairs = couch.at(LobbyScene).party.chairs
    seated = [(chair.person.name, chair.vacant, bool(chair.person.photo)) for chair in chairs]
    assert seated == [("", False, False), ("Dad", False, True), ("Grandpa", True, True)]


def test_a_switch_that_clicks_takes_what_is_lit_wherever_its_pointer_lies(couch, shelf_of):
    couch.services.scanning = True
    shelf = shelf_of(2)
    pos = couch.point(shelf.areas()[Tool.DONE].center)
    couch.until(lambda: shelf.pointing.light is shelf.shelf.heads[1])
    couch.wait(1.3 if shelf._aiming_left > 0 else 0.4)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        couch.post(kind, pos=pos, button=pygame.BUTTON_LEFT)
    couch.frame()
    assert shelf.takings.heads == {shelf.shelf.heads[1]} and shelf.table.cards[0].scanning


def test_one_button_can_leave_with_no_head_and_another_can_object(couch, shelf_of):
    couch.tap(SPACE)
    couch.tap(ENTER)
    shelf = shelf_of(2)
    for objects in (True, False):
        couch.until(lambda: shelf.pointing.light is Tool.DONE, tries=2000)
        couch.wait(0.4)
        couch.tap(SPACE)
        couch.wait(1)
        if objects:
            couch.tap(RIGHT)
        couch.wait(4)
        couch.finish_chores()
        couch.at(HeadsScene if objects else LobbyScene)
    assert not files(couch)


def test_whoever_pressed_on_done_and_then_takes_a_head_hurries_nobody(couch, shelf_of):
    couch.tap(SPACE)
    couch.tap(ENTER)
    shelf = shelf_of(2)
    couch.until(lambda: shelf.pointing.light is Tool.DONE, tries=2000)
    couch.wait(0.4)
    couch.tap(SPACE)
    take(couch, 0, 0)
    press_at(couch, 0, "name mum")
    couch.wait(5)
    couch.finish_chores()
    assert couch.at(HeadsScene).free_heads == shelf.shelf.heads[1:]


def test_a_pad_picks_a_photo_on_its_face_page_and_is_told_where_it_stays(couch, photo, drawn):
    pad = couch.plug()
    couch.push(pad)
    couch.tap(ENTER)
    couch.wait(1)
    for button in (PAD_DOWN, A, PAD_DOWN, PAD_DOWN, PAD_DOWN, A):
        couch.push(pad, button=button)
    couch.until(lambda: couch.scene.entries == [photo], tries=10**6)
    assert any("never leaves this computer" in name for name, _at in drawn(couch))
    with finding(2):
        couch.tap(ENTER)  # somebody else's
        couch.finish_chores()
        assert not isinstance(couch.scene, HeadsScene)
        couch.push(pad)
        couch.finish_chores()
    assert len(couch.at(HeadsScene).table.present) == 2


def test_a_full_disk_keeps_the_heads_for_another_try(couch, shelf_of, no_room_for):
    shelf_of(1)
    couch.tap(SPACE)
    press_at(couch, 0, "name dad")
    no_room_for("faces/*")
    couch.tap(ESCAPE)
    couch.finish_chores()
    assert couch.at(HeadsScene).takings.named and "cannot save" in couch.app.board.waiting[0]
    no_room_for(None)
    leave(couch)
    assert {stored(couch)["Dad"].photo} == files(couch)


def test_a_full_album_says_so_and_stores_no_head(couch, shelf_of):
    couch.move_in(person_for(Player("kiki", name=str(n))) for n in range(MAX_PEOPLE))
    shelf_of(1)
    for key in (SPACE, UP, UP, UP, SPACE):
        couch.tap(key)
    assert "room for 50" in couch.app.board.waiting[0]
    leave(couch)
    assert not files(couch)


@pytest.fixture
def by_hand(couch, photo, monkeypatch):
    """At the screen for pointing, on a system that finds no faces."""
    monkeypatch.setattr(placing, "with_points", lambda head: head)

    def by_hand():
        with finding(0, searched=False):
            drop(couch, photo)
        assert "cannot find faces" in couch.at(UseScene).caption.text
        couch.wait(0.5)
        couch.tap(SPACE)
        couch.wait(0.5)
        scene, (x, y, gap, *_colours) = couch.at(PlacingScene), SITTERS[1]
        return scene, [scene.framed.place_of((x + side * gap / 2, y)) for side in (-1, 1)]

    return by_hand


def assert_the_eyes_are_in_place(couch):
    couch.finish_chores()
    (loose,) = couch.at(HeadsScene).shelf.heads
    for x, y in heads.EYES:
        assert (
            min(loose.head.oval.crop((x - 9, y - 9, x + 9, y + 9)).getchannel("R").tobytes()) < 75
        )
    assert loose.head.skin == pytest.approx(pygame.Color(SITTERS[1].skin).rgb, abs=25)
    assert loose.head.oval.getpixel((0, 0)) == (*heads.PAPER, 0)


def test_a_face_is_placed_by_two_clicks_in_either_order(couch, by_hand):
    _scene, (left, right) = by_hand()
    for eye in (right, right, left):  # a double click is not a second eye
        couch.click(eye)
    assert_the_eyes_are_in_place(couch)


def test_a_face_is_placed_by_steering_in_few_presses(couch, by_hand):
    scene, eyes = by_hand()
    presses = 0
    for eye in eyes:
        for axis, ways in enumerate(((LEFT, RIGHT), (UP, DOWN))):
            while abs(far := eye[axis] - scene.cross[axis]) > 4:
                couch.key(ways[far > 0], down=True)
                couch.frame()
                while (eye[axis] - scene.cross[axis]) * far > 0.15 * far**2 > 20:
                    couch.frame()  # lets go a little early
                couch.key(ways[far > 0], down=False)
                couch.wait(0.1)
                presses += 1
        couch.tap(SPACE)
    assert presses + 2 <= 10
    assert_the_eyes_are_in_place(couch)


def test_a_face_is_placed_with_one_switch_that_is_pressed_late(couch, by_hand):
    couch.services.scanning = True
    scene, (left, right) = by_hand()
    for eye, axis in ((left, 0), (left, 1), (left, 0), (left, 1), (right, 0), (right, 1)):
        couch.frame()
        couch.until(lambda eye=eye, axis=axis: abs(scene.cross[axis] - eye[axis]) < 3, tries=900)
        couch.wait(0.25)
        couch.tap(SPACE)
    assert_the_eyes_are_in_place(couch)


def test_a_missed_face_joins_those_on_the_shelf(couch, shelf_of, monkeypatch):
    monkeypatch.setattr(placing, "with_points", lambda head: head)
    pad = couch.plug()
    shelf = shelf_of(1)
    couch.push(pad, button=PAD_RIGHT)
    for button in (A, A, PAD_RIGHT, A, A):  # the photo, "Point out a face", and both eyes
        couch.wait(1)
        couch.push(pad, button=button)
    couch.finish_chores()
    couch.wait(2)
    assert couch.scene is shelf and len(shelf.free_heads) == 2


def test_a_sideways_photo_with_no_face_says_so_and_hangs_upright_on_the_wall(couch, photo):
    exif = Image.Exif()
    exif[0x0112] = 6
    park = group_photo().crop((0, 0, 300, 1200)).resize((400, 300))
    park.transpose(Image.Transpose.ROTATE_90).save(photo, "JPEG", exif=exif)
    drop(couch, photo)
    assert "face" in couch.at(UseScene).caption.text
    couch.choose("wall")
    couch.finish_chores()
    stage = couch.services.stages.get(couch.settings.stage)
    wall = Image.open(stage.plan.file.with_name("wall.png"))
    (_, _, sky), (_, _, grass) = wall.getpixel((600, 30)), wall.getpixel((600, 650))
    assert (stage.title, wall.size, wall.info) == ("Our photo", (1920, 680), {})
    assert sky > 200 > 100 > grass


def test_a_photo_with_faces_can_hang_on_the_wall_too(couch, shelf_of):
    couch.click(shelf_of(2).areas()[Tool.PHOTO].center)
    couch.choose("wall")
    couch.finish_chores()
    assert couch.services.stages.get(couch.settings.stage).title == "Our photo"


def test_a_bad_photo_or_a_bad_moment_gets_a_notice_and_changes_no_screen(couch, photo):
    (bad := photo.with_name("list.heic")).write_text("milk")
    before, notices = couch.scene, couch.app.board.waiting
    drop(couch, bad)
    assert couch.scene is before and "list.heic cannot be used: it is not a picture" in notices[0]
    couch.start(Setup("classic", 1, (Player("billy"), Player("annie"))))
    before = couch.scene
    drop(couch, photo)
    assert couch.scene is before and "Drop your photo on the title" in notices[1]


def test_photos_that_are_dropped_together_open_one_screen(couch, photo):
    with finding(0):
        for _twin in range(2):
            couch.post(pygame.DROPFILE, file=str(photo))
        drop(couch, photo)
    assert len(couch.app.stack.scenes) == 2
