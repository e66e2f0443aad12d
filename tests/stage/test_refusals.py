import base64
import re
import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.stage import StageError, limits
from game.stage.check import check_stage
from game.system import language
from tests.stage.maps import KIDS, Maps, cells, colours, objects, properties


def packed(data, compression="zlib"):
    encoding = f'encoding="base64" compression="{compression}"'
    return cells(base64.b64encode(data).decode(), encoding)


def image(source):
    return f'<imagelayer name="sky"><image source="{source}"/></imagelayer>'


def surface(form, size=""):
    return objects(f'<object name="shelf" type="surface" x="9" y="9" {size}>{form}</object>')


def refusal(file):
    with pytest.raises(StageError) as raised:
        check_stage(file)
    line = str(raised.value)
    assert line.startswith(f"{file.name}: ")
    assert line.isprintable()
    return line


BAD_MAPS = {
    "isometric": ("", {"orientation": "isometric"}, "Orientation to Orthogonal"),
    "infinite": ("", {"infinite": 1}, "Untick Map > Map Properties > Infinite"),
    "huge map": ("", {"width": 900}, "9000x1080 pixels"),
    "empty map": ("", {"width": 0}, 'width is "0"'),
    "zstd": (packed(b"x", "zstd"), {}, "zstd"),
    "short data": (colours() + cells("1"), {}, 'layer "floor": it has less tile data'),
    "long data": (colours() + cells("1,1,1"), {}, "more tile data"),
    "negative tile": (colours() + cells("1,-1"), {}, "damaged"),
    "gap in data": (colours() + cells("1,"), {}, "damaged"),
    "bad base64": (cells("!!", 'encoding="base64"'), {}, "damaged"),
    "cut-off zlib": (packed(zlib.compress(bytes(8))[:-3]), {}, "damaged"),
    "swelling data": (packed(zlib.compress(bytes(20_000_000))), {}, "more tile data"),
    "too many cells": (cells("", width=2000, height=2000), {}, "4000000 cells"),
    "too many tiles": (cells("1," * 249_999 + "1", width=500, height=500), {}, "over 200000"),
    "long text": (
        objects(f'<object width="9" height="9"><text>{"a" * 501}</text></object>'),
        {},
        "Shorten",
    ),
    "unknown tile": (colours() + cells("1,4"), {}, '"colours" has no tile 3'),
    "no tileset": (cells("1,0"), {}, "tile 1 is in no tileset"),
    "missing image": (image("gone.png"), {}, 'image "gone.png": the file is missing'),
    "not an image": (image("party.tmx"), {}, "Save it as a PNG"),
    "folder as image": (image("."), {}, "not a file"),
    "stored image": ("<imagelayer><image><data/></image></imagelayer>", {}, "stored inside"),
    "missing tileset": ('<tileset firstgid="1" source="a.tsx"/>', {}, '"a.tsx": the file is'),
    "map as tileset": ('<tileset firstgid="1" source="party.tmx"/>', {}, "not a tileset"),
    "missing template": (objects('<object template="a.tx"/>'), {}, 'template "a.tx"'),
    "blend mode": ('<imagelayer mode="multiply"/>', {}, "Blend Mode to Normal"),
    "deep groups": ("<group>" * 17 + "</group>" * 17, {}, "nested over 16"),
    "deep xml": ("<a>" * 5000 + "</a>" * 5000, {}, "nested over 40"),
    "many layers": ("<imagelayer/>" * 257, {}, "over 256 layers"),
    "many objects": (objects("<object/>" * 5001), {}, "over 5000 objects"),
    "huge object": (colours() + objects('<object gid="1" width="9000"/>'), {}, "9000x10 pixels"),
    "overdraw": (
        colours() + objects('<object gid="1" width="5000" height="5000"/>' * 17),
        {},
        "400 million",
    ),
    "not a number": (objects('<object x="nan"/>'), {}, 'x is "nan"'),
    "decimal comma": (properties(gravity="0,5"), {}, 'gravity is "0,5"'),
    "no gravity": (properties(gravity=0), {}, "from 0.05 to 3"),
    "ambience": (properties(ambience="sea&#10;side"), {}, "kitchen, fair, garden, moon"),
    "motion": (
        colours() + objects(f'<object gid="1">{properties(motion="wiggle")}</object>'),
        {},
        "swing, sway",
    ),
    "open surface": (surface('<polyline points="0,0 9,0 9,9"/>'), {}, "needs an inside"),
    "point surface": (surface("<point/>"), {}, 'object "shelf": a surface needs an inside'),
    "knot": (surface('<polygon points="0,0 90,90 90,0 0,40"/>'), {}, "crosses itself"),
    "two rows": (objects(KIDS, KIDS), {}, "second row"),
    "two pies": (objects('<object type="pie" x="9" y="9"/>' * 2), {}, "second pie"),
    "lost toy": (objects('<object type="toy" x="-90"/>'), {}, "off the map"),
    "slanted row": (objects(KIDS.replace("/>", ' rotation="3"/>')), {}, "Rotation 0"),
    "tiny row": (objects(KIDS.replace("1600", "16")), {}, "too small"),
}


@pytest.mark.parametrize("case", BAD_MAPS)
def test_a_bad_map_gets_one_line_with_file_and_cause(maps, case):
    body, attributes, cause = BAD_MAPS[case]
    assert cause in refusal(maps.write(body, **attributes))


@pytest.mark.parametrize("case", [case for case in BAD_MAPS if "many" not in case])
def test_no_part_of_a_refusal_stays_english_on_the_screen(maps, case):
    body, attributes, _cause = BAD_MAPS[case]
    with pytest.raises(StageError) as raised:
        check_stage(maps.write(body, **attributes))
    english = str(raised.value)
    language.set_language("de")
    words = re.sub('".*?"', "", language.translated(raised.value)).split()
    assert words[0] == "party.tmx:"
    assert {"the", "it", "is", "layer", "object", "image", "Set", "Use"}.isdisjoint(words)
    assert str(raised.value) == english


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "XML is broken"),
        (b"<map>\n<layer>", "line 2"),
        (b'<?xml version="1.0" encoding="martian"?><map/>', "XML is broken"),
        (b'{"type": "map"}', "JSON"),
        (b"<tileset/>", "not a map"),
        (b'<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "entities"),
    ],
)
def test_a_file_that_is_no_map_is_explained(tmp_path, data, cause):
    file = tmp_path / "party.tmx"
    file.write_bytes(data)
    assert cause in refusal(file)


def test_a_file_past_the_limit_is_refused(tmp_path):
    file = tmp_path / "party.tmx"
    file.write_bytes(b" " * (limits.XML_BYTES + 1))
    assert "8 MB" in refusal(file)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda png: png[:16] + struct.pack(">II", 30_000, 30_000) + png[24:], "30000x30000"),
        (lambda png: png[:-20], "damaged"),
        (lambda png: png[:45] + bytes(10) + png[55:], "damaged"),
    ],
    ids=["huge", "cut-off", "scrambled"],
)
def test_a_bad_image_is_named(maps, spoil, cause):
    png = maps.folder / "colours.png"
    png.write_bytes(spoil(png.read_bytes()))
    line = refusal(maps.write(image("colours.png")))
    assert '"colours.png"' in line
    assert cause in line


def test_the_picture_is_not_saved_over_the_maps_own_art(maps):
    png = maps.folder / "colours.png"
    before = png.read_bytes()
    with pytest.raises(StageError, match="Choose another name"):
        check_stage(maps.write(image("colours.png")), png)
    assert png.read_bytes() == before


def test_a_picture_that_cannot_be_saved_is_explained(maps):
    with pytest.raises(StageError, match=r"^out\.png: it cannot be written"):
        check_stage(maps.write(width=1, height=1), maps.folder / "nowhere" / "out.png")


@settings(max_examples=30)
@given(
    form=st.sampled_from(["groups", "templates", "animation", "tile-offset", "tint", "zlib"]),
    which=st.integers(0, 200),
    value=st.sampled_from(["", "0", "-1", "0.001", "1e99", "999999", "4294967295", "x", "²"]),
)
def test_any_one_wrong_value_gives_a_stage_or_a_line(tmp_path_factory, form, which, value):
    file = Maps(tmp_path_factory.mktemp("maps")).form(form)
    parts = file.read_text(encoding="utf-8").split('"')
    parts[2 * (which % (len(parts) // 2)) + 1] = value
    file.write_text('"'.join(parts), encoding="utf-8")
    try:
        line = check_stage(file)
    except StageError as error:
        line = str(error)
    assert line.startswith(file.name)
    assert line.isprintable()
