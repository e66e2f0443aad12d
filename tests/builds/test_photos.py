"""Phones' photos and real faces, in the two single files."""

import json
import math

import pytest
from PIL import Image

from game.system.paths import ASSETS
from tests.photos.faces import group, row
from tests.photos.files import display_p3

LINUX, WINDOWS = ASSETS.parent / "dist/PieFace", ASSETS.parent / "dist/PieFace.exe"

each_build = pytest.mark.parametrize(
    "build",
    [
        pytest.param(LINUX, id="linux"),
        pytest.param(WINDOWS, id="windows", marks=pytest.mark.xdist_group("wine")),
    ],
)


def photo_command(household, *arguments):
    with household.playing("photo", *map(str, arguments)) as game:
        status, printed = household.finish(game)
    assert status == 0, printed
    return printed


@each_build
def test_a_heic_photo_is_read_and_turned_upright(household, build, tmp_path):
    household.receive(build)
    photo, out = ASSETS.parent / "tests/samples/drawn-sideways.heic", tmp_path / "photo.png"
    photo_command(household, photo, "--png", out)
    assert Image.open(out).size == (320, 240)


@each_build
def test_an_avif_in_display_p3_keeps_its_colour(household, build, tmp_path):
    household.receive(build)
    photo, out = tmp_path / "red.avif", tmp_path / "red.png"
    Image.new("RGB", (16, 16), (234, 51, 35)).save(photo, icc_profile=display_p3(), quality=100)
    photo_command(household, photo, "--png", out)
    assert Image.open(out).getpixel((8, 8)) == pytest.approx((255, 0, 0), abs=8)


@each_build
def test_four_faces_are_found_and_what_was_unpacked_for_them_is_removed(household, build, tmp_path):
    household.receive(build)
    group(row(4)).save(photo := tmp_path / "us.jpg")
    unpacked = set(household.temp.glob("_MEI*"))
    faces = json.loads(photo_command(household, photo, "--json"))["faces"]
    for sitter, face in zip(row(4), faces, strict=True):
        assert max(map(math.dist, sitter.marks, [*face["eyes"], face["mouth"]])) < 10
    assert set(household.temp.glob("_MEI*")) == unpacked
