import threading
import time
from contextlib import closing

import pygame
import pytest

from game.catalog import MODES
from game.engine.look import Look
from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics import art
from game.graphics.collage import Style
from game.graphics.picture import Picture, PictureCache, clear_surface, difference
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.picker.scene import PickerScene
from tools.canvases import canvas_on, surface_of
from tools.couch import ENTER, SPACE, Couch, on_their_keys
from tools.games import WITH_VARIANTS

SPRITES = {"menu/logo": 0.3, "toy/mask": 0.37, "cream/dollop": 0.71, "fruit/apple": 1.6}
NAMES = list(SPRITES)
BOTS = Player("billy", Level.EASY), Player("annie", Level.EASY)
LARGE = 0.045  # of the screen's pixels: about 2 ms of rasterising at 1080p


def blank():
    return canvas_on(pygame.Surface((200, 200), 0, 32))


def drawn(canvas):
    for name, size in SPRITES.items():
        canvas.sprite(name, (100, 100), size, angle=20)
    return pygame.image.tobytes(surface_of(canvas), "RGB")


def fetch(canvas, names):
    canvas.loader.fetch(names, canvas.renderer)
    while not canvas.loader.idle:
        time.sleep(0.001)
        canvas.loader.fetch(names, canvas.renderer)


def await_art(couch):
    couch.app.show()
    fetch(couch.app.draw(), couch.services.art.sprites)


@pytest.fixture
def rasterised(monkeypatch):
    """The names of the sprites that are made, with their pixels, by whether a frame made them."""
    made, sprite = {"in a frame": {}, "ahead": {}}, art.sprite

    def noted(name, scale):
        picture = sprite(name, scale)
        late = threading.current_thread() is threading.main_thread()
        made["in a frame" if late else "ahead"][name] = picture.width * picture.height
        return picture

    monkeypatch.setattr(art, "sprite", noted)
    return made


def test_what_was_fetched_looks_the_same_and_is_not_rasterised_again(rasterised):
    fetched = blank()
    fetch(fetched, NAMES)
    picture = drawn(fetched)
    assert rasterised["in a frame"] == {}
    assert picture == drawn(blank())


@pytest.mark.parametrize("size", [0.1, 0.37, 0.7, 1, 1.5, 3])
def test_a_sprite_of_any_size_is_like_a_drawing_made_for_it(size):
    shown, exact = blank(), blank()
    shown.sprite("icon/star", (100, 100), size)
    exact.stamp(art.sprite("icon/star", size), (100, 100))
    assert difference(surface_of(shown), surface_of(exact)) < 20


def test_what_is_no_longer_named_is_let_go_and_the_rest_stays(rasterised):
    canvas = blank()
    fetch(canvas, NAMES)
    rasterised["ahead"].clear()
    fetch(canvas, NAMES[1:])
    drawn(canvas)
    assert (list(rasterised["in a frame"]), rasterised["ahead"]) == (NAMES[:1], {})


def test_another_style_changes_what_was_fetched():
    canvas, style = blank(), Style(swaps=(("fruit/apple", "fruit/lemon"),))
    fetch(canvas, NAMES)
    canvas.loader.restyle(style)
    fetch(canvas, NAMES)
    fresh = blank()
    fresh.loader.restyle(style)
    assert drawn(canvas) == drawn(fresh) != drawn(blank())


def test_the_cache_drops_what_was_used_longest_ago():
    cache = PictureCache(3_000_000)
    for key in "abcd":
        cache.find("a")
        cache.keep(key, Picture(clear_surface((500, 500)), (0, 0)))
    assert [key for key in "abcd" if cache.find(key)] == ["a", "c", "d"]


def test_the_lobby_and_the_picker_fetch_all_that_the_match_waits_for(couch, rasterised):
    couch.settings.mode = "cannon"
    couch.set_table(on_their_keys([Player("billy", name="Gran", look=Look()), Player("annie")]))
    couch.choose("play")
    couch.wait(1)
    couch.at(LobbyScene)
    couch.reach(PickerScene, lambda: (couch.tap(SPACE), couch.tap(ENTER), couch.wait(0.5)))
    couch.wait(1)
    await_art(couch)
    assert "cannon/carriage" in rasterised["ahead"]
    rasterised["ahead"].clear()
    couch.choose("cannon")
    await_art(couch)
    assert [name for name in rasterised["ahead"] if "cannon/face" not in name] == []


def test_a_window_that_is_dragged_larger_leaves_no_work_for_its_old_sizes(couch, monkeypatch):
    let_go, scales, sprite = threading.Event(), set(), art.sprite

    def held_up(name, scale):
        if threading.current_thread() is not threading.main_thread():
            let_go.wait(20)
            scales.update([scale] * (name == "kids/billy/head"))
        return sprite(name, scale)

    monkeypatch.setattr(art, "sprite", held_up)
    for width in (640, 720, 800):
        couch.services.window.native.size = width, width * 9 // 16
        couch.frame()
        couch.app.show()
    let_go.set()
    await_art(couch)
    assert len(scales) == 3  # the steps of one size


def test_the_cast_stays_from_game_to_game(couch, rasterised):
    couch.start(Setup("chain", 1, BOTS))
    await_art(couch)
    rasterised["ahead"].clear()
    couch.start(Setup("fight", 1, BOTS[::-1]))
    await_art(couch)
    assert {name.partition("/")[0] for name in rasterised["ahead"]} == {"fight"}


@pytest.mark.parametrize(("waited", "opened"), [(2, False), (6, True)])
def test_the_curtain_waits_for_the_art_but_not_for_ever(couch, monkeypatch, waited, opened):
    monkeypatch.setattr(type(couch.app.draw().loader), "idle", False)
    couch.on_frame = couch.app.show
    context = couch.start(Setup("chain", 1, BOTS)).context
    couch.wait(waited)
    assert bool(context.time) == opened


@pytest.mark.long
@pytest.mark.parametrize("count", [2, 8])
@pytest.mark.parametrize("game", WITH_VARIANTS)
def test_nothing_large_is_rasterised_during_play(tmp_path, rasterised, game, count):
    """If this fails, add the drawing's folder to the game's `Mode.art`."""
    players = [Player(kid, Level.NORMAL) for kid in KIDS[:count]]
    players[0] = Player(KIDS[0], Level.NORMAL, look=Look(), hat="crown")
    host = next(mode for mode in MODES.values() if WITH_VARIANTS[game] in (mode, *mode.variants))
    setup = Setup(host.id, 1, tuple(players), {} if game in MODES else {game: True})
    with closing(Couch(tmp_path, (1920, 1080), speed=6)) as couch:
        couch.start(WITH_VARIANTS[game].for_cup(setup))
        await_art(couch)
        couch.until(lambda: not couch.app.stack.changing)
        couch.app.draw()
        rasterised["in a frame"].clear()
        while isinstance(couch.scene, PlayScene):
            await_art(couch)  # play leaves time for it, and this test does not
            couch.wait(0.05)
    late = rasterised["in a frame"].items()
    assert [name for name, pixels in late if pixels > LARGE * 1920 * 1080] == []


@pytest.mark.parametrize("is_plain", [False, True])
def test_the_plain_floor_is_fetched_only_for_an_arena_that_shows_it(couch, rasterised, is_plain):
    floor = couch.services.stages.arena("moon" if is_plain else "kitchen").floor
    couch.start(Setup("fight", 1, BOTS, stage="kitchen", layout=floor.as_layout()))
    await_art(couch)
    assert ("arena/floor" in rasterised["ahead"]) == is_plain
