import math

import pytest
from pygame import FRect

from game.stage.check import check_stage
from tests.stage.maps import KIDS, cells, colours, objects, properties

SHELF = 'x="100" y="200" width="300" height="20"'
SHELF_CORNERS = {(100, 200), (400, 200), (400, 220), (100, 220)}


def corners(plan):
    return [{(round(x), round(y)) for x, y in surface} for surface in plan.surfaces]


def test_a_bare_map_gets_defaults_and_a_table(maps):
    plan = maps.plan(name="sams_big-day.tmx")
    assert (plan.title, plan.gravity, plan.ambience) == ("Sams big day", 1, "kitchen")
    assert (plan.toy, plan.pie, plan.needs_table) == ((960, 960), (960, 860), True)
    assert corners(plan) == [{(0, 680), (1920, 680), (1920, 1080), (0, 1080)}]


def test_properties_are_read_in_any_letter_case(maps):
    plan = maps.plan(properties(Title="Zoë's  den", GRAVITY=0.5, ambience="Moon", table="false"))
    assert (plan.title, plan.gravity, plan.ambience) == ("Zoë's den", 0.5, "moon")
    assert not plan.needs_table


@pytest.mark.parametrize("mark", ['type="surface"', 'class=" SurFace"', 'name="Surface"'])
def test_a_class_may_be_written_in_several_ways(maps, mark):
    assert corners(maps.plan(objects(KIDS, f"<object {mark} {SHELF}/>"))) == [SHELF_CORNERS]


def test_a_surface_follows_its_groups_and_its_rotation(maps):
    shelf = objects(
        KIDS, f'<object type="surface" {SHELF} rotation="90"/>', attributes='offsetx="5"'
    )
    plan = maps.plan(f'<group offsetx="10" offsety="-50">{shelf}</group>')
    assert corners(plan) == [{(115, 150), (115, 450), (95, 450), (95, 150)}]


def test_an_ellipse_is_round(maps):
    (outline,) = maps.plan(
        objects(KIDS, f'<object type="surface" {SHELF}><ellipse/></object>')
    ).surfaces
    assert len(outline) > 12
    for x, y in outline:
        assert math.hypot((x - 250) / 150, (y - 210) / 10) == pytest.approx(1)


def test_a_polygon_may_be_concave(maps):
    bowl = '<object type="surface" x="50" y="60"><polygon points="0,0 20,30 40,0 20,50"/></object>'
    assert maps.plan(objects(KIDS, bowl)).surfaces == (((50, 60), (70, 90), (90, 60), (70, 110)),)


def test_a_template_gives_class_size_and_shape(maps):
    template = '<template><object class="surface" width="300" height="20"/></template>'
    (maps.folder / "shelf.tx").write_text(template)
    plan = maps.plan(objects(KIDS, '<object template="shelf.tx" x="100" y="200"/>'))
    assert corners(plan) == [SHELF_CORNERS]


def test_a_tiles_solid_part_moves_flips_and_grows_with_it(maps):
    top_left = '<objectgroup><object x="0" y="0" width="5" height="2"/></objectgroup>'
    tileset = colours(f'<tile id="0" type="surface">{top_left}</tile>')
    flipped = f'<object gid="{1 + 2**31}" x="100" y="300" width="200" height="100"/>'
    plan = maps.plan(tileset + objects(KIDS, flipped))
    assert corners(plan) == [{(200, 200), (300, 200), (300, 220), (200, 220)}]


def test_surface_tiles_are_solid_in_a_tile_layer(maps):
    plan = maps.plan(colours('<tile id="1" class="surface"/>') + cells("1,2") + objects(KIDS))
    assert corners(plan) == [{(10, 0), (20, 0), (20, 10), (10, 10)}]


def test_a_tilesets_shapes_do_not_leak_in_as_places(maps):
    shapes = '<tile id="0"><objectgroup><object type="pie" x="1" y="1"/></objectgroup></tile>'
    assert maps.plan(colours(shapes) + cells("1,1")).pie == (960, 860)


def test_places_are_at_the_middle_of_their_marks(maps):
    toy = '<object type="toy" x="700" y="900"><point/></object>'
    plan = maps.plan(objects(toy, f'<object type="pie" {SHELF}><ellipse/></object>'))
    assert (plan.toy, plan.pie) == ((700, 900), (250, 210))


def test_a_row_can_be_kept_for_one_number_of_players(own, stages):
    pair = f'<object type="kids" y="50" width="800" height="400">{properties(players=2)}</object>'
    own.write(objects(KIDS, pair))
    stage = stages.get("own/party")
    assert [tuple(place.base) for place in stage.places(2)] == [(200, 450), (600, 450)]
    assert {place.base.y for place in stage.places(3)} == {600}


def test_a_smaller_map_is_enlarged_with_its_places(maps):
    plan = maps.plan(objects('<object type="pie" x="100" y="400"/>'), width=96, height=54)
    assert plan.pie == (200, 800)


def test_a_photos_proportions_fill_the_screen(maps):
    fit = maps.plan(width=40, height=30).fit
    assert (fit.point((0, 0)), fit.point((400, 300))) == ((0, -180), (1920, 1260))


@pytest.mark.parametrize(
    ("body", "size"),
    [("", (30, 60)), (objects('<object type="pie" x="200" y="295"/>'), (40, 30))],
    ids=["upright", "place near the edge"],
)
def test_a_map_is_shown_whole_where_cropping_would_hurt(maps, body, size):
    plan = maps.plan(body, width=size[0], height=size[1])
    assert FRect(0, 0, 1920, 1080).inflate(1, 1).collidepoint(plan.fit.point(plan.size))
    assert plan.fit.corner[1] == 0


def test_the_check_mentions_what_it_did_not_use(maps):
    marks = objects('<object type="surfce"/>', '<object type="pie" visible="0"/>')
    line = check_stage(maps.write(properties(gravty=2) + marks, width=4, height=4))
    assert line.startswith('party.tmx is a good stage: "Party", 40x40 pixels, gravity 1')
    for note in (
        '"surfce"',
        '"gravty"',
        "hidden, so not used: pie",
        "default places for kids, toy",
    ):
        assert note in line
