import pytest

from game.engine.floor import Box, Conveyor, Disc, Doors, Floor, Toaster, Turntable
from game.stage import StageError
from game.stage.check import check_stage
from tests.stage.maps import colours, objects, own_ids, properties, screen
from tools.canvases import surface_of

NAME = "party-arena.tmx"


def shape(kind, x, y, width, height, inside=""):
    area = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object name="it" type="{kind}" {area}>{inside}</object>'


def point(kind, name, x, y, **more):
    return (
        f'<object name="{name}" type="{kind}" x="{x}" y="{y}">{properties(**more)}<point/></object>'
    )


def colour_at(arena, x, y):
    canvas = screen()
    arena.draw_back(canvas, 0)
    for index in range(len(arena.feet)):
        arena.draw_standing(canvas, index, (0, 0), 0)
    return surface_of(canvas).get_at((x // 4, y // 4))


TABLE = shape("furniture", 440, 570, 200, 100)
TOASTER = shape("toaster", 1500, 420, 150, 120)
DOOR, OTHER_DOOR = point("door", "a", 260, 900), point("door", "b", 1660, 900)
PLAIN_TOP = (243, 217, 168, 255)


def test_shapes_become_furniture_and_twists_from_the_floors_corner(own, stages):
    own.write()
    things = objects(
        TABLE,
        shape("Furniture", 1440, 470, 100, 100, "<ellipse/>"),
        shape("conveyor", 140, 870, 600, 120, properties(direction="left", speed=90)),
        shape("turntable", 760, 490, 400, 400, "<ellipse/>"),
        shape("slippery", 1380, 810, 400, 200),
    )
    file = own.write(properties(drift="true") + things, NAME)
    assert own_ids(stages) == ["own/party"]
    assert stages.arena("own/party").floor == Floor(
        (Box(300, 200, 500, 300),),
        (Disc(1350, 150, 50),),
        (Conveyor(0, 500, 600, 620, -90, 0),),
        (Turntable(820, 320, 198, 24),),  # an ellipse is read as a polygon just inside it
        (Box(1240, 440, 1640, 640),),
        drift=True,
    )
    assert check_stage(file).endswith(
        "2 pieces of furniture, 1 conveyor, 1 turntable, 1 slippery patch, drift"
    )


def test_points_and_shapes_become_pieces_and_are_matched_by_their_pair(maps):
    things = objects(
        point("door", "c", 260, 480, pair=2),
        DOOR,
        OTHER_DOOR,
        shape("door", 900, 860, 80, 80, properties(pair=2) + "<ellipse/>"),
        TOASTER,
        shape("toaster", 1200, 420, 150, 120),
        point("landing", "down", 740, 670),
        shape("fan", 940, 370, 100, 200, properties(direction="down")),
        shape("jelly", 440, 370, 300, 40),
        shape("breakable", 440, 570, 100, 80),
        shape("hole", 1240, 910, 100, 100),
    )
    plan = maps.plan(things, name=NAME)
    assert plan.floor == Floor(
        toasters=(Toaster(1360, 50, 1510, 170, 600, 300), Toaster(1060, 50, 1210, 170, 600, 300)),
        fans=(Conveyor(800, 0, 900, 200, 0, 150),),
        doors=(Doors(120, 110, 800, 530), Doors(120, 530, 1520, 530)),
        jellies=(Box(300, 0, 600, 40),),
        tables=(Box(300, 200, 400, 280),),
        pits=(Box(1100, 540, 1200, 640),),
    )
    assert check_stage(plan.file).endswith(
        "2 toasters, 1 fan, 2 pairs of doors, 1 jelly, 1 breakable table, 1 hole"
    )


def test_a_class_that_is_no_slip_for_a_piece_is_only_noted(maps):
    things = objects(shape("floor", 140, 370, 900, 600), shape("conveyer", 140, 370, 90, 90))
    assert maps.plan(things, name=NAME).notes == (
        'classes with no meaning here: "conveyer", "floor"',
    )


def test_a_picture_with_the_class_of_a_piece_stays_a_picture_and_is_noted(maps):
    picture = '<object name="it" type="door" gid="1" x="440" y="670" width="90" height="90"/>'
    plan = maps.plan(colours() + objects(picture), name=NAME)
    assert not plan.floor.doors and "and no picture: door" in plan.notes[0]


@pytest.mark.parametrize("form", ["", "<ellipse/>"])
def test_a_hole_is_dark_in_a_players_map_and_on_the_plain_floor(own, stages, form):
    own.write(objects(shape("hole", 440, 570, 160, 160, form)), NAME)
    arena = stages.arena("own/party-arena")
    for drawn in (arena, stages.arena("own/gone", arena.floor)):
        assert colour_at(drawn, 520, 650) == (28, 14, 34, 255)


def test_a_tile_of_furniture_stands_on_its_footprint_only_in_an_arena(maps):
    footprint = '<objectgroup><object x="0" y="5" width="10" height="5"/></objectgroup>'
    tiles = colours(f'<tile id="0" type="furniture">{footprint}</tile>')
    body = tiles + objects('<object gid="1" x="440" y="670" width="200" height="200"/>')
    arena, stage = maps.plan(body, name=NAME), maps.plan(body)
    assert arena.floor == Floor(boxes=(Box(300, 200, 500, 300),))
    assert (arena.pieces[0].in_front, stage.pieces[0].in_front, stage.floor) == (True, False, None)


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        (shape("furniture", 140, 370, 1400, 640), "no room for eight: its largest open part seats"),
        (shape("furniture", 100, 500, 200, 100), 'object "it": it is not all on the floor'),
        (shape("furniture", 400, 500, 20, 100), "under 40 across"),
        (shape("furniture", 400, 500, 300, 100, "<ellipse/>"), "a level rectangle or a circle"),
        (shape("turntable", 400, 500, 300, 300), "a turntable is a circle"),
        (shape("conveyor", 400, 500, 300, 100, properties(direction="north")), "left, right, up"),
        (DOOR, '"a": it has no partner. Add a "door" whose property "pair" is 1'),
        (DOOR + point("door", "b", 1660, 900, pair=2), '"a": it has no partner'),
        (DOOR + OTHER_DOOR + point("door", "c", 900, 920), '"c": it is one "door" too many'),
        (DOOR + point("door", "b", 400, 900), '"a": it is too near its partner. Drag'),
        (DOOR + point("door", "b", 1900, 900), '"b": no stool can stand there. Drag'),
        (TABLE + DOOR + point("door", "b", 540, 620), '"b": no stool can stand there'),
        (DOOR + point("door", "b", 1660, 900, pair="red"), '"b": pair is "red"'),
        (TOASTER, '"it": it has no partner. Add a "landing"'),
        (point("landing", "x", 900, 700), '"x": it has no partner. Add a "toaster"'),
        (TABLE + TOASTER + point("landing", "x", 540, 620), '"x": no stool can stand there'),
        (TOASTER + point("landing", "x", 900, 100), '"x": no stool can stand there'),
        (
            TOASTER + point("landing", "x", 900, 700) + point("landing", "y", 700, 700),
            '"y": it is one "landing" too many',
        ),
        (point("fan", "x", 900, 700), '"x": a fan is a level rectangle. Draw one'),
    ],
)
def test_a_bad_arena_is_refused_with_the_reason_and_its_stage_gets_a_plain_floor(
    own, stages, thing, cause
):
    own.write()
    with pytest.raises(StageError, match=f"{NAME}: .*{cause}"):
        check_stage(own.write(objects(thing), NAME))
    assert own_ids(stages) == ["own/party"] and len(stages.problems) == 1
    assert stages.arena("own/party").floor == Floor()


def test_an_arena_with_no_stage_is_a_stage_of_its_own(own, stages):
    own.write(objects(TABLE), NAME)
    assert own_ids(stages) == ["own/party-arena"]
    assert stages.arena("own/party-arena").floor.boxes


def test_a_records_furniture_is_drawn_even_when_its_stage_is_gone(stages):
    furnished = Floor(boxes=(Box(300, 200, 500, 300),))
    assert colour_at(stages.arena("own/gone", furnished), 540, 580) == PLAIN_TOP
    assert colour_at(stages.arena("own/gone", Floor()), 540, 580) != PLAIN_TOP


def test_changing_the_starter_arena_offers_the_starter_stage(stages):
    assert own_ids(stages) == []
    file = stages.folder / "starter" / "starter-arena.tmx"
    file.write_text(file.read_text().replace('"right"', '"left"'))
    assert own_ids(stages) == ["own/starter/starter"]
    assert stages.arena("own/starter/starter").floor.conveyors[0].vx < 0
