from collections import Counter
from dataclasses import replace

from game.engine.dice import Dice
from game.engine.floor import Box, Floor
from game.engine.match import Match
from game.engine.real_time import TICK
from game.engine.rules import Move, Step
from game.engine.setup import KIDS, Level, Player
from game.modes.fight.bot import choose
from game.modes.fight.play import events
from game.modes.fight.play.geometry import DEGREE, UNIT
from game.modes.fight.play.state import Drop, Flight, Format, Stool, Treat
from tests.modes.fight.bouts import RULES, Bout, fight
from tools import fight_balance as balance

HERE, THERE, OUT_OF_REACH = (300, 320), (900, 320), (1570, 570)


def stops_at(view, past=None, level=Level.HARD):
    """The degrees at which seat 0 would stop its arrow, if things were `past` until just now."""
    seen = past or view
    steps = [Step(seen._replace(ticks=n), TICK, (), seen._replace(ticks=n + 1)) for n in range(30)]
    me, other = view.pitchers
    return [
        degrees
        for degrees in range(-180, 180)
        for turned in [
            view._replace(ticks=30, pitchers=(me._replace(angle=degrees * DEGREE), other))
        ]
        if choose(level, 0, turned, steps, Dice(4))
    ]


def test_a_bot_aims_at_where_it_saw_a_kid_a_moment_ago():
    before, now = Bout(HERE, THERE).view, Bout(HERE, (300, 570)).view
    assert stops_at(now, past=before) == stops_at(before) != stops_at(now)
    assert 0 < max(map(abs, stops_at(before))) < 12


def test_a_hard_bot_leads_a_rolling_kid():
    view = Bout(HERE, THERE).view
    rolling = view._replace(stools=(view.stools[0], Stool(900 * UNIT, 320 * UNIT, 0, 500)))
    assert min(stops_at(rolling)) > max(stops_at(view))


def test_a_bot_with_nobody_in_reach_goes_for_a_treat_or_else_throws_itself_nearer():
    view = Bout(HERE, OUT_OF_REACH).view
    assert stops_at(view) and min(map(abs, stops_at(view))) > 110
    treat = view._replace(drops=(Drop(300 * UNIT, 80 * UNIT, Treat.FAN, 0),))
    assert stops_at(treat) and all(abs(degrees + 90) < 12 for degrees in stops_at(treat))


def test_a_reloading_bot_scoots_across_the_line_of_somebodys_aim():
    bout = Bout((700, 320), (1200, 320)).give(0, reload=40).give(1, angle=180 * DEGREE)
    assert not stops_at(bout.view)
    degrees = stops_at(bout.give(1, aiming=True, wind_up=5).view)
    assert {90, -90} <= set(degrees) and not {0, -180} & set(degrees)


def test_the_levels_finish_in_order_and_a_masher_is_far_behind_but_not_without_a_hit():
    table = [balance.HARD, balance.NORMAL, balance.EASY, balance.MASHER]
    matches = [balance.play(table, stage, Format.FREE_FOR_ALL, 1) for stage in ("fair", "moon")]
    seen = [event for match in matches for step in match.steps for event in step.events]
    throwers = [event.pie.seat for event in seen if isinstance(event, events.Pied)]
    hard, normal, easy, masher = map(throwers.count, range(4))
    assert hard > normal > max(easy, masher) >= min(easy, masher) > 0


def test_bots_with_sticks_dash_and_catch_and_keep_out_of_the_water():
    match = balance.play([replace(balance.HARD, stick=True)] * 3, "raft", Format.FREE_FOR_ALL, 1)
    seen = Counter(map(type, match.events()))
    assert seen[events.Dashed] > seen[events.Caught] > 0
    falls = [
        (step, e.seat) for step in match.steps for e in step.events if type(e) is events.FellIn
    ]
    assert sum(not step.before.drivers[seat].reeling for step, seat in falls) <= 3


def test_a_reloading_bot_with_a_stick_makes_for_cover():
    floor = Floor(boxes=(Box(700, 420, 780, 640),))
    bout = Bout((520, 280), (1200, 520), floor=floor).steer(0).give(0, reload=99)
    assert bout.view.ground.in_sight(*(stool[:2] for stool in bout.view.stools), 0)
    for _tick in range(40):
        if move := choose(Level.HARD, 0, bout.wait(1).view, [], Dice(4)):
            bout.play(move)
    assert not bout.view.ground.in_sight(*(stool[:2] for stool in bout.view.stools), 0)


def test_bots_pass_to_team_mates_and_lob_from_the_rim():
    assert events.Received in map(
        type, balance.play([balance.HARD] * 4, "garden", Format.TEAMS, 1).events()
    )
    match = balance.play([balance.NORMAL] * 4, "fair", Format.KNOCKOUT, 1)
    throws = (event for event in match.events() if isinstance(event, events.Threw))
    assert any(throw.pies[0].flight is Flight.LOB for throw in throws)


def test_some_bots_take_a_stick_and_some_do_not():
    players = tuple(Player(kid, Level.EASY) for kid in KIDS)
    match = Match(RULES, fight(players))
    first_moves = [match.ask(choose, Level.EASY, seat) for seat in range(8)]
    assert 0 < sum(move == Move(seat, "steer", 0) for seat, move in enumerate(first_moves)) < 8
