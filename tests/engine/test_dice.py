from game.engine.dice import Dice


def test_results_never_change_since_records_depend_on_them():
    assert [Dice(7).below(10**6, key) for key in (3, "own/Fête")] == [746109, 748094]


def test_any_text_that_a_record_can_hold_is_a_key():
    keys = ("own/F\udceate", "own/F\udce9te", "\ud800")
    assert len({Dice(7).below(2**32, key) for key in keys}) == len(keys)
