"""One line-up and one scoreboard serve every game, with two players or eight."""

from itertools import combinations

import pytest

from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.canvas import SAFE
from game.kit.lineup import Lineup
from game.kit.scoreboard import STAR
from tests.kit.least_show import FRAME, HURRIED, Table
from tools.covers import covers_in
from tools.outlines import FACE, PANEL, TEXT

SOMEWHERE = 960, 200


def lined_up(table, scores=()):
    return Lineup(table.world, table.show.can_move, scores)


@pytest.mark.parametrize("count", range(2, 9))
def test_everyone_has_a_face_a_name_a_score_and_a_button_in_plain_sight(count):
    table = Table(count)
    lineup = lined_up(table, range(10, 10 + count))
    table.show.aims = dict.fromkeys(range(count))
    table.wait(0.1)
    outlines, words = table.outlines(), table.words()
    for seat, kid in enumerate(KIDS[:count]):
        assert table.drawn(FACE + kid) and {kid.capitalize(), str(10 + seat)} <= set(words)
    assert words.count("Space") == count
    assert not covers_in(outlines, "chain")
    signs = (outline for outline in outlines if outline.name.startswith((TEXT, PANEL)))
    assert all(SAFE.inflate(2, 2).contains(sign.box) for sign in signs)
    assert not any(one.plate.colliderect(two.plate) for one, two in combinations(lineup.spots, 2))


def test_the_kids_sit_in_the_order_that_the_context_gives():
    table = Table(3)
    table.context.seats_from_left = 2, 0, 1
    lined_up(table)
    assert sorted(range(3), key=lambda seat: table.show.kids[seat].base.x) == [2, 0, 1]


def test_only_those_who_can_move_see_their_button():
    table = Table(3)
    lineup = lined_up(table)
    table.show.aims = {1: None}
    (button,) = table.drawn(f"{TEXT}Space")
    assert button.origin.x == pytest.approx(lineup.spots[1].plate.centerx, abs=1)


def test_a_hidden_seat_takes_its_signs_along_and_signs_can_go_alone():
    table = Table(3)
    lineup = lined_up(table)
    lineup.hidden, lineup.has_signs = (0,), lambda canvas, seat: seat != 1
    assert table.words() == ["Jerry"]
    assert [bool(table.drawn(FACE + kid)) for kid in KIDS[:3]] == [False, True, True]


def test_a_long_name_takes_the_place_of_the_star_and_a_longer_one_gives_way():
    table = Table(names=("Zoë", "Wilhelmina Maria", "Christopher-J", "W" * 16))
    lined_up(table, [0] * 4)
    assert set(table.words()) == {"0", "Zoë", "Wilhelmina", "Christopher-J", "Melba"}
    assert len(table.drawn("toy/star")) == 3


def test_points_are_counted_as_their_token_arrives_and_then_the_plate_bounces():
    table = Table()
    board = lined_up(table, (3, 5)).scoreboard
    assert board.award(0, 1, SOMEWHERE) == board.award(0, 3, SOMEWHERE) == STAR.seconds
    table.wait(STAR.seconds / 3)
    assert "3" in table.words() and board.scores == [7, 5] and not board.bounce(0)
    table.wait(2 * STAR.seconds / 3)
    assert [round(token.origin) for token in table.drawn(STAR.sprite)] == [round(board.spot(0))] * 2
    table.wait(FRAME)
    assert "7" in table.words() and board.bounce(0) and not board.bounce(1)


def test_in_a_hurry_points_come_without_a_token():
    table = Table()
    table.context.pace = HURRIED
    seconds = lined_up(table, (0, 0)).scoreboard.award(1, 2, SOMEWHERE)
    assert not table.drawn(STAR.sprite)
    table.wait(seconds)
    assert "2" in table.words()


@pytest.mark.parametrize("calm", [False, True])
def test_new_scores_show_at_once_and_only_a_changed_plate_bounces(calm):
    table = Table(reduced_motion=calm)
    lineup = lined_up(table, (3, 5))
    lineup.scoreboard.show((3, 9))
    assert table.words() == ["3", "Billy", "9", "Annie"]
    moved = [lineup.scoreboard.plate(seat) != spot.plate for seat, spot in enumerate(lineup.spots)]
    assert moved == [False, not calm]


@pytest.mark.parametrize("game", ["classic", "cannon", "chicken"])
def test_the_points_that_a_show_hands_out_add_up_to_the_result(couch, game):
    players = tuple(Player(kid, Level.NORMAL) for kid in KIDS[:3])
    presenter = couch.start(Setup(game, 1, players))
    while not presenter.over:
        presenter.update(0.25)
    assert presenter.show.scoreboard.scores == list(presenter.match.standing.scores)
    assert any(presenter.match.standing.scores)
