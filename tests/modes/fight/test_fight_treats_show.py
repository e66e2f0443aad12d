"""What is seen and heard of treats, passes and bombs."""

from itertools import combinations
from unittest.mock import Mock

import pytest
from pygame import Vector2

from game.engine.real_time import TICK
from game.engine.rules import Step
from game.modes.fight.drawing import missiles
from game.modes.fight.drawing.blasts import Blasts
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.play import events
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import MOST_KEPT, Flight, Pie, Pitcher, Treat
from game.modes.fight.sounds import FightEffect
from tests.modes.fight.bouts import Bout, fight

ON_A_PIE = [treat for treat in Treat if treat is not Treat.LID]
PIE = Pie(800 * UNIT, 300 * UNIT, 900, 0, 0, 20, 1)


def drawn(draw):
    canvas = Mock()
    draw(canvas)
    return tuple((call.args[0], *call.args[2:]) for call in canvas.sprite.call_args_list)


def mixes(treats):
    return [mix for count in range(MOST_KEPT + 1) for mix in combinations(treats, count)]


@pytest.mark.parametrize("sponge", [False, True])
def test_no_two_mixes_of_treats_look_alike_in_the_hand(sponge):
    kids = [Pitcher(0, 0, kept=mix) for mix in mixes(ON_A_PIE)]
    looks = {
        drawn(lambda canvas, kid=kid: missiles.draw_held_pie(canvas, Vector2(), kid, 1, sponge))
        for kid in kids
    }
    assert len(looks) == len(kids)


@pytest.mark.parametrize("sponge", [False, True])
def test_no_two_kinds_of_pie_look_alike_in_the_air(sponge):
    treats = [treat for treat in ON_A_PIE if treat is not Treat.FAN]
    flights = Flight.PLAIN, Flight.CAUGHT, Flight.GOLDEN
    pies = [PIE._replace(treats=mix, flight=flight) for mix in mixes(treats) for flight in flights]
    pies.append(PIE._replace(flight=Flight.PASS))
    looks = {
        drawn(lambda canvas, pie=pie: missiles.draw_pie(canvas, pie, "billy", 0, sponge))
        for pie in pies
    }
    assert len(looks) == len(pies)


@pytest.mark.parametrize("radius", [180, 210])
def test_a_bombs_ring_is_as_wide_as_its_reach_and_has_no_cream_with_sponges(radius):
    world, canvas = Mock(calm=True), Mock()
    world.context.time, world.context.settings.sponge = 0, True
    blasts = Blasts(world, Screen(Bout((300, 300), (900, 300)).view.ground))
    blasts.add(events.Exploded(PIE, radius * UNIT))
    blasts.draw(canvas)
    names, places = zip(*(call.args for call in canvas.zoomed().sprite.call_args_list), strict=True)
    assert radius - 30 < max(place.length() for place in places) < radius - 20
    assert set(names) == {"fight/blast_foam"}


@pytest.mark.parametrize(
    ("event", "effect"),
    [
        (events.Threw(0, (PIE._replace(flight=Flight.PASS),)), FightEffect.PASS),
        (events.Threw(0, (PIE._replace(flight=Flight.LOB),)), FightEffect.LOB),
        (events.Received(1, PIE), FightEffect.GOLDEN),
        (events.Exploded(PIE, 180 * UNIT), FightEffect.BOMB),
        (events.TreatLost(1, Treat.WHISK), FightEffect.TREAT_LOST),
    ],
)
def test_each_has_its_sound(couch, monkeypatch, event, effect):
    couch.start(fight())
    couch.frame()
    show, play = couch.presenter.show, Mock()
    monkeypatch.setattr(show.context.audio, "play", play)
    list(show.perform(Step(move=TICK, before=show.view, after=show.view, events=(event,))))
    couch.picture()
    assert effect in [call.args[0] for call in play.call_args_list]
