from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.catalog import MODES
from game.engine.awards import MOST, Award, Title, hand_out, total_feats
from game.engine.feats import Feat
from game.engine.setup import KIDS, Player, Setup
from game.engine.simulate import play_out

CLAIMS = MOST | {Title.WINNER: Feat.WIN, Title.PIE_FACE: Feat.SPLAT, Title.GOOD_SPORT: Feat.MATCH}

some_feats = st.dictionaries(st.sampled_from(Feat), st.integers(0, 3)).map(
    lambda feats: Counter(feats | {Feat.MATCH: 3})
)


@given(st.dictionaries(st.sampled_from(KIDS), some_feats, min_size=2))
def test_everybody_gets_an_award_that_is_true(totals):
    given_out = hand_out(totals)
    assert list(given_out) == list(totals)
    for kid, award in given_out.items():
        feat = CLAIMS[award.title]
        assert award.figure == totals[kid][feat] > 1
        if award.title in MOST:
            assert award.figure == max(feats[feat] for feats in totals.values())
            assert [other.title for other in given_out.values()].count(award.title) == 1


def test_a_shared_lead_goes_to_the_player_who_has_no_other():
    totals = {
        "billy": Counter({Feat.DARE: 2, Feat.SPLAT: 2}),
        "annie": Counter({Feat.DARE: 2}),
        "jerry": Counter({Feat.MATCH: 3}),
    }
    assert hand_out(totals) == {
        "billy": Award(Title.CREAMIEST, 2),
        "annie": Award(Title.BRAVEST, 2),
        "jerry": Award(Title.GOOD_SPORT, 3),
    }


def test_whoever_did_everything_just_once_is_a_guest():
    totals = {"billy": Counter(list(Feat)), "annie": Counter()}
    assert hand_out(totals) == dict.fromkeys(totals, Award(Title.GUEST))


def test_the_champion_takes_no_title_but_still_outdoes_the_others():
    totals = {
        "billy": Counter({Feat.DARE: 5, Feat.ESCAPE: 2}),
        "annie": Counter({Feat.DARE: 2, Feat.ESCAPE: 2}),
    }
    assert hand_out(totals, without="billy") == {"annie": Award(Title.LUCKIEST, 2)}


def test_feats_follow_the_kid_from_seat_to_seat():
    def chain(*kids, triggers):
        setup = Setup("chain", 0, tuple(map(Player, kids)), deal={"triggers": triggers})
        return play_out(MODES["chain"], setup).record

    records = [chain("billy", "annie", triggers=(1, 2)), chain("annie", "billy", triggers=(12, 9))]
    assert total_feats(records, MODES)["annie"][Feat.WIN] == 2
    assert hand_out(total_feats(records, MODES)) == {
        "billy": Award(Title.CREAMIEST, 2),
        "annie": Award(Title.BUSIEST, 10),
    }
