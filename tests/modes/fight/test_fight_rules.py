import json
import math
from dataclasses import replace
from random import Random

import pytest

from game.catalog import MODES, replay
from game.cli import main
from game.engine.floor import Box, Conveyor, Disc, Doors, Floor, Turntable
from game.engine.match import Record
from game.engine.real_time import TICK
from game.engine.record import dump_record, parse_record
from game.engine.rules import RuleError
from game.engine.setup import KIDS, Level, Player
from game.engine.simulate import play_out
from game.engine.teams import TEAM
from game.modes.fight.play import events
from game.modes.fight.play.geometry import DEGREE, FULL_TURN, ONE, UNIT, direction
from game.modes.fight.play.state import MATCH_TICKS, Breed, Drop, Treat
from game.modes.options import BALLOONS, PRACTICE
from tests.modes.fight.bouts import RULES, Bout, fight

LEFT, RIGHT, FAR = (400, 320), (1000, 320), (1500, 90)
BUSY = Floor(
    boxes=(Box(300, 250, 420, 390),),
    posts=(Disc(950, 320, 35), Disc(1350, 200, 50)),
    conveyors=(Conveyor(0, 40, 600, 160, 150, 0),),
    turntables=(Turntable(820, 320, 250, 24),),
    slicks=(Box(1100, 400, 1640, 640),),
    tables=(Box(620, 0, 700, 60),),
    jellies=(Box(1600, 200, 1640, 440),),
    doors=(Doors(150, 330, 1480, 330),),
    fans=(Conveyor(1000, 0, 1200, 640, 0, 120),),
    holes=(Disc(560, 480, 50),),
)


def test_the_table_of_angles_is_true():
    for angle in range(FULL_TURN):
        radians = math.radians(angle / DEGREE)
        exact = ONE * math.cos(radians), ONE * math.sin(radians)
        assert direction(angle) == pytest.approx(exact, abs=0.501)


def test_the_arrow_circles_stops_while_held_and_then_goes_the_other_way():
    bout = Bout(LEFT, FAR)
    start = bout.view.pitchers[0]
    assert bout.wait(27).view.pitchers[0].angle == (start.angle + FULL_TURN // 2) % FULL_TURN
    assert bout.wait(27).press(0).wait(10).view.pitchers[0].angle == start.angle
    assert bout.press(0).wait(1).view.pitchers[0].angle == (start.angle - start.spin) % FULL_TURN


@pytest.mark.parametrize(
    ("wind_up", "speed", "far", "rolled"), [(0, 750, 200, 135), (18, 1400, 1600, 320)]
)
def test_a_longer_wind_up_throws_further_and_faster_and_rolls_further(wind_up, speed, far, rolled):
    bout = Bout((62, 560), FAR).throw({0: 0}, wind_up, then=60)
    ((pie,),) = (event.pies for event in bout.seen(events.Threw))
    (end,) = bout.seen(events.Fell | events.Burst)
    assert (pie.vx, end.pie.x / UNIT - 62) == (speed, pytest.approx(far, abs=50))
    assert Bout(RIGHT, FAR).throw({0: 0}, wind_up, 80).at(0) == pytest.approx(
        (1000 - rolled, 320), abs=8
    )


def test_a_stuck_button_throws_once_and_then_lets_the_arrow_go_on():
    bout = Bout(LEFT, FAR).press(0).wait(60)
    assert not bout.seen(events.Threw)
    angle = bout.wait(140).view.pitchers[0].angle
    assert bout.wait(1).view.pitchers[0].angle != angle
    assert len(bout.press(0).wait(5).seen(events.Threw)) == 1


def test_a_press_while_reloading_scoots_and_throws_nothing():
    bout = Bout(RIGHT, FAR).give(0, angle=0, reload=45).press(0).press(0).wait(60)
    assert bout.at(0) == pytest.approx((1000 - 85, 320), abs=4)
    assert not bout.seen(events.Threw)


def test_a_hit_scores_holds_its_victim_still_for_a_beat_and_then_knocks_them_back():
    bout = Bout(LEFT, RIGHT).throw({0: 0}, then=0)
    while not bout.seen(events.Pied):
        bout.wait(1)
    assert bout.view.points == (1, 0)
    assert bout.wait(4).at(1) == RIGHT
    assert bout.wait(40).at(1)[0] > 1250


@pytest.mark.parametrize(("safe", "points"), [(60, 0), (25, 1)])
def test_pies_pass_a_kid_who_has_just_been_hit(safe, points):
    assert Bout(LEFT, RIGHT).give(1, safe=safe).throw({0: 0}).view.points[0] == points


@pytest.mark.parametrize(
    ("helped", "degrees", "points"), [(False, 8, 1), (False, 10, 0), (True, 29, 1), (True, 31, 0)]
)
def test_the_aim_snaps_to_a_kid_and_from_further_with_three_balloons(helped, degrees, points):
    players = BALLOONS.set(Player("billy"), 3 * helped), Player("annie")
    bout = Bout((200, 100), (1300, 100), players=players).throw({0: degrees})
    assert bout.view.points[0] == points
    assert abs(bout.view.pitchers[0].spin) == (28 if helped else 40)


def test_a_pie_that_passes_close_is_a_near_miss():
    assert Bout(LEFT, RIGHT).throw({0: 12}).seen(events.Missed) == [events.Missed(1)]
    assert not Bout(LEFT, RIGHT).throw({0: 25}).seen(events.Missed)


def test_whoever_leads_alone_among_three_wears_the_hat_and_is_worth_two():
    bout = Bout(LEFT, RIGHT, FAR).throw({0: 0}, then=80)
    assert bout.view.hat == 0
    assert (bout.throw({1: 180}).view.points, bout.view.hat) == ((1, 2, 0), 1)
    assert Bout(LEFT, RIGHT).throw({0: 0}).view.hat is None


def test_a_head_start_is_points_but_earns_no_hat():
    players = Player("billy"), Player("annie"), Player("jerry", options={"head_start": 2})
    view = Bout(LEFT, RIGHT, FAR, players=players).throw({0: 0}).view
    assert (view.points, view.hat) == ((1, 0, 4), None)


def test_pies_that_meet_burst_but_a_giant_one_goes_on():
    bout = Bout(LEFT, RIGHT).throw({0: 0, 1: 180})
    assert (bout.view.points, len(bout.seen(events.Burst))) == ((0, 0), 2)
    assert Bout(LEFT, RIGHT).give(0, treat=Treat.GIANT).throw({0: 0, 1: 180}).view.points == (1, 0)


def test_furniture_is_cover_and_a_pie_banks_off_it():
    wall = Floor(boxes=(Box(680, 200, 720, 440),))
    assert Bout(LEFT, RIGHT, floor=wall).throw({0: 0}).view.points == (0, 0)
    corner = Floor(boxes=(Box(880, 200, 920, 320),))
    assert Bout(LEFT, RIGHT, floor=corner).throw({0: 0}).view.points == (1, 0)
    shelf = Floor(boxes=(Box(600, 0, 800, 60),))
    assert Bout(LEFT, RIGHT, floor=shelf).throw({0: 321}).view.points == (1, 0)


@pytest.mark.parametrize(("treat", "points"), [(None, 0), (Treat.BOUNCY, 1)])
def test_only_a_bouncy_pie_comes_back_off_a_wall(treat, points):
    assert Bout(LEFT, RIGHT).give(0, treat=treat).throw({0: 180}).view.points[0] == points


def test_a_jelly_flies_three_times_as_far():
    def reach(treat):
        bout = Bout(LEFT, FAR).give(0, treat=treat).throw({0: 0}, wind_up=0, then=1)
        (pie,) = bout.view.pies
        return pie.ticks_left + 1

    assert reach(Treat.BOUNCY) == pytest.approx(3 * reach(None), abs=3)


def test_a_fan_is_three_pies_for_one_throw():
    bout = Bout(LEFT, RIGHT, (1000, 170), (1000, 470)).give(0, treat=Treat.FAN).throw({0: 0})
    assert (bout.view.points[0], bout.view.pitchers[0].treat) == (3, None)


def test_a_lid_sends_one_pie_back():
    bout = Bout(LEFT, RIGHT).give(1, lids=1).throw({0: 0})
    assert (bout.view.points, bout.view.pitchers[1].lids) == ((0, 1), 0)


@pytest.mark.parametrize("degrees", [0, 180], ids=["hit", "rolled over"])
def test_a_treat_is_taken_by_pie_or_by_stool(degrees):
    bout = Bout(LEFT, FAR).change(drops=(Drop(700 * UNIT, 320 * UNIT, Treat.GIANT, 0),))
    assert bout.throw({0: degrees}).view.pitchers[0].treat is Treat.GIANT
    assert not bout.view.drops


@pytest.mark.parametrize("last", [0, 1])
def test_treats_are_marked_a_second_ahead_near_whoever_is_behind(last):
    bout = Bout((200, 320), (1440, 320)).change(points=(last, 1 - last)).wait(150)
    assert [event.drop.lands for event in bout.seen(events.TreatAnnounced)] == [180]
    drops = [event.drop for event in bout.wait(700).seen(events.TreatAnnounced)]
    assert [drop.x > 820 * UNIT for drop in drops] == [bool(last)] * 4


def test_a_tie_goes_to_the_next_hit_among_the_tied():
    bout = Bout(LEFT, RIGHT, (400, 560)).change(ticks=MATCH_TICKS - 1, points=(3, 3, 2)).wait(1)
    bout.throw({2: 338}, then=70)
    assert bout.seen(events.Pied) and not bout.view.over
    bout.change(stools=Bout(LEFT, RIGHT, FAR).view.stools).throw({1: 180})
    assert RULES.standing(bout.view).places == ((1,), (0,), (2,))


@pytest.mark.parametrize("sides", ["free", "teams"])
def test_a_tie_is_shared_after_twenty_seconds_and_is_no_teams_win(sides):
    bout = Bout(LEFT, RIGHT, sides=sides).change(ticks=MATCH_TICKS - 1).wait(700)
    standing = RULES.standing(bout.view)
    assert (standing.winners, standing.teams, bout.view.ticks) == ((0, 1), False, 80 * 30)


def test_team_mates_share_their_points_and_pies_pass_through_them():
    players = tuple(TEAM.set(Player(kid), team) for kid, team in zip(KIDS, (2, 2, 1), strict=False))
    bout = Bout(LEFT, (700, 320), RIGHT, players=players, sides="teams").throw({0: 0})
    assert [event.victim for event in bout.seen(events.Pied)] == [2]
    standing = RULES.standing(bout.change(ticks=MATCH_TICKS).wait(1).view)
    assert (standing.scores, standing.winners, standing.teams) == ((1, 1, 0), (0, 1), True)


def test_each_twist_moves_a_stool_in_its_own_way():
    def rolled(**floor):
        return 1200 - Bout((1200, 320), FAR, floor=Floor(**floor)).throw({0: 0}, 0, 120).at(0)[0]

    assert rolled(slicks=(Box(0, 0, 1640, 640),)) > rolled(drift=True) > 2 * rolled() > 0
    belt = Floor(conveyors=(Conveyor(0, 260, 900, 380, 150, 0),))
    assert Bout(LEFT, FAR, floor=belt).wait(30).at(0) == (550, 320)
    cake = Floor(turntables=(Turntable(820, 320, 250, 30),))
    assert Bout(RIGHT, FAR, floor=cake).wait(90).at(0) == pytest.approx((820, 500), abs=3)


def test_stools_bounce_off_each_other():
    bout = Bout((600, 320), LEFT).throw({0: 0}, then=60)
    assert bout.at(1)[0] < 250 and bout.at(0)[0] > 450
    assert {event.seat for event in bout.seen(events.Bumped)} == {0, 1}


def some_moves(view, seat):
    """Even seats keep to one button."""
    moves = RULES.moves(view, seat)
    return moves[:2] + moves[::11] if seat % 2 else moves[:1]


def test_no_seat_gains_from_the_order_of_seats_or_of_presses():
    places = [(100 + 190 * seat, 90 + 460 * (seat % 2)) for seat in range(8)]
    table = {"floor": BUSY, "keeps": 1, "treat_kinds": 8, "drop_every": 70, "lead": 100, "curve": 6}
    bout, mirror, chance = Bout(*places, **table), Bout(*places[::-1], **table), Random(3)
    mirror.change(pitchers=bout.view.pitchers[::-1])
    for _tick in range(900):
        seats = [seat for seat in range(8) if chance.random() < 0.12]
        moves = [chance.choice(some_moves(bout.view, seat)) for seat in seats]
        for move, mirrored in zip(moves, chance.sample(moves, len(moves)), strict=True):
            bout.play(move)
            mirror.play(mirrored._replace(seat=7 - mirrored.seat))
        one, other = bout.wait(1).view, mirror.wait(1).view
        assert (one.stools, one.pitchers, one.points) == (
            other.stools[::-1],
            other.pitchers[::-1],
            other.points[::-1],
        )
        for x, y, _vx, _vy in one.stools:
            assert 62 <= x / UNIT <= 1578 and 62 <= y / UNIT <= 578
            assert not one.ground.contact(x, y, 40 * UNIT, [])
    assert sum(one.points) > 10 and bout.seen(events.TreatTaken) and bout.seen(events.Shoved)


def test_socks_find_their_way_round_furniture_and_nobody_wins_if_they_eat_the_cake():
    maze = Floor(boxes=(Box(300, 0, 360, 440), Box(1280, 200, 1340, 640)))
    bout = Bout((820, 80), (820, 560), sides="socks", floor=maze)
    while not bout.wait(1).view.over:
        assert not any(bout.view.ground.contact(s.x, s.y, UNIT, []) for s in bout.view.socks)
    standing = RULES.standing(bout.view)
    assert len(bout.seen(events.CakeBitten)) == 5
    assert (standing.over, standing.winners) == (True, ())


def test_one_good_player_alone_beats_every_wave_and_the_king():
    match = play_out(MODES["fight"], fight((Player("kiki", Level.HARD),), "socks"))
    hits = [e.sock for step in match.steps for e in step.events if isinstance(e, events.SockPied)]
    assert any(sock.breed is Breed.KING and not sock.hits_left for sock in hits)
    assert (match.standing.winners, match.view.siege.wave) == ((0,), 8)
    assert parse_record(dump_record(Record(match.setup))).setup == match.setup
    with pytest.raises(RuleError, match="2 to 8 players, not 1"):
        replay(Record(fight(1, "teams")))


def test_practice_soon_helps_whoever_has_yet_to_hit_a_target():
    setup = fight(2)
    bout = Bout(LEFT, RIGHT)
    bout.view = RULES.start(replace(setup, house=PRACTICE.set(setup.house, True)), bout.dice)
    assert not bout.change(points=(1, 0)).wait(200).view.over
    assert all(bout.throw({1: 240}).view.points)  # by now the aim snaps from far off


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            {"moves": [[0, "release"]]},
            "or 'steer', and cannot 'release' now",
        ),
        (
            {"moves": [[-1, "tick"], [1, "hold"], [1, "hold"]]},
            "move 3: seat 1 must 'dash' or",
        ),
        ({"layout": {"boxes": [[1, 2, 3]]}}, "row 1 of the layout's boxes: it must be these"),
        ({"layout": {"posts": [[9, 9, "big"]]}}, "whole numbers: x, y, radius"),
        ({"layout": {"posts": [[800, 300, -50]]}}, "under 40 across"),
        ({"layout": {"boxes": [[1600, 0, 1700, 90]]}}, "not all on the floor"),
        ({"layout": {"conveyors": [[0, 0, 90, 90, 9000, 0]]}}, "speed is over 300"),
        ({"layout": {"posts": [[800, 300, 30]] * 13}}, "over 12 pieces of furniture"),
        ({"layout": {"boxes": [[0, 0, 1640, 640]]}}, "no room for eight"),
        ({"moves": [[0, "steer", 33]]}, "move 1: 'steer' needs one of 0, 1, 2"),
        ({"moves": [[0, "dash"], [0, "dash"]]}, "move 2: seat 0 must 'hold' or 'steer'"),
        ({"layout": {"tuning": [["size", 105]]}}, "from 100 to 150, in steps of 10"),
        ({"layout": {"tuning": [["speed", 1]]}}, "'speed' is not one of size, reload"),
        ({"layout": {"tuning": [["first_wave", 8]]}}, "first wave comes after its last"),
        ({"layout": {"waves": [[60, "dragon"]]}}, "row 1 of the layout's waves: 'dragon' is not"),
        ({"layout": {"waves": [[60]]}}, "row 1 of the layout's waves"),
        ({"layout": {"treats": [["fan"]] * 4}}, "over 3 treats"),
        ({"layout": {"arenas": [["boxes", 0, 0, 90, 90]]}}, "'boxes' is not one of stage"),
        ({"layout": {"arenas": [["stage", "x"], ["posts", 1]]}}, "whole numbers: x, y, radius"),
        ({"layout": {"arenas": [["stage", "x"]] * 9}}, "over 8 arenas"),
        ({"layout": {"doors": [[200, 200, 300, 200]]}}, "doors are under 224 apart"),
        ({"layout": {"toasters": [[0, 0, 200, 200, 9000, 0]]}}, "where no stool can stand"),
        ({"layout": {"drift": [["lots"]]}}, "drift must be"),
    ],
)
def test_a_bad_record_gets_one_line_that_names_the_cause(tmp_path, capsys, changes, cause):
    data = json.loads(dump_record(Record(fight(), (TICK,)))) | {"format": 2} | changes
    (tmp_path / "match.json").write_text(json.dumps(data))
    assert main(["replay", str(tmp_path / "match.json"), "--json"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
