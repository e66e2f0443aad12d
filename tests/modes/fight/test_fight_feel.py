"""How the kids look and feel in the real game."""

from itertools import accumulate
from unittest.mock import Mock

import pygame
import pytest

from game.engine.floor import STOOL_RADIUS, Disc, Floor, Toaster
from game.modes.fight.play import events
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import Pie, Stool
from game.props.kid import Feeling
from game.stage.floors import FLOOR
from tests.modes.fight.bouts import fight
from tests.modes.fight.test_fight_scenes import count, under_way

RIGHT, LEFT, DOWN, DASH = pygame.KSCAN_D, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_E
BARE = Floor(posts=(Disc(1300, 520, 50),))  # an empty one would give way to the stage's own
PIE = Pie(800 * UNIT, 300 * UNIT, -1200, 0, seat=1, ticks_left=60, bounces=0)


def change(couch, **fields):
    match = couch.presenter.match
    match._state = match.view = match.view._replace(**fields)


def posed(couch, floor=BARE, **setup):
    """The first kid is at (500, 300), and the others are out of the way."""
    presenter = under_way(couch, fight(floor=floor, **setup))
    places = [(500, 300), (1500, 100), (1200, 100)][: len(presenter.context.seats)]
    change(couch, stools=tuple(Stool(x * UNIT, y * UNIT) for x, y in places))
    couch.wait(0.2)
    return presenter, presenter.show.picture.fighters[0]


def give(couch, **fields):
    first, *others = couch.presenter.match.view.pitchers
    change(couch, pitchers=(first._replace(**fields), *others))


def strides(couch, fighter, frames):
    found = []
    for _frame in range(frames):
        before = fighter.at.x
        couch.frame()
        found.append(fighter.at.x - before)
    return found


def sprites_of(draw):
    canvas = Mock()
    canvas.zoomed.return_value = canvas
    draw(canvas)
    return [call.args[0] for call in canvas.sprite.call_args_list]


@pytest.mark.parametrize("frames", [0, 1])
def test_a_stool_answers_in_the_frame_of_the_move_and_rolls_in_every_frame(couch, frames):
    _presenter, fighter = posed(couch)
    strides(couch, fighter, frames)
    couch.key(RIGHT, down=True)
    rolling = strides(couch, fighter, 20)
    assert min(rolling) > 2
    couch.key(RIGHT, down=False)
    braking = strides(couch, fighter, 8)
    assert 0 < min(braking) <= max(braking) < 0.7 * rolling[-1]
    couch.key(DASH, down=True)
    assert strides(couch, fighter, 1)[0] > 2 * rolling[-1] and fighter.acting.is_dashing


def test_a_stool_that_dashes_at_a_wall_is_never_seen_in_it(couch):
    _presenter, fighter = posed(couch)
    couch.key(LEFT, down=True)
    couch.wait(0.5)
    couch.key(DASH, down=True)
    start = fighter.at.x
    places = accumulate(strides(couch, fighter, 40), initial=start)
    assert min(places) == pytest.approx(FLOOR.left + STOOL_RADIUS)


def test_a_steered_arrow_turns_quickly_but_not_at_once(couch):
    presenter, _fighter = posed(couch)
    arrow = presenter.show.picture.arrows[0]
    couch.key(RIGHT, down=True)
    couch.wait(0.3)
    couch.key(RIGHT, down=False)
    couch.key(DOWN, down=True)
    couch.frame()
    assert 30 < arrow.degrees % 360 < 70
    couch.wait(0.08)
    assert arrow.degrees % 360 == pytest.approx(90, abs=3)


def test_play_stands_still_for_a_catch_and_the_catcher_is_not_dizzy(couch):
    presenter, fighter = posed(couch)
    give(couch, reload=30, angle=0)
    change(couch, pies=(PIE,))
    couch.key(RIGHT, down=True)
    couch.key(DASH, down=True)
    couch.frame()
    assert not fighter.acting.has_pie
    couch.until(lambda: count(presenter, events.Caught))
    ticks = presenter.match.view.ticks
    couch.wait(0.15)
    assert presenter.match.view.ticks == ticks
    assert fighter.acting.has_pie and fighter.pitcher.safe and not fighter.acting.is_dizzy
    assert [kid.feeling for kid in presenter.context.kids] == [Feeling.TRIUMPH, Feeling.SHOCK]


def test_a_kid_in_a_hole_is_out_of_sight_with_no_arrow_and_comes_back_clear_headed(couch):
    presenter, fighter = posed(couch, floor=Floor(holes=(Disc(500, 520, 80),)))
    arrow = presenter.show.picture.arrows[0]
    couch.key(DOWN, down=True)
    change(couch, points=(2, 0))
    couch.until(lambda: fighter.elevation.is_hidden)
    canvas = Mock()
    presenter.show.picture.traces.draw_points(canvas)
    assert canvas.text.call_args.args[0] == "-1"
    assert not sprites_of(lambda canvas: arrow.draw(canvas, fighter.middle))
    couch.until(lambda: count(presenter, events.CameBack))
    assert fighter.pitcher.safe and not (fighter.acting.is_dizzy or fighter.elevation.is_hidden)
    assert sprites_of(lambda canvas: arrow.draw(canvas, fighter.middle))


def test_a_toaster_lifts_the_kid_off_their_shadow(couch):
    _presenter, fighter = posed(
        couch, floor=Floor(toasters=(Toaster(450, 450, 550, 550, 900, 500),))
    )
    couch.key(DOWN, down=True)
    couch.until(lambda: fighter.at.y - fighter.kid.base.y > 250, tries=90)
    assert "fight/shadow" in sprites_of(fighter.draw_behind)


def test_the_last_kid_out_still_reaches_the_rim_and_the_next_round_starts_fresh(couch):
    presenter, fighter = posed(couch, sides="knockout")
    picture, size = presenter.show.picture, fighter.kid.size
    give(couch, lids=0)
    change(couch, pies=(PIE,))
    couch.until(lambda: count(presenter, events.RoundWon))
    couch.until(lambda: fighter.elevation.to_rim == 1)
    assert fighter.kid.size < size and fighter.kid.base.y < FLOOR.top and fighter.kid.cream.splats
    assert picture.fighters[1].acting.is_cheering and not sprites_of(fighter.draw_behind)
    couch.until(lambda: count(presenter, events.ArenaChanged))
    assert fighter.kid.size == size and not fighter.kid.cream.splats
