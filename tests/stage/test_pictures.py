"""The maps in forms/ were saved by Tiled 1.8.2, and their pictures drawn by tmxrasterizer."""

import shutil

import pygame
import pytest

from game.graphics.picture import premultiplied
from game.stage.check import check_stage
from game.stage.plan import read_plan
from game.stage.scenery import whole_picture
from game.system.paths import LEVELS
from tests.stage.maps import BLUE, FORMS, GREEN, RED, cells, colours, differences, objects
from tests.stage.remake_forms import tiled_picture

CLEAR = (0, 0, 0, 0)
RESAMPLED = {"resized-objects", "slanted-objects", "tile-offset"}


def saved_picture(file, folder):
    check_stage(file, folder / "out.png")
    return premultiplied(pygame.image.load(folder / "out.png"))


@pytest.mark.parametrize("form", sorted(file.stem for file in FORMS.glob("*.tmx")))
def test_a_form_gives_tileds_picture(form, tmp_path):
    expected = premultiplied(pygame.image.load(FORMS / f"{form}.png"))
    gaps = differences(saved_picture(FORMS / f"{form}.tmx", tmp_path), expected)
    if form in RESAMPLED:  # the two smooth an edge differently
        assert sum(gap > 128 for gap in gaps) < 0.015 * len(gaps)
        assert sum(gaps) < 5 * len(gaps)
    else:  # Tiled adds a little of a tint to see-through pixels
        assert max(gaps) <= (32 if form == "tint" else 3)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("name", ["kitchen", "fair", "garden", "moon"])
def test_a_shipped_map_looks_the_same_in_tiled(name):
    file = LEVELS / f"{name}.tmx"
    pictures = whole_picture(read_plan(file)), premultiplied(tiled_picture(file))
    assert max(differences(*(pygame.transform.smoothscale(p, (240, 135)) for p in pictures))) < 20


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
        lambda text: text.replace("sets/", "sets\\").encode(),
        lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map').encode(),
    ],
    ids=["bom-crlf", "utf-16", "backslashes", "old-doctype"],
)
def test_the_way_the_text_is_stored_changes_nothing(maps, retype):
    file = maps.form("external-tilesets")
    before = whole_picture(read_plan(file))
    file.write_bytes(retype(file.read_text(encoding="utf-8")))
    assert max(differences(whole_picture(read_plan(file)), before)) == 0


# What follows is shown by Tiled's editor, or by later versions, but not by that tmxrasterizer.


def test_the_background_colour_lies_behind_the_art(maps):
    picture = maps.picture(colours() + cells("1,0"), backgroundcolor="#0000ff")
    assert [picture.get_at((x, 5)) for x in (5, 15)] == [RED, BLUE]


def test_an_image_layer_repeats_both_ways_from_its_offset(maps):
    layer = '<imagelayer repeatx="1" offsetx="40" offsety="10"><image source="colours.png"/>'
    picture = maps.picture(layer + "</imagelayer>", width=10, height=3)
    assert [picture.get_at((x, 15)) for x in (0, 10, 20, 40, 99)] == [BLUE, RED, GREEN, RED, BLUE]
    assert picture.get_at((45, 5)) == picture.get_at((45, 25)) == CLEAR


def test_an_image_layer_without_offsetx_is_placed_the_old_way(maps):
    layer = '<imagelayer x="5" y="7" offsety="50"><image source="colours.png"/></imagelayer>'
    assert maps.picture(layer).get_bounding_rect() == (5, 7, 30, 10)


def test_a_tile_can_be_part_of_its_image(maps):
    tile = '<tile id="0" x="20" y="0" width="10" height="10"><image source="colours.png"/></tile>'
    picture = maps.picture(f'<tileset firstgid="1">{tile}</tileset>' + cells("1,0"))
    assert [picture.get_at((x, 5)) for x in (5, 15)] == [BLUE, CLEAR]


def test_tiles_can_be_drawn_at_the_size_of_the_grid(maps):
    body = colours(attributes='tilerendersize="grid"') + cells("2,0")
    picture = maps.picture(body, width=2, height=1, tilewidth=40, tileheight=40)
    assert picture.get_bounding_rect() == (0, 0, 40, 40)


def test_a_resized_tile_can_keep_its_proportions(maps):
    wide = objects('<object gid="1" x="0" y="20" width="60" height="20"/>')
    picture = maps.picture(colours(attributes='fillmode="preserve-aspect-fit"') + wide)
    assert picture.get_bounding_rect() == (20, 0, 20, 20)


def test_text_is_drawn_in_its_box_and_the_font_is_mentioned(maps):
    text = '<text pixelsize="30" color="#ff0000" halign="right" valign="bottom">Sam</text>'
    plan = maps.plan(objects(f'<object x="100" y="100" width="400" height="200">{text}</object>'))
    ink = whole_picture(plan).get_bounding_rect()
    assert ink
    assert pygame.Rect(400, 250, 100, 50).contains(ink)
    assert "text is drawn in the game's own font" in plan.notes


def test_properties_that_pytmx_rejects_are_harmless(maps):
    odd = (
        '<properties><property name="width" value="x"/><property name="name" value="y"/>'
        '<property name="c" type="class" propertytype="C"><properties/></property>'
        '<property name="l" type="list"><item value="1"/></property></properties>'
    )
    body = odd + colours() + objects(f'<object gid="2" x="0" y="10">{odd}</object>')
    assert maps.picture(body).get_at((5, 5)) == GREEN
