import json
from dataclasses import fields, replace
from pathlib import Path

import pytest

from game.engine.document import FormatError
from game.engine.setup import House, Level, Player
from game.storage.settings import Crank, Member, Settings, dump_settings, parse_settings

SAMPLE = (Path(__file__).parents[1] / "samples" / "settings-1.json").read_bytes()


def test_format_1_settings_still_load():
    settings = parse_settings(SAMPLE)
    assert (settings.music, settings.speed, settings.window) == (3, 1.25, (1280, 720))
    assert settings.house == House(target=15, odds=True, calls=True)
    assert settings.family == [
        Member(Player("melba", None, "Zoë", 1, crumbs=True, beat=True), Crank.HOLD, True, key=7),
        Member(Player("kiki", Level.EASY)),
    ]


def test_the_pad_buttons_of_format_1_serve_every_kind_of_pad():
    assert parse_settings(SAMPLE).pad_bindings == {"any": {"back": "button 3"}}


def test_format_3_settings_still_load():
    sample = (Path(__file__).parents[1] / "samples" / "settings-3.json").read_bytes()
    mat = parse_settings(sample).pad_bindings["03000000430b00000300000000010000"]
    assert mat == {"go": "hat 0 up", "back": "axis 2+", "pause": "button 12"}


def test_every_setting_is_read_and_written():
    settings = replace(parse_settings(SAMPLE), renderer="cpu", bests={"fight_waves_2": 4})
    settings.decor = {"cream": "mint"}
    for field in fields(Settings):
        assert getattr(settings, field.name) != getattr(Settings(), field.name), field.name
    assert parse_settings(dump_settings(settings)) == settings


def test_missing_keys_get_the_defaults():
    assert (
        parse_settings(b'{"format": 1}') == parse_settings(dump_settings(Settings())) == Settings()
    )


def test_a_monitor_may_call_itself_anything():
    settings = Settings(display="0: TV\n\x00")
    assert parse_settings(dump_settings(settings)) == settings


def test_rounding_error_at_the_end_of_a_slider_does_not_spoil_the_file():
    assert parse_settings(dump_settings(Settings(speed=sum([0.1] * 20)))).speed == 2


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("music", 11),
        ("music", True),
        ("musci", 3),
        ("speed", 0),
        ("speed", "1,5"),
        ("speed", 10**400),
        ("rumble", "no"),
        ("language", "../x"),
        ("renderer", "fast"),
        ("window", [0, 0]),
        ("keys", [44] * 8),
        ("keys", [44, 40]),
        ("steering", {"left": "A"}),
        ("pad_bindings", {"any": {"go": 3}}),
        ("cup_length", 4),
        ("family", [{"player": {"kid": "billy"}, "crank": "kick"}]),
    ],
)
def test_a_bad_setting_is_named(key, value):
    with pytest.raises(FormatError, match=key):
        parse_settings(json.dumps({"format": 1, key: value}).encode())
