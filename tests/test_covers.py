"""Nothing covers a face, the arm, the pie or a score. tools/covers.py says what counts."""

from dataclasses import replace

import pytest
from pygame import Vector2

from game.catalog import MODES
from game.kit.parts import show_of
from game.modes.options import BALLOONS
from game.props.kid import Kid, body
from game.storage.settings import Settings
from game.system.language import LANGUAGES
from game.ui.layout import centred
from tools.covers import Cover, covers_in, fullest, watch_for_covers
from tools.games import checks_of
from tools.outlines import OutlineCanvas

QUICK = (8,)  # players; the rest are left to the long run
TABLES = [
    pytest.param(
        mode,
        count,
        variant,
        id=f"{mode.id}-{count}{'-variant' * variant}",
        marks=() if count in QUICK and not variant else pytest.mark.long,
    )
    for mode in MODES.values()
    for variant in (False, True)[: 1 + bool(mode.variants or mode.arena)]
    for count in (
        (2, 8) if checks_of(mode.id).has_many_moves else (2, 5, 8) if variant else range(2, 9)
    )
]


@pytest.mark.parametrize(("mode", "count", "variant"), TABLES)
def test_nothing_covers_what_matters(couch, mode, count, variant):
    """The languages, text sizes and stages take turns."""
    settings, stages = couch.settings, couch.services.stages.ids
    settings.language = list(LANGUAGES)[(count - 1) % len(LANGUAGES)]
    settings.large_text, settings.sponge = count not in (3, 6), True  # the sponge is quicker
    couch.services.apply_settings()
    stage = stages[count % len(stages)]
    found = [
        f"after {made} moves, {cover.over} covers {cover.under}"
        for made, cover in watch_for_covers(couch, fullest(mode, count, stage, variant))
    ]
    command = f"python -m tools.covers {mode.id} {count} OUT --stage {stage}"
    assert not found, "\n".join([f"see: {command}{' --variant' * variant}", *found])


@pytest.mark.long
@pytest.mark.parametrize("count", [2, 5, 8])
@pytest.mark.parametrize("game", [mode.id for mode in MODES.values() if BALLOONS in mode.options])
def test_nor_do_three_balloons_each(couch, game, count):
    setup = fullest(MODES[game], count, "kitchen")
    setup = replace(setup, players=tuple(BALLOONS.set(player, 3) for player in setup.players))
    couch.settings.sponge = True
    assert not [found for found in watch_for_covers(couch, setup) if "balloon" in found[1].over]


def seated(kid_id="billy", x=960):
    kid = Kid(kid_id, Settings())
    kid.base, kid.size = Vector2(x, 700), 0.5
    return kid


def covers(*drawings):
    outlines = OutlineCanvas().outlines_of(lambda canvas: [draw(canvas) for draw in drawings])
    return covers_in(outlines, "classic")


@pytest.mark.parametrize(
    ("name", "draw"),
    [
        ("the face of billy", seated().draw),
        ("toy/hand", lambda canvas: canvas.sprite("toy/hand", (900, 550))),
        ("the text 12", lambda canvas: canvas.text("12", (960, 550))),
    ],
)
def test_a_card_counts_only_in_front_and_only_where_it_lies(name, draw):
    def card(x):
        return lambda canvas: canvas.panel(centred((x, 550), (200, 120)))

    assert covers(draw, card(960)) == {Cover("a panel", name)}
    assert covers(card(960), draw) == covers(draw, card(1400)) == set()


def test_a_cover_is_found_through_the_camera_and_inside_a_composite():
    def close_up(canvas):
        seated().draw(canvas.zoomed(2, (700, 400)))

    def sign(at):
        def draw(canvas):
            area = centred((0, 0), (200, 200))
            star = canvas.composite("sign", area, lambda sheet: sheet.sprite("icon/star", (0, 0)))
            canvas.stamp(star, at, stretch=2)

        return draw

    assert covers(close_up, sign((520, 320))) == {Cover("icon/star", "the face of billy")}
    assert covers(close_up, sign((960, 550))) == set()


def test_a_kid_is_covered_by_another_unless_hiding():
    behind, in_front = seated("melba", 900), seated()
    assert covers(behind.draw, in_front.draw) == {Cover("the head of billy", "the face of melba")}
    body.hide_behind(behind, in_front)
    behind.update(0.1)
    assert covers(behind.draw, in_front.draw) == set()


def test_a_card_planted_in_a_real_match_is_found(couch, monkeypatch):
    def draw_hud(show, canvas):
        canvas.panel(centred(show.kids[0].face, (300, 300)))

    monkeypatch.setattr(show_of(MODES["showdown"]), "draw_hud", draw_hud)
    found = watch_for_covers(couch, fullest(MODES["showdown"], 2, "kitchen"))
    assert Cover("a panel", "the face of billy") in (cover for _made, cover in found)
