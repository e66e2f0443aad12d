"""What is seen and heard of toasters, fans, doors, jellies and tables."""

from unittest.mock import MagicMock, Mock

import pytest

from game.engine.floor import Box, Conveyor, Doors, Floor, Toaster
from game.engine.real_time import TICK
from game.engine.rules import Step
from game.modes.fight.drawing.pieces.doors import Trapdoors
from game.modes.fight.drawing.pieces.fans import draw_fan
from game.modes.fight.drawing.pieces.jellies import Jellies
from game.modes.fight.drawing.pieces.tables import Tables
from game.modes.fight.drawing.pieces.toasters import Toasters
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.play.pieces import TABLE_HITS
from game.modes.fight.sounds import FightEffect
from tests.modes.fight.bouts import Bout

WALL, FAR_WALL = Box(600, 220, 680, 420), Box(1000, 40, 1200, 100)
DOORS = Doors(100, 540, 1000, 540), Doors(640, 320, 1400, 100)
TOASTERS = Toaster(1000, 40, 1150, 160, 900, 400), Toaster(100, 240, 240, 400, 900, 400)


class Watched:
    """A kid at (300, 320), who throws to the right and rolls to the left."""

    def __init__(self, part, floor, calm=False):
        self.bout = Bout((300, 320), (1500, 540), floor=floor)
        self.world, view = Mock(calm=calm), self.bout.view
        self.world.context.time = 0
        self.picture = Mock(view=view, screen=Screen(view.ground), lying=[], standing=[])
        self.part = part(self.world, self.picture)

    def throw_until_heard(self):
        self.bout.throw({0: 0}, then=0)
        for _tick in range(60):
            before, self.bout.events = self.bout.view, []
            self.picture.view = self.bout.wait(1).view
            self.part.show(
                Mock(
                    Step, move=TICK, before=before, after=self.picture.view, events=self.bout.events
                )
            )
            if self.picture.sound.called:
                return self.picture.sound.call_args.args[0]
        return None

    def drawn(self):
        canvas = MagicMock()
        canvas.shape.side_effect = lambda _key, describe: describe()[1]
        for draw in self.picture.lying:
            draw(canvas)
        for _nearness, draw in (one for more in self.picture.standing for one in more(canvas)):
            draw()
        return canvas.stamp.call_args_list + canvas.sprite.call_args_list


@pytest.mark.parametrize(
    ("part", "floor", "sound", "moved"),
    [
        (Jellies, Floor(jellies=(FAR_WALL, WALL)), FightEffect.WOBBLE, [1]),
        (Trapdoors, Floor(doors=DOORS), FightEffect.DOOR, [5, 7]),
        (Toasters, Floor(toasters=TOASTERS), FightEffect.TOASTER, [4, 5]),
    ],
)
def test_only_the_piece_that_is_met_moves_and_then_it_rests(part, floor, sound, moved):
    watched = Watched(part, floor)
    at_rest = watched.drawn()
    assert watched.throw_until_heard() is sound
    assert [index for index, call in enumerate(watched.drawn()) if call != at_rest[index]] == moved
    watched.world.context.time = 2
    assert watched.drawn() == at_rest


def test_with_reduced_motion_jelly_is_heard_and_stays_still():
    watched = Watched(Jellies, Floor(jellies=(WALL,)), calm=True)
    at_rest = watched.drawn()
    assert (watched.throw_until_heard(), watched.drawn()) == (FightEffect.WOBBLE, at_rest)


def test_a_table_looks_different_with_each_dent_and_ends_as_splinters():
    watched, looks = Watched(Tables, Floor(tables=(WALL,))), []
    for dents in range(TABLE_HITS + 1):
        watched.picture.view = watched.bout.change(dents=(dents,)).view
        looks += [call.args[0] for call in watched.drawn()]
    assert len(looks) == len(set(looks)) == TABLE_HITS + 1
    assert looks[-1] == "fight/splinters"


def test_a_table_is_heard_to_be_hit_and_to_break():
    for dents, sound in ((0, FightEffect.TABLE_HIT), (TABLE_HITS - 1, FightEffect.TABLE_BREAK)):
        watched = Watched(Tables, Floor(tables=(WALL,)))
        watched.bout.change(dents=(dents,))
        assert watched.throw_until_heard() is sound


@pytest.mark.parametrize(("vy", "degrees", "edge"), [(150, 90, 370), (-150, -90, 1010)])
def test_a_fan_stands_upwind_and_its_gusts_point_away_from_it(vy, degrees, edge):
    canvas = MagicMock()
    draw_fan(canvas, Conveyor(400, 0, 620, 640, 0, vy), 0)
    calls = canvas.sprite.call_args_list
    assert {call.kwargs["angle"] for call in calls if call.args[0] == "fight/gust"} == {degrees}
    assert {call.args[1].y for call in calls if call.args[0] == "fight/fan_blades"} == {edge}
