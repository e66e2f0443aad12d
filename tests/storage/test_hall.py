from pathlib import Path

from game.engine.setup import Level, Player
from game.storage.hall import MAX_COUNTED, Entry, Hall, Result, dump_hall, parse_hall


def test_a_format_1_hall_still_loads():
    hall = parse_hall((Path(__file__).parents[1] / "samples" / "hall-1.json").read_bytes())
    assert hall.entries == (Entry("Zoë", "melba", 3, 5, 8), Entry("Дед", "benny", 1, 9, 8))
    assert parse_hall(dump_hall(hall)) == hall


def test_only_named_people_enter_and_the_most_wins_come_first():
    results = [
        Result(Player("billy", name="Al"), won=False, splats=2),
        Result(Player("annie", name="Bo"), won=True, splats=0),
        Result(Player("jerry", name=" "), won=True, splats=1),
        Result(Player("melba", Level.HARD, name="Robo"), won=True, splats=1),
    ]
    entries = (Entry("Bo", "annie", 1, 0, 1), Entry("Al", "billy", 0, 2, 1))
    assert Hall().after("id", results).entries == entries


def test_a_name_is_one_person_however_it_is_typed():
    hall = Hall((Entry("ZOE\u0308", "billy", 1, 1, 1),))
    hall = hall.after("id", [Result(Player("kiki", name="Zoë "), won=True, splats=2)])
    assert hall.entries == (Entry("Zoë", "kiki", 2, 3, 2),)


def test_the_latest_matches_are_remembered_and_never_count_twice():
    win = [Result(Player("kiki", name="Al"), won=True, splats=0)]
    hall = Hall(counted=tuple(map(str, range(MAX_COUNTED)))).after("new", win)
    again = parse_hall(dump_hall(hall)).after("new", win)
    assert (again, again.entries[0].wins, len(again.counted)) == (hall, 1, MAX_COUNTED)
