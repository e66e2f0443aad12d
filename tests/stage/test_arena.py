import pytest

from game.engine.floor import Box, Conveyor, Disc, Floor, Turntable
from game.stage import StageError
from game.stage.check import check_stage
from tests.stage.maps import colours, objects, own_ids, properties, screen
from tools.canvases import surface_of

NAME = "party-arena.tmx"


def shape(kind, x, y, width, height, inside=""):
    area = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object name="it" type="{kind}" {area}>{inside}</object>'


TABLE = shape("furniture", 440, 570, 200, 100)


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
    def middle_of_the_table(floor):
        arena, canvas = stages.arena("own/gone", floor), screen()
        arena.draw_back(canvas, 0)
        for index in range(len(arena.feet)):
            arena.draw_standing(canvas, index, (0, 0), 0)
        return surface_of(canvas).get_at((135, 145))

    assert middle_of_the_table(Floor(boxes=(Box(300, 200, 500, 300),))) == (243, 217, 168, 255)
    assert middle_of_the_table(Floor()) != (243, 217, 168, 255)


def test_changing_the_starter_arena_offers_the_starter_stage(stages):
    assert own_ids(stages) == []
    file = stages.folder / "starter" / "starter-arena.tmx"
    file.write_text(file.read_text().replace('"right"', '"left"'))
    assert own_ids(stages) == ["own/starter/starter"]
    assert stages.arena("own/starter/starter").floor.conveyors[0].vx < 0
