"""Every short game on screen, played by bots in the real game."""

from contextlib import closing

import pytest

from game.catalog import MODES, replay
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.simulate import play_out
from game.graphics.canvas import SAFE
from game.modes.rush.checks import SCENERY
from game.modes.rush.games import GAMES
from game.modes.rush.prizes import Prize
from game.modes.rush.rules import Phase
from game.modes.rush.short_game import RESULT_TICKS, Family
from game.modes.rush.skit import HINT_SECONDS
from game.modes.rush.skits import SKITS
from game.scenes.navigation.evening import resume
from tools.couch import Couch
from tools.covers import covers_in
from tools.outlines import FACE, HEAD, SHAPE, OutlineCanvas
from tools.rush_strip import setup_of, start_at_level

LOOKS_APART = 0.3  # seconds
MAY_BE_CROPPED = ("kids/", "cream/", "topping/", "rush/shared/pie", HEAD, SHAPE, *SCENERY)
TABLES = [
    pytest.param(game.id, count, level, marks=() if count == 8 else pytest.mark.long)
    for game in GAMES.values()
    for count, level in ((8, 3), (2, 1), (4, 2), (3, 1) if game.family is Family.SLY else (1, 2))
]


def cropped(outlines):
    room = SAFE.inflate(2, 2)
    return {
        outline.name
        for outline in outlines
        if not (outline.name.startswith(MAY_BE_CROPPED) or room.contains(outline.box))
        if not all(map(room.collidepoint, outline.points))
    }


@pytest.mark.parametrize(("game", "count", "level"), TABLES)
def test_all_is_in_sight_and_cream_lands_on_those_with_a_pie(couch, game, count, level):
    """What is gone again by the next look was only flying past."""
    start_at_level(couch, setup_of(game, count), level)
    show, canvas = couch.presenter.show, OutlineCanvas()
    before, faults, hits, in_a_second = set(), set(), None, None
    while not (show.view.phase is Phase.RESULT and show.view.ticks > RESULT_TICKS - 12):
        for _frame in range(round(60 * LOOKS_APART)):
            hits = hits if show.view.phase is Phase.RESULT else [k.cream.hits for k in show.kids]
            couch.frame()
            if show.view.phase is Phase.RESULT and show.view.ticks <= 33:
                in_a_second = [kid.cream.hits for kid in show.kids]
        outlines = canvas.outlines_of(couch.presenter.draw)
        assert any(outline.name.startswith(FACE) for outline in outlines)
        now = {f"{cover.over} covers {cover.under}" for cover in covers_in(outlines, "rush")}
        now |= {f"{name} is outside the safe area" for name in cropped(outlines)}
        before, faults = now, faults | now & before
    assert not faults, "\n".join(sorted(faults))
    pies = [prize is Prize.PIE for prize in show.view.results[-1].prizes]
    assert [now > was for was, now in zip(hits, in_a_second, strict=True)] == pies
    assert [kid.cream.splats > 0 for kid in show.kids] == pies


@pytest.mark.parametrize("game", GAMES)
def test_its_hint_moves(game):
    canvas, skit = OutlineCanvas(), SKITS[game]

    def boxes(time):
        outlines = canvas.outlines_of(lambda canvas: skit.draw_hint(canvas, time))
        return tuple((outline.name, *outline.box) for outline in outlines)

    assert len({boxes(HINT_SECONDS * tenth / 10) for tenth in range(11)}) >= 5
    assert all(0 < down < up <= HINT_SECONDS for down, up in skit.hint_presses)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_with_the_sponge_no_cream_is_thrown(tmp_path, game):
    with closing(Couch(tmp_path)) as couch:
        couch.settings.sponge = couch.settings.reduced_motion = True
        start_at_level(couch, setup_of(game, 3), 2)
        canvas, names = OutlineCanvas(), set()
        while couch.presenter.show.view.level == 2:
            names |= {outline.name for outline in canvas.outlines_of(couch.presenter.draw)}
            couch.wait(0.1)
    thrown = {name for name in names if name.startswith(("cream/", "topping/"))}
    assert all(name.startswith(("cream/sponge", "cream/bubble")) for name in thrown)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_match_that_was_cut_off_at_any_point_goes_on_to_the_same_end(couch, game):
    whole = play_out(MODES["rush"], setup_of(game, 3)).record
    for share in (0.72, 0.85, 0.995):
        couch.app.stack.cut_to()
        begun = Record(whole.setup, whole.moves[: int(share * len(whole.moves))])
        resume(couch.services, Saved(begun, None))
        presenter, canvas = couch.presenter, OutlineCanvas()
        assert canvas.outlines_of(presenter.draw)
        couch.until(lambda: not couch.app.stack.changing)
        while not presenter.match.view.over:
            presenter.update(0.25)
            assert canvas.outlines_of(presenter.draw)
        assert presenter.match.standing == replay(whole).standing
