"""A Cup's best moments are shown before its portrait, and can be saved as GIFs."""

import subprocess
import sys

import pygame
import pytest
from PIL import Image

from game.catalog import MODES
from game.engine.highlights import Highlight, choose_highlights, moments_of
from game.engine.setup import KIDS, Player, Setup
from game.engine.simulate import play_out
from game.input.seating import Party
from game.scenes.highlights.scene import HighlightScene
from game.scenes.presenting.presenters import with_arena_layout
from game.scenes.title.scene import TitleScene
from tools.couch import ESCAPE, SPACE, Couch

PLAYERS = Player("billy", name="../Al*[1]: é"), Player("annie")


def chain(*triggers):
    return play_out(MODES["chain"], Setup("chain", 0, PLAYERS, deal={"triggers": triggers})).record


def show(couch, *records):
    stack, highlights = couch.app.stack, choose_highlights(records, MODES)
    stack.push(HighlightScene(couch.services, highlights, Party(), stack.cut_to))
    return couch.scene


def gifs(couch):
    return list(couch.services.storage.folder.glob("pictures/*.gif"))


def test_the_best_comes_last_and_no_press_skips_any(couch):
    records = chain(1, 9), chain(6, 5), chain(3, 2)
    seen = [show(couch, *records)]
    while isinstance(scene := couch.scene, HighlightScene):
        if scene is not seen[-1]:
            seen.append(scene)
        couch.tap(ESCAPE) if scene.clip else couch.tap(ESCAPE, SPACE)
    assert [scene.highlight for scene in seen] == choose_highlights(records, MODES)[::-1]
    assert [scene.clip.over for scene in seen] == [True] * 3


def test_holding_a_pads_button_skips_them_all_and_saves_nothing(couch):
    pad, scene = couch.plug(), show(couch, chain(1, 9), chain(6, 5))
    couch.until(lambda: scene.clip)
    pad.button(pygame.CONTROLLER_BUTTON_A, True)
    couch.wait(1.7)
    pad.button(pygame.CONTROLLER_BUTTON_A, False)
    couch.frame()
    couch.at(TitleScene)
    couch.services.chores.finish()
    assert gifs(couch) == []


@pytest.mark.long
def test_mashing_saves_one_gif_even_if_the_game_is_closed_at_once(tmp_path):
    couch = Couch(tmp_path)
    scene = show(couch, chain(1, 9))
    couch.until(lambda: scene.clip)
    for _press in range(5):
        couch.tap(SPACE)
    couch.close()
    (path,) = gifs(couch)
    assert path.name.endswith("_chain_Al-1-é.gif")
    assert couch.services.storage.notices == [f"The GIF is saved in {tmp_path / 'pictures'}"]
    gif = Image.open(path)
    assert (gif.size, gif.info["loop"], path.stat().st_size < 5_000_000) == ((640, 360), 0, True)

    def whiteness(frame):
        gif.seek(frame)
        return sum(gif.convert("L").crop((160, 40, 480, 280)).histogram()[230:])

    assert whiteness(gif.n_frames - 1) > 2 * whiteness(0)


def test_a_full_disk_is_named_and_the_same_gif_is_never_stored_twice(couch, no_room_for):
    storage, (highlight,) = couch.services.storage, choose_highlights([chain(1, 9)], MODES)
    no_room_for("pictures/*")
    assert not storage.archive.add_gif(highlight, b"GIF")
    assert "the disk is full" in storage.notices[0]
    no_room_for(None)
    assert storage.archive.add_gif(highlight, b"first") and storage.archive.add_gif(
        highlight, b"second"
    )
    assert [path.read_bytes() for path in gifs(couch)] == [b"first"]


def test_pillow_is_not_loaded_until_a_gif_is_saved():
    code = "import sys, game.scenes.navigation.evening, game.app; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.long
@pytest.mark.parametrize("count", [3, 8])
@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_each_kind_of_moment_is_really_shown_with_its_star_large(couch, mode, count):
    setup = with_arena_layout(couch.services, Setup(mode.id, 3, tuple(map(Player, KIDS[:count]))))
    match = play_out(mode, setup)
    for moment in {each.reason: each for each in moments_of(mode, match)}.values():
        highlight = Highlight(match.record, moment)
        scene = HighlightScene(couch.services, [highlight], Party(), lambda: None)
        couch.app.stack.cut_to(scene)
        couch.until(lambda scene=scene: scene.clip)
        clip, kids = scene.clip, scene.clip.presenter.context.kids
        hits = sum(kids[seat].cream.hits for seat in moment.victims)
        star, seconds_large = kids[moment.star], 0
        while not clip.over:
            clip.update(1 / 20)
            shot = clip.camera._sharp
            large = shot.zoom * star.size * star.zoom >= 0.7
            seconds_large += (large and shot.view.inflate(-100, -100).collidepoint(star.face)) / 20
        assert len(clip.presenter.match.steps) > moment.step, moment
        assert seconds_large >= 1, moment
        if moment.victims:
            assert sum(kids[seat].cream.hits for seat in moment.victims) > hits, (
                f"no cream: {moment}"
            )
