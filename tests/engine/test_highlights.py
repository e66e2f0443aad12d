"""Which moments of an evening are its best."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from game.catalog import MODES
from game.engine.feats import Feat
from game.engine.highlights import choose_highlights, moments_of
from game.engine.match import Match, Record
from game.engine.moments import Reason
from game.engine.record import parse_saved
from game.engine.rerun import Rerun
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.engine.stats import Stats

PEOPLE = tuple(map(Player, KIDS[:4]))


def chain(*triggers, players=PEOPLE):
    setup = Setup("chain", 0, players[: len(triggers)], deal={"triggers": triggers})
    return play_out(MODES["chain"], setup).record


def classic_turn(clicks, trigger, players=PEOPLE[:2]):
    setup = Setup("classic", 0, players, deal={"spins": (5,), "triggers": (trigger,)})
    moves = Move(0, "spin"), Move(0, "declare", clicks), *[Move(0, "crank")] * min(clicks, trigger)
    return Record(setup, moves)


def chosen(*records):
    return [(each.moment.reason, each.star.kid) for each in choose_highlights(records, MODES)]


def test_a_hit_on_one_click_of_twelve_is_unlikely_and_one_on_five_is_not():
    (highlight,) = choose_highlights([classic_turn(1, trigger=1)], MODES)
    assert highlight.moment.reason is Reason.UNLIKELY_SPLAT
    assert (highlight.moment.step, highlight.moment.chance) == (2, Fraction(1, 12))
    assert chosen(classic_turn(5, trigger=1)) == [(Reason.SPLAT, "billy")]


def test_a_triple_hit_and_a_narrow_escape_beat_plain_splats():
    records = classic_turn(5, trigger=2), chain(6, 6, 6, 9), chain(12, 11)
    assert [reason for reason, _kid in chosen(*records)] == [
        Reason.MANY_SPLATS,
        Reason.SPLAT,
        Reason.ESCAPE,
    ]


def test_a_person_comes_before_a_bot_with_a_better_moment():
    bot_first = replace(PEOPLE[2], bot=Level.EASY), PEOPLE[1]
    records = classic_turn(1, 1, bot_first), classic_turn(5, 1)
    assert [kid for _reason, kid in chosen(*records)] == ["billy", "jerry"]


def test_another_star_and_another_game_come_before_more_of_the_same():
    again, other_star = classic_turn(1, 1), classic_turn(1, 1, PEOPLE[1:3])
    picked = choose_highlights([classic_turn(1, 1), again, other_star, chain(9, 9, 5, 8)], MODES)
    assert {each.record.setup.mode for each in picked[:2]} == {"classic", "chain"}
    assert len({each.star.kid for each in picked}) == 3


def test_a_dull_cup_shows_no_move_twice():
    picked = choose_highlights([chain(5, 6), chain(6, 5)], MODES)
    assert [each.record.setup.deal["triggers"] for each in picked] == [(5, 6), (6, 5)]


def test_a_game_that_names_no_moments_has_its_changes_of_lead_and_its_win():
    mode = replace(MODES["classic"], stats=Stats())
    match = play_out(mode, Setup("classic", 1, PEOPLE))
    *leads, win = moments_of(mode, match)
    assert (win.reason, win.star) == (Reason.WIN, match.standing.winners[0])
    assert len(leads) > 1
    for lead in leads:
        scores = match.steps[lead.step].after.scores
        assert scores[lead.star] > sorted(scores)[-2]


def test_a_cup_of_the_first_release_has_highlights():
    cup = parse_saved((Path(__file__).parents[1] / "samples/autosave-cup-1.json").read_bytes()).cup
    assert len(choose_highlights(cup.records, MODES)) == 3


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_splat_is_a_moment_and_a_rerun_stands_as_the_match_did(mode):
    whole = play_out(mode, Setup(mode.id, 2, PEOPLE[:3]))
    hits = {(each.step, seat) for each in moments_of(mode, whole) for seat in each.victims}
    assert len(hits) == sum(feats[Feat.SPLAT] for feats in mode.stats.feats(whole))
    made = len(whole.steps) // 4
    played, rerun = Match(mode.rules, whole.setup, whole.record.moves[:made]), Rerun(whole, made)
    assert (rerun.view, rerun.record) == (played.view, played.record)
