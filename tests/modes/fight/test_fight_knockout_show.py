"""A knock-out in the real game: its arenas, its breaks, its custard and its camera."""

import pygame
import pytest

from game.catalog import MODES
from game.engine.highlights import Highlight
from game.engine.match import Record
from game.engine.moments import Moment, Reason
from game.engine.record import Saved
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.graphics.camera import WIDE
from game.graphics.canvas import WIDTH
from game.modes.fight.drawing.knockout.custard import CUSTARD, WARNS
from game.modes.fight.drawing.knockout.round_change import CHANGES
from game.modes.fight.feats import FightFeat, count_feats
from game.modes.fight.moments import find_moments
from game.modes.fight.options import SIDES
from game.modes.fight.play import events
from game.modes.fight.play.custard import COVERS_ALL, RISES
from game.scenes.highlights.clip import film
from game.scenes.navigation.evening import resume
from game.scenes.presenting.presenters import with_arena_layout
from game.scenes.presenting.stepwise import Stepwise
from game.stage.floors import FLOOR
from tests.modes.fight.bouts import fight


def bots(couch, players=4, seed=1, level=Level.NORMAL):
    cast = tuple(Player(kid, level) for kid in KIDS[:players])
    setup = Setup("fight", seed, cast, SIDES.set({}, "knockout"), "kitchen")
    return play_out(MODES["fight"], with_arena_layout(couch.services, setup))


def steps_with(match, kind):
    steps = enumerate(match.steps)
    return [number for number, step in steps if any(isinstance(e, kind) for e in step.events)]


def continue_at(couch, match, made):
    resume(couch.services, Saved(Record(match.setup, match.record.moves[:made]), None))
    couch.until(lambda: not couch.app.stack.changing)
    return couch.presenter


def has_custard_at(couch, x, y):
    picture = couch.picture()
    scale = picture.width / WIDTH
    return picture.get_at((x * scale, y * scale)) == pygame.Color(CUSTARD)


@pytest.mark.parametrize("calm", [False, True])
def test_the_arena_changes_behind_the_wipe(couch, calm):
    couch.settings.reduced_motion, match = calm, bots(couch)
    presenter = continue_at(couch, match, steps_with(match, events.RoundWon)[0] - 20)
    couch.until(lambda: presenter.context.stage.id != "kitchen")
    assert presenter.show.view.round_ticks == CHANGES
    assert presenter.context.stage.id == match.view.terms.arenas[1].stage
    assert all(has_custard_at(couch, x, y) for x in (2, 1917) for y in (2, 1077))
    couch.until(lambda: presenter.show.view.round_ticks >= 0)
    assert not has_custard_at(couch, 2, 1077)
    assert not any(kid.cream.splats for kid in presenter.context.kids)


def test_a_match_is_continued_in_the_arena_of_its_round(couch):
    match = bots(couch)
    presenter = continue_at(couch, match, steps_with(match, events.ArenaChanged)[1] + 60)
    stage = presenter.context.stage
    assert (stage.id, stage.floor) == match.view.terms.arenas[2]


def test_the_highlight_of_a_rounds_last_hit_stays_in_its_arena(couch):
    match = bots(couch)
    number = min(set(steps_with(match, events.RoundWon)) & set(steps_with(match, events.Pied)))
    step = match.steps[number]
    hit = next(event for event in step.events if isinstance(event, events.Pied))
    moment = Moment(number, hit.pie.seat, Reason.LONG_SHOT, 1, (hit.victim,))
    clip = Stepwise(film(couch.services, Highlight(match.record, moment)), 9999).update()
    for _frame in range(60):
        clip.presenter.update(0.05)
    arena = step.after.terms.arenas[step.after.rounds.arena]
    assert clip.presenter.context.stage.id == arena.stage


def test_custard_is_announced_closes_in_and_its_sinking_is_shown_again(couch):
    presenter = couch.start(fight(2, "knockout"))
    show, near_the_side = presenter.show, (FLOOR.left + 30, FLOOR.top + 10)
    couch.until(lambda: show.view.round_ticks >= WARNS - 1)
    assert not has_custard_at(couch, *near_the_side)
    couch.until(lambda: show.view.round_ticks >= RISES)
    assert presenter.context.caption.text == "Here comes the custard!"
    couch.until(lambda: show.view.round_ticks >= (RISES + COVERS_ALL) // 2)
    assert has_custard_at(couch, *near_the_side)
    assert not has_custard_at(couch, *FLOOR.center)
    assert not presenter.context.caption.text
    couch.until(lambda: any(show.view.points))
    assert has_custard_at(couch, *near_the_side)
    assert show.encore() is not None


def test_the_camera_closes_in_keeps_everyone_who_is_left_and_opens_for_the_next_round(couch):
    match = bots(couch, players=8, level=Level.EASY)
    presenter = continue_at(couch, match, 0)
    camera, picture, zooms = presenter.context.camera, presenter.show.picture, []
    while not picture.view.over:
        couch.frame()
        zooms.append(camera.following.zoom)
        for fighter, driver in zip(picture.fighters, picture.view.drivers, strict=True):
            assert driver.out or camera.following.view.collidepoint(fighter.at)
        assert picture.view.round_ticks != 0 or camera.following == WIDE
    assert max(zooms) > 1.15


def test_a_catch_is_counted_and_is_a_highlight(couch):
    matches = (bots(couch, seed=seed, level=Level.HARD) for seed in range(20))
    match = next(one for one in matches if steps_with(one, events.Caught))
    catchers = [event.seat for event in match.events() if isinstance(event, events.Caught)]
    assert count_feats(match)[catchers[0]][FightFeat.CATCH] == catchers.count(catchers[0])
    assert [one.star for one in find_moments(match) if one.reason is Reason.CATCH] == catchers
