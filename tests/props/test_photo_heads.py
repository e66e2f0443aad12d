"""Heads from photos: stored, read again, and drawn on a kid."""

import shutil
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from PIL import Image
from pygame import Vector2

from game.engine.look import Look
from game.engine.setup import Player
from game.graphics.canvas import SCREEN, Canvas
from game.graphics.cpu import offscreen_canvas
from game.people.person import Person
from game.photos.head import SIZE, Head, oval_of
from game.photos.keeping import give_poses, packed
from game.props.kid import Feeling, Kid, cut_outs
from game.props.kid.expressions import PLAIN_MOUTHS, TOOTHY_MOUTHS
from game.props.kid.face import Features
from game.props.kid.figure import figure_of
from game.props.kid.photo_poses import skin_poses
from game.storage.folder import Storage
from game.storage.settings import Settings
from tests.photos.faces import ASTRONAUT, NEEDS_FACES, head_of
from tools.couch import Couch

SAMPLE = Path(__file__).parents[1] / "samples/head-1.zip"
ID = "a" * 16
PLAYER = Player("kiki", look=Look("adult", photo=ID))


@pytest.fixture(autouse=True)
def no_heads_afterwards():
    yield
    cut_outs.offer({})


@pytest.fixture(scope="module")
def astronaut(tmp_path_factory):
    file = tmp_path_factory.mktemp("faces") / f"{ID}.zip"
    file.write_bytes(packed(head_of(ASTRONAUT), oval=False))
    return file


def dog():
    picture = oval_of(Image.effect_noise((28, 37), 80).resize(SIZE).convert("RGB"))
    return Head(picture, picture)


def acted(file, feeling=Feeling.HAPPY, splats=0, player=PLAYER):
    """The kid, the picture, and the parts of the head and the drawn eyes that are in it."""
    cut_outs.offer({ID: file})
    kid, canvas = Kid("kiki", Settings()), offscreen_canvas(0.5)
    kid.dress_as(player)
    kid.base, kid.steady = Vector2(960, 900), True
    kid.look_at(kid.upright_face)
    for splat in range(splats):
        kid.cream.splat(splat)
    kid.feel(feeling)
    for _step in range(19 if splats else 3):
        kid.update(0.1)
    canvas.fill("blue", SCREEN)
    with noted_sprites() as names:
        kid.draw(canvas)
    return kid, canvas.renderer.screenshot(), names


@contextmanager
def noted_sprites():
    draw, names = Canvas.sprite, []

    def noting(sheet, name, *arguments, **keywords):
        names.append(getattr(name, "member", name).removesuffix(".png"))
        draw(sheet, name, *arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "sprite", noting)
        yield names


def is_googly(names):
    return any(name.startswith("kids/eyes") for name in names)


def colour_at(kid, picture, place):
    return pygame.Color(
        pygame.transform.average_color(picture, (*((kid.face + place) / 2 - (5, 5)), 10, 10))[:3]
    )


def test_the_sample_of_format_1_is_drawn_with_its_patches_in_place():
    for feeling, mouth in ((Feeling.HAPPY, "tan"), (Feeling.OPEN_WIDE, "red")):
        kid, picture, _names = acted(SAMPLE, feeling)
        assert colour_at(kid, picture, (0, 110)) == pygame.Color(mouth)
        assert colour_at(kid, picture, (0, -100)) == pygame.Color("tan")
    assert kid.figure.hat_place.y == -240 + 50


@pytest.mark.parametrize("damage", ["cut off", "newer", "huge part", "no head"])
def test_a_head_that_cannot_be_used_gives_way_to_the_drawn_one(damage, tmp_path):
    file = tmp_path / "head.zip"
    with zipfile.ZipFile(SAMPLE) as sample, zipfile.ZipFile(file, "w") as damaged:
        old, new = {
            "newer": (b'"format": 1', b'"format": 2'),
            "huge part": (b"440", b"44000"),
            "no head": (b'"head"', b'"hat"'),
        }.get(damage, (b"", b""))
        damaged.writestr("head.json", sample.read("head.json").replace(old, new))
    if damage == "cut off":
        file.write_bytes(SAMPLE.read_bytes()[:300])
    cut_outs.offer({ID: file})
    assert figure_of(PLAYER).photo is None


def test_a_head_with_no_face_found_acts_too(tmp_path):
    photos = Storage(tmp_path).photos
    photo = photos.add_face(packed(dog(), oval=False))
    (file,) = photos.faces_folder.iterdir()
    assert file.name == f"{photo}.zip"
    assert {"mouth/laugh", "right/merry"} <= set(acted(file, Feeling.TRIUMPH)[2])
    assert is_googly(acted(file, Feeling.DREAD)[2])
    creamy = acted(file, splats=1)[2]
    assert "left/peep" in creamy and not is_googly(creamy)


def test_a_head_with_no_eyes_for_cream_gets_drawn_ones():
    assert is_googly(acted(SAMPLE, splats=1)[2])


@NEEDS_FACES
@pytest.mark.long
class TestARealFace:
    def test_it_has_a_pose_for_every_mouth(self, astronaut):
        cut_outs.offer({ID: astronaut})
        for mouth in (*TOOTHY_MOUTHS, *PLAIN_MOUTHS, "~chew", "~raspberry"):
            (pose,) = skin_poses(Features(("open", "open"), mouth, (0, 0), 0, 1, 0))
            assert pose in cut_outs.find(ID).parts

    def test_it_has_no_drawn_features_but_googly_eyes(self, astronaut):
        drawn = {feeling: acted(astronaut, feeling)[2] for feeling in Feeling}
        assert [f for f in Feeling if is_googly(drawn[f])] == [Feeling.DREAD, Feeling.SILLY]
        for names in drawn.values():
            assert sum("mouth" in name for name in names) == 1
            assert all(name.startswith(("left", "right")) for name in names if "brow" in name)
        assert len({tuple(names) for names in drawn.values()}) == len(Feeling)

    def test_under_any_pile_of_cream_its_eyes_mouth_and_hair_show(self, astronaut):
        clean, creamy = (acted(astronaut, Feeling.HAPPY, splats)[:2] for splats in (0, 6))

        def differs(place):
            before, after = (pygame.Vector3(colour_at(*it, place).rgb) for it in (clean, creamy))
            return before.distance_to(after) > 30

        assert differs((0, -100))
        assert list(filter(differs, [(-70, -36), (70, -36), (0, 120), (0, 190), (-90, -260)])) == []

    @pytest.mark.parametrize(("creamy", "shut"), [(False, "left/closed"), (True, "left/peep_shut")])
    def test_it_blinks_by_itself(self, astronaut, creamy, shut):
        kid, canvas = acted(astronaut, splats=int(creamy))[0], offscreen_canvas(0.1)
        with noted_sprites() as names:
            for _step in range(120):
                kid.update(0.05)
                kid.draw(canvas)
        assert shut in names and not is_googly(names)

    def test_nothing_of_the_photo_round_it_is_stored(self, astronaut):
        with zipfile.ZipFile(astronaut) as archive:
            for name in [name for name in archive.namelist() if name.endswith(".png")]:
                part = Image.open(archive.open(name))
                clear = {colour for _n, colour in part.getcolors(10**6) if not colour[3]}
                assert clear <= {(0, 0, 0, 0)} and part.info == {}


def with_old_cut_out(home):
    storage = Storage(home)
    storage.household.enrol(Person(name="Gran", look=PLAYER.look))
    storage.save()
    (home / "faces").mkdir()
    return shutil.copy(SAMPLE.with_name("cut-out.png"), home / f"faces/{ID}.png")


@NEEDS_FACES
@pytest.mark.long
def test_an_old_cut_out_learns_to_act_once_and_goes_whole_with_its_person(tmp_path):
    old = with_old_cut_out(tmp_path)
    pixels, made = old.read_bytes(), []
    for launch in range(2):
        couch = Couch(tmp_path)
        assert (len(figure_of(PLAYER).photo.parts) > 1) == bool(launch)
        couch.wait(0.1)
        couch.finish_chores()
        assert "left/look_left" in figure_of(PLAYER).photo.parts and old.read_bytes() == pixels
        made.append(old.with_suffix(".zip").stat().st_mtime_ns)
        if launch:
            couch.services.storage.remove_person(couch.household.people[0])
        couch.close()
    assert made[0] == made[1] and list(old.parent.iterdir()) == []


def test_an_old_cut_out_that_is_removed_meanwhile_leaves_no_poses(tmp_path, monkeypatch):
    old, photos = with_old_cut_out(tmp_path), Storage(tmp_path).photos
    monkeypatch.setattr("game.photos.keeping.with_points", lambda h: photos.remove_face(ID) or h)
    give_poses(photos, old)
    assert list(old.parent.iterdir()) == []


def test_a_damaged_old_cut_out_is_left_as_it_is(tmp_path):
    old = with_old_cut_out(tmp_path)
    old.write_bytes(old.read_bytes()[:900])
    give_poses(Storage(tmp_path).photos, old)
    assert list(old.parent.iterdir()) == [old]


def test_both_files_of_a_head_with_no_owner_are_swept_away(tmp_path):
    old = with_old_cut_out(tmp_path)
    for ending in (".png", ".zip"):
        shutil.copy(SAMPLE, old.with_name("b" * 16 + ending))
    Storage(tmp_path).tidy()
    assert list(old.parent.iterdir()) == [old]
