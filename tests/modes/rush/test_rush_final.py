"""Pie Rush as a Cup's final."""

from collections import Counter

import pytest

from game.catalog import MODES
from game.engine.dice import Dice
from game.engine.match import Match, Record
from game.engine.options import FINAL, LIDS
from game.engine.real_time import TICK
from game.engine.record import Saved
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.rush.final import Final
from game.modes.rush.games import GAMES
from game.modes.rush.prizes import Prize, getting, prizes_by_merit
from game.modes.rush.programme import FINAL_GAMES, MOST_FINAL_GAMES
from game.modes.rush.rules import Phase
from game.modes.rush.short_game import Button, Terms
from game.scenes.navigation.evening import resume
from tools.couch import SPACE

RUSH = MODES["rush"]


def final(*lids, seed=1, bots=Level.NORMAL):
    players = (LIDS.set(Player(kid, bots), own) for kid, own in zip(KIDS, lids, strict=False))
    return Setup("rush", seed, tuple(players), FINAL.set({}, True))


@pytest.mark.parametrize(
    ("merits", "lids", "left", "level", "victims"),
    [
        ((9, 8, 7, 6), (1, 1, 1, 1), (0, 1, 2, 3), 1, [2, 3]),
        ((9, 8, 7, 6), (1, 1, 1, 1), (0, 1, 2, 3), 2, [1, 2, 3]),
        ((9, 9, 7, None), (1, 1, 1, 1), (0, 1, 2, 3), 3, [2, 3]),
        ((9, 7, 7, 6), (1, 1, 1, 1), (0, 1, 2, 3), 1, [3]),
        ((9, 8, 7, None), (0, 0, 0, 0), (1, 2), 1, [2]),
        ((5, 5), (1, 0), (0, 1), 1, [0, 1]),
        ((5, 5, 9), (0, 0, 0), (0, 1), 3, []),
    ],
    ids=["half", "all but one", "tied best", "tied", "two out", "level", "level with no lids"],
)
def test_who_takes_a_pie(merits, lids, left, level, victims):
    prizes = Final(lids, left).prizes(prizes_by_merit(merits, good=0), level)
    assert getting(Prize.PIE, prizes) == victims


@pytest.mark.parametrize(("lids", "cheered"), [((0, 1, 0), [0, 2]), ((0, 0, 0), [0])])
def test_whoever_is_out_can_get_a_cherry_but_not_beside_the_champion(lids, cheered):
    prizes = Final(lids, (0, 1)).prizes(prizes_by_merit((8, 7, 9), good=0), level=3)
    assert getting(Prize.CHERRY, prizes) == cheered


def test_a_lid_stops_one_pie():
    assert Final((2, 0, 1), (0, 1, 2)).after_pies([1, 2]) == Final((2, 0, 0), (0, 2))


@pytest.mark.parametrize("game", FINAL_GAMES)
def test_nobody_can_change_the_merit_of_another(game):
    def merit_beside(other_every):
        rules, dice, ticks = GAMES[game].rules, Dice(3), 0
        state = rules.start(Terms(1, (0, 0)), dice)
        while (prizes := rules.judge(state)) is None:
            ticks += 1
            phases = ticks % 40, ticks % other_every
            buttons = [Button(0 < at < 20, at == 1, at == 20) for at in phases]
            state = rules.tick(state, buttons, dice)
        return prizes.merits[0]

    assert merit_beside(1) == merit_beside(27) == merit_beside(40)


def test_places_follow_the_order_of_going_out():
    match = play_out(RUSH, final(2, 1, 1, 0))
    gone = [result.splatted for result in match.view.results if result.splatted]
    assert match.standing.places == (match.view.final.left, *reversed(gone))
    assert len(match.standing.winners) == 1


def test_it_ends_even_if_nobody_presses():
    match = Match(RUSH.rules, final(9, 9, bots=None))
    while not match.standing.over:
        match.play(TICK)
    assert len(match.view.results) <= MOST_FINAL_GAMES


@pytest.mark.long
def test_no_seat_is_favoured():
    matches = (play_out(RUSH, final(0, 0, 0, seed=seed)) for seed in range(45))
    wins = Counter(seat for match in matches for seat in match.standing.winners)
    assert min(wins[seat] for seat in range(3)) >= 8


def test_a_lid_keeps_a_face_clean_and_whoever_is_out_stays_creamy_and_plays_on(couch):
    setup = final(1, 3, 3, bots=Level.HARD)
    idler = LIDS.set(Player(KIDS[0]), 1)
    presenter = couch.start(Setup("rush", 1, (idler, *setup.players[1:]), setup.house))
    show = presenter.show
    for number, is_creamy in (1, False), (2, True):
        while show.view.number < number:
            couch.frame()
        couch.wait(1.5)
        assert bool(show.kids[0].cream.splats) == is_creamy
    couch.until(lambda: show.view.is_live(0))
    couch.tap(SPACE)
    assert any(step.move.seat == 0 for step in presenter.match.steps)
    assert 0 not in show.view.final.left


def test_its_end_is_short_and_closes_in_on_the_winner_but_names_nobody(couch):
    match = play_out(RUSH, final(0, 0))
    resume(couch.services, Saved(Record(match.setup, match.record.moves[:-30]), None))
    presenter, scene = couch.presenter, couch.scene
    couch.until(lambda: presenter.show.view.over)
    assert presenter.show.view.phase is Phase.RESULT and not presenter.context.caption.text
    couch.wait(1)
    (winner,) = match.standing.winners
    assert presenter.context.camera.shot.centre == pytest.approx(
        tuple(presenter.show.kids[winner].upright_face), abs=30
    )
    couch.wait(1)
    assert couch.scene is not scene
