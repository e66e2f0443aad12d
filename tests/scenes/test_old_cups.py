"""Cups of both earlier releases, continued from the title at each point where they were saved."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from game.catalog import MODES
from game.engine.cup import champion, next_setup
from game.engine.match import Record
from game.engine.options import FINAL
from game.engine.record import parse_saved
from game.engine.simulate import play_out
from game.scenes.cup.crowning import CrowningScene
from game.scenes.cup.vote import VoteScene
from tools.couch import Couch

SAMPLES = Path(__file__).parents[1] / "samples"
# Each was written by its release, after three rounds and in the middle of a play-off.
FIRST, SECOND = "autosave-cup-1-play-off", "cup-2-play-off"
BOTH = pytest.mark.parametrize("sample", [FIRST, SECOND])


def stored(sample):
    return json.loads((SAMPLES / f"{sample}.json").read_bytes())


def earlier(sample, finished, shown, moves=None, **keys):
    """The save with so many rounds finished, which holds so many moves of the match `shown`."""
    play_off = stored(sample)
    cup = play_off.pop("cup")
    matches = [*cup["records"], play_off]
    record = matches[shown] | {"moves": matches[shown]["moves"][:moves]}
    cup |= {"records": matches[:finished], "cherries_shown": 0} | keys
    return record | {"format": play_off["format"], "cup": cup}


def outline(match):
    return match["mode"], match["seed"], [each["kid"] for each in match["players"]], match["moves"]


@pytest.fixture
def go_on(tmp_path):
    """Continues a save, and checks that the file which takes its place has lost no round."""
    opened, home = [], tmp_path / "home"

    def go_on(old):
        home.mkdir()
        (home / ("autosave.json" if old["format"] == 1 else "cup.json")).write_text(json.dumps(old))
        opened.append(couch := Couch(home))
        couch.settings.lessons_seen = list(MODES)
        couch.choose("continue")
        data = (home / "cup.json").read_bytes()
        new = json.loads(data)["cup"]
        assert list(map(outline, new["records"])) == list(map(outline, old["cup"]["records"]))
        assert [each["kid"] for each in new["players"]] == ["billy", "annie", "jerry"]
        return couch, parse_saved(data)

    yield go_on
    for couch in opened:
        couch.close()


def match_on_screen(couch):
    record = couch.presenter.match.record
    moves = [list(move[:2] if move.amount is None else move) for move in record.moves]
    return record.setup.mode, record.setup.seed, [each.kid for each in record.setup.players], moves


@BOTH
@pytest.mark.parametrize(("finished", "moves"), [(0, 0), (1, 2), (2, 0), (2, None), (3, None)])
def test_the_round_or_play_off_under_way_goes_on(go_on, sample, finished, moves):
    voted = {"vote_over": True} if sample == SECOND and finished < 3 else {}
    old = earlier(sample, finished, finished, moves, **voted)
    couch, _saved = go_on(old)
    assert match_on_screen(couch) == outline(old)


def test_a_vote_that_was_open_is_taken_with_todays_ballot(go_on):
    couch, saved = go_on(earlier(SECOND, 1, 1, 0, votes=[["billy", "together"]]))
    couch.at(VoteScene)
    assert saved.record == Record(next_setup(saved.cup, MODES))


@pytest.mark.parametrize(
    ("sample", "shown", "moves", "cherries"),
    [(FIRST, 2, None, 0), (FIRST, 3, 0, 0), (SECOND, 2, None, 1), (SECOND, 3, 0, 3)],
    ids=["at the podium", "before a play-off", "among the cherries", "level after them"],
)
def test_after_the_last_round_everybody_plays_a_final(go_on, sample, shown, moves, cherries):
    couch, saved = go_on(earlier(sample, 3, shown, moves, cherries_shown=cherries))
    couch.at(VoteScene)
    assert (FINAL.of(saved.record.setup.house), len(saved.record.setup.players)) == (True, 3)


def test_whoever_wins_a_play_off_that_had_begun_is_champion(go_on):
    couch, saved = go_on(stored(SECOND))
    match = couch.presenter.match
    couch.reach(CrowningScene, lambda: couch.tap(*couch.settings.keys[:2]))
    (winner,) = match.standing.winners
    assert champion(saved.cup.after(match.record), MODES).kid == match.setup.players[winner].kid


@pytest.mark.parametrize("sample", ["autosave-cup-1", "cup-2", "cup-2-voting", "cup-3", "cup-4"])
def test_every_other_sample_goes_on_to_a_champion_and_keeps_its_rounds(tmp_path, sample):
    old = stored(sample)
    (tmp_path / "cup.json").write_text(json.dumps(old))
    with closing(Couch(tmp_path)) as couch:
        couch.choose("continue")
        cup = parse_saved((tmp_path / "cup.json").read_bytes()).cup
    rounds = [(record.setup.mode, record.setup.seed, len(record.moves)) for record in cup.records]
    assert rounds == [(r["mode"], r["seed"], len(r["moves"])) for r in old["cup"]["records"]]
    while setup := next_setup(cup, MODES):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    assert FINAL.of(cup.records[-1].setup.house) and champion(cup, MODES) in cup.present
