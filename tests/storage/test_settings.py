import json
from dataclasses import fields, replace
from pathlib import Path

import pytest

from game.engine.document import FormatError
from game.engine.setup import Level, Player
from game.people.person import Crank
from game.storage.formats import dump_settings, parse_settings
from game.storage.settings import Settings

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(version):
    return parse_settings((SAMPLES / f"settings-{version}.json").read_bytes())


def test_format_1_settings_still_load():
    settings, (zoe, bot) = sample(1).settings, sample(1).family
    assert (settings.music, settings.speed, settings.window) == (3, 1.25, (1280, 720))
    assert settings.house == {"target": 15, "odds": True, "calls": True}
    helps = {"head_start": 1, "crumbs": True, "beat": True}
    assert zoe.snapshot() == Player("melba", None, "Zoë", helps)
    assert (zoe.crank, zoe.scan, zoe.key) == (Crank.HOLD, True, 7)
    assert bot.snapshot() == Player("kiki", Level.EASY)


def test_the_pad_buttons_of_format_1_serve_every_kind_of_pad():
    assert sample(1).settings.pad_bindings == {"any": {"back": "button 3"}}


def test_format_3_settings_still_load():
    mat = sample(3).settings.pad_bindings["03000000430b00000300000000010000"]
    assert mat == {"go": "hat 0 up", "back": "axis 2+", "pause": "button 12"}


def test_format_4_has_every_setting_and_is_what_is_written():
    more = {"renderer": "cpu", "bests": {"fight_waves_2": 4}, "decor": {"cream": "mint"}}
    more |= {"arena": "raft", "fair_play": False}
    settings = replace(sample(1).settings, cup_played_last=True, questions=["Who snores?"], **more)
    for field in fields(Settings):
        assert getattr(settings, field.name) != getattr(Settings(), field.name), field.name
    assert sample(4).settings == settings
    assert dump_settings(settings) == (SAMPLES / "settings-4.json").read_bytes()


@pytest.mark.parametrize("data", [b'{"format": 1}', b'{"format": 4}', dump_settings(Settings())])
def test_missing_keys_get_the_defaults(data):
    assert parse_settings(data).settings == Settings()


def test_a_monitor_may_call_itself_anything():
    settings = Settings(display="0: TV\n\x00")
    assert parse_settings(dump_settings(settings)).settings == settings


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("music", 11),
        ("music", True),
        ("musci", 3),
        ("speed", 0),
        ("speed", "1,5"),
        ("speed", 10**400),
        ("speed", float("nan")),
        ("rumble", "no"),
        ("language", "../x"),
        ("renderer", "fast"),
        ("window", [0, 0]),
        ("keys", [44] * 8),
        ("keys", [44, 40]),
        ("steering", {"left": "A"}),
        ("cup_length", 4),
        ("family", [{"player": {"kid": "billy"}, "crank": "kick"}]),
        ("family", 3),
    ],
)
def test_a_bad_setting_is_named_and_costs_only_itself(key, value):
    data, faults = json.dumps({"format": 1, "voice": 2, key: value}).encode(), []
    with pytest.raises(FormatError, match=key):
        parse_settings(data)
    assert parse_settings(data, faults.append).settings == Settings(voice=2)
    assert len(faults) == 1


def test_a_bad_binding_costs_no_other():
    bindings = {"any": {"go": 3, "back": "button 1"}, "mat": {"go": "hat 0 up"}}
    data, faults = json.dumps({"format": 4, "pad_bindings": bindings}).encode(), []
    del bindings["any"]["go"]
    assert parse_settings(data, faults.append).settings.pad_bindings == bindings
    assert list(map(str, faults)) == [
        "pad_bindings.any.go must be text of at most 255 characters that can be shown, not 3"
    ]
