"""What a new game or kid must bring, which would otherwise be missed only in mid-evening."""

import pytest

from game.audio import voice
from game.audio.cues import Effect
from game.catalog import MODES
from game.engine.setup import FLAVOURS, KIDS, Player, Setup
from game.engine.simulate import play_out
from game.graphics import art
from game.graphics.palette import KID_COLOURS
from game.kit.parts import show_of
from game.kit.show import Show
from game.props.kid.splat_reactions import SPLAT_REACTIONS
from game.props.kid.victories import VICTORIES
from game.system.paths import ASSETS
from tools.games import ALL_LINES

every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


@every_mode
def test_a_game_has_an_emblem(mode):
    assert mode.id not in ("cup", "menu")  # the Cup's card and the menus' tune have these names
    assert (ASSETS / f"art/game/{mode.id}.svg").exists(), f"draw assets/art/game/{mode.id}.svg"


@every_mode
def test_a_game_takes_no_name_that_means_something_else(mode):
    others = [other for other in MODES.values() if other is not mode]
    clips = {*voice.LINES, *(clip for game in others for clip in game.sounds.lines)}
    assert not set(mode.sounds.lines) & clips
    assert not set(mode.sounds.effects) & {
        *Effect,
        *(name for game in others for name in game.sounds.effects),
    }
    theirs = {option.name: option for game in others for option in game.options}
    for option in mode.options:
        advice = f"another game has an option {option.name!r}: share it, or take another name"
        assert theirs.get(option.name, option) == option, advice


@every_mode
def test_a_games_options_and_awards_have_pictures(mode):
    listed = {option.name: option for game in MODES.values() for option in game.options}
    for option in filter(lambda option: option.label, mode.options):
        alike = [name for name, other in listed.items() if other.icon == option.icon]
        assert alike == [option.name], f"{alike} share an icon, by which a menu knows its rows"
    icons = [f"icon/{option.icon}" for option in mode.options if option.label]
    assert all(map(art.drawing, [*icons, *(title.icon for title in mode.stats.award_titles)]))
    assert all(option.allows(option.default) for option in mode.options)


@every_mode
def test_a_show_exposes_the_secrets_that_its_rules_disclose(mode):
    match = play_out(mode, Setup(mode.id, 1, tuple(map(Player, KIDS[:2]))))
    show = show_of(mode)
    assert mode.rules.has_secrets == (match.disclose() is not None)
    advice = "define both `Rules.disclose` and `Show.expose`, or neither"
    assert mode.rules.has_secrets == (show.expose is not Show.expose), advice


@pytest.mark.parametrize(("kid", "flavour"), FLAVOURS.items())
def test_a_kid_has_a_name_lines_moves_and_a_place_in_every_game(kid, flavour):
    assert {f"turn_{kid}", f"wins_{kid}", f"out_{kid}", f"flavour_{flavour}"} <= set(ALL_LINES)
    assert kid in KID_COLOURS and kid in SPLAT_REACTIONS and kid in VICTORIES
    assert art.drawing(f"duel/plinth_{kid}")
    parts = "pie/slice", "pie/bitten", "wedge/filling"
    assert all(art.drawing(f"{part}_{flavour}") for part in parts)
