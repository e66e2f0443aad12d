"""Whole matches, frame by frame: flashing, reduced motion and the sponge."""

from collections import deque
from contextlib import closing
from itertools import pairwise

import pygame
import pytest

from game.catalog import MODES
from game.engine.feats import Feat
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.graphics.loader import SpriteLoader
from game.modes.rush.games import GAMES
from game.scenes.navigation.evening import resume
from game.scenes.results.podium import PodiumScene
from tools.canvases import surface_of
from tools.couch import SPACE, Couch
from tools.games import checks_of
from tools.rush_strip import setup_of, start_at_level

COLUMNS, ROWS = 36, 18
RATE = 30  # pictures looked at each second
LINEAR = [(value / 255) ** 2.2 for value in range(256)]


class FlashMeter:
    """After WCAG's general flash: brightness going up and down by a tenth of white."""

    def __init__(self):
        self.worst = 0  # flashes in a second, over a quarter of any third by a third of the screen
        self._extremes = None
        self._directions = [0] * (COLUMNS * ROWS)
        self._swings = [0] * (COLUMNS * ROWS)
        self._last_second = deque()

    def see(self, picture):
        pixels = pygame.image.tobytes(pygame.transform.smoothscale(picture, (COLUMNS, ROWS)), "RGB")
        lights = [
            0.2126 * LINEAR[red] + 0.7152 * LINEAR[green] + 0.0722 * LINEAR[blue]
            for red, green, blue in zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)
        ]
        self._extremes = self._extremes or list(lights)
        swung = [cell for cell, light in enumerate(lights) if self._swings_to(cell, light)]
        self._last_second.append(swung)
        for cell in self._last_second.popleft() if len(self._last_second) > RATE else ():
            self._swings[cell] -= 1
        for cell in swung:
            self._swings[cell] += 1
        while swung and self._covers_enough(2 * (self.worst + 1)):
            self.worst += 1

    def _swings_to(self, cell, light):
        change, direction = light - self._extremes[cell], self._directions[cell]
        turned = change * direction <= 0 and abs(change) >= 0.1
        if turned:
            self._directions[cell] = change
        if turned or change * direction > 0:
            self._extremes[cell] = light
        return turned

    def _covers_enough(self, swings):
        cells = [divmod(cell, COLUMNS) for cell, n in enumerate(self._swings) if n >= swings]
        across, down = COLUMNS // 3, ROWS // 3
        enough = across * down / 4
        return len(cells) >= enough and any(
            sum(0 <= row - top < down and 0 <= column - left < across for row, column in cells)
            >= enough
            for top in {row for row, _column in cells}
            for left in {column for _row, column in cells}
        )


def watch(home, mode, players=2, stage="kitchen", **settings):
    """Yields the game for each picture of a match between bots, and of its podium."""
    bots = tuple(Player(kid, Level.HARD) for kid in KIDS[:players])
    setup = MODES[mode].with_own_options(Setup(mode, 3, bots, {"target": 15}, stage))
    moves = play_out(MODES[mode], setup).record.moves if checks_of(mode).repeated_share else ()
    begun = Record(setup, moves[: int(len(moves) * checks_of(mode).repeated_share)])
    with closing(Couch(home, (480, 270))) as couch:
        vars(couch.settings).update(settings)
        couch.app.stack.cut_to()
        resume(couch.services, Saved(begun, None))
        while not (isinstance(couch.scene, PodiumScene) and couch.scene.time > 2):
            couch.wait(1 / RATE)
            yield couch


@pytest.mark.parametrize(("side", "flashes"), [(20, 0), (100, 5)])
def test_the_meter_counts_a_large_flash_and_not_a_speck(side, flashes):
    meter, picture = FlashMeter(), pygame.Surface((480, 270), depth=32)
    for frame in range(2 * RATE):
        picture.fill("grey40" if frame // 3 % 2 else "grey70", (100, 100, side, side))
        meter.see(picture)
    assert meter.worst == flashes


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("players", "speed"), [(2, 2), (4, 2), (4, 1.25)])
@pytest.mark.long
def test_nothing_flashes_more_than_three_times_a_second(tmp_path, mode, players, speed):
    """At the highest speed, and at the highest that has close-ups."""
    meter = FlashMeter()
    for couch in watch(tmp_path, mode, players, speed=speed):
        meter.see(surface_of(couch.app.draw()))
    assert meter.worst <= 3


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "level"), [(2, 3), (4, 2), (8, 3)])
@pytest.mark.long
def test_no_short_game_flashes_at_the_highest_speed(tmp_path, game, players, level):
    meter = FlashMeter()
    with closing(Couch(tmp_path, (480, 270))) as couch:
        couch.settings.speed = 2
        start_at_level(couch, setup_of(game, players), level)
        match = couch.presenter.match
        while match.view.level == level and not match.view.over:
            couch.wait(1 / RATE)
            meter.see(surface_of(couch.app.draw()))
    assert meter.worst <= 3


@pytest.mark.parametrize(
    ("mode", "deal"), [("classic", {}), ("contest", {}), ("chain", {"triggers": (1, 4, 3, 5)})]
)
def test_seven_bots_in_a_hurry_do_not_make_the_screen_flash(couch, mode, deal):
    bots = (Player(kid, Level.NORMAL) for kid in KIDS[1:])
    presenter = couch.start(Setup(mode, 2, (Player(KIDS[0]), *bots), deal=deal))
    couch.services.window.native.size = 480, 270
    couch.until(lambda: presenter.context.hurried, lambda: couch.tap(SPACE), tries=2000)
    meter = FlashMeter()
    while presenter.context.hurried:
        couch.wait(1 / RATE)
        meter.see(surface_of(couch.app.draw()))
    assert meter.worst <= 3


@pytest.mark.parametrize("in_a_match", [False, True])
def test_mashing_escape_does_not_make_the_screen_flash(couch, in_a_match):
    meter = FlashMeter()
    if in_a_match:
        couch.start(Setup("contest", 1, (Player("billy"), Player("annie"))))
        couch.wait(4)
    for _picture in range(3 * RATE):
        couch.tap(pygame.KSCAN_ESCAPE)
        couch.frame()
        meter.see(surface_of(couch.app.draw()))
    assert 1 <= meter.worst <= 3


@pytest.mark.parametrize("mode", MODES)
def test_gentle_settings_keep_the_scenery_still_and_the_cream_away(tmp_path, monkeypatch, mode):
    sprites, find = set(), SpriteLoader.sprite

    def noted(loader, name, *details):
        sprites.add(name)
        return find(loader, name, *details)

    monkeypatch.setattr(SpriteLoader, "sprite", noted)
    walls = []
    for frame, couch in enumerate(watch(tmp_path, mode, reduced_motion=True, sponge=True, speed=2)):
        if frame == 0:
            match = couch.presenter.match
        if frame % 4 == 0:
            bunting = surface_of(couch.app.draw()).subsurface(0, 0, 100, 12)
            walls.append(pygame.image.tobytes(bunting, "RGB"))
    thrown = {name for name in sprites if name.startswith(("cream/", "topping/"))}
    assert all(name.startswith(("cream/sponge", "cream/bubble")) for name in thrown)
    splats = sum(feats[Feat.SPLAT] for feats in MODES[mode].stats.feats(match))
    throws = splats > 0 or mode == "contest"  # its winner throws one
    assert ("cream/sponge" in thrown) == throws, "the show must splat whom the rules splat"
    # Only a change of screen, or the sock's green haze, may alter the wall.
    changes = sum(before != after for before, after in pairwise(walls))
    assert changes < len(walls) / 10, "with reduced motion, the camera must cut less often"
