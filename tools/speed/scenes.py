"""What tools/bench.py plays. Each scene starts at the title of a game that was just launched."""

import random
import threading
from functools import partial
from itertools import cycle

import pygame

from game.catalog import MODES
from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.pacing import STEP
from game.input.seating import Party
from game.modes.rush.games import GAMES
from game.modes.rush.programme import GAMES_KEY
from game.scenes.cup.portrait import PortraitScene
from game.scenes.navigation.evening import start_cup
from game.scenes.results.podium import PodiumScene
from tools.couch import Couch
from tools.speed.frames import Play, Stopwatch

EIGHT = tuple(Player(kid, Level.NORMAL) for kid in KIDS[:8])

_STAGES = "kitchen", "fair", "garden", "moon"
_ON_A_STAGE = {name: mode for name, mode in MODES.items() if name != "rush"}
MOST_FRAMES = 200_000


def title(couch: Couch, stopwatch: Stopwatch) -> None:
    _await_art(couch, stopwatch)
    couch.wait(20)


def match(setup: Setup, couch: Couch, stopwatch: Stopwatch) -> None:
    """From the press that starts it, until the podium's ceremony is over."""
    _fetch_ahead(setup, couch, stopwatch)
    couch.wait(4)
    for thread in threading.enumerate():
        if thread.name == "warm-up":  # four real seconds are plenty, but these pass in a blink
            thread.join()
    stopwatch.forget()
    couch.start_new(setup)
    couch.until(lambda: isinstance(couch.scene, PodiumScene), tries=MOST_FRAMES)
    couch.wait(4)


def eight_splats(couch: Couch, stopwatch: Stopwatch) -> None:
    """The game's very first splats: half a second before the hit, and two and a half after."""
    setup = Setup("chain", 1, EIGHT, deal={"triggers": (1,) * len(EIGHT)})
    _fetch_ahead(setup, couch, stopwatch)
    cast = couch.start(setup).context.cast
    couch.until(lambda: all(kid.cream.splats for kid in cast.values()))
    stopwatch.forget(keep=round(0.5 / STEP))
    couch.wait(2.5)


def cup(couch: Couch, stopwatch: Stopwatch) -> None:
    """Lessons, standings, mess that builds up, and the saving of the family portrait."""

    def mash() -> None:
        couch.wait(2)
        if not isinstance(couch.scene, PortraitScene):
            couch.tap(pygame.KSCAN_SPACE)

    random.seed(1)
    couch.choose("play")
    couch.wait(1)
    start_cup(couch.services, Party.resuming(EIGHT, couch.household))
    couch.reach(PortraitScene, mash)
    couch.wait(4)


def _fetch_ahead(setup: Setup, couch: Couch, stopwatch: Stopwatch) -> None:
    """As the lobby and the picker do while a family is choosing."""
    couch.services.art.expect_players(setup.players)
    couch.services.art.expect_game(MODES[setup.mode].variant_for(setup.house))
    _await_art(couch, stopwatch)


def _await_art(couch: Couch, stopwatch: Stopwatch) -> None:
    couch.frame()
    couch.until(lambda: not stopwatch.fetching)
    stopwatch.note_fetching()


SCENES: dict[str, Play] = {
    "title": title,
    **{
        name: partial(match, mode.for_cup(Setup(name, 1, EIGHT, stage=stage)))
        for (name, mode), stage in zip(_ON_A_STAGE.items(), cycle(_STAGES))
    },
    "rush": partial(match, Setup("rush", 1, EIGHT, deal={GAMES_KEY: tuple(GAMES)})),
    "together": partial(
        match, MODES["contest"].for_cup(Setup("contest", 1, EIGHT, {"together": True}))
    ),
    "calls": partial(match, Setup("classic", 1, EIGHT, {"target": 15, "calls": True})),
    "eight_splats": eight_splats,
    "cup": cup,
}
USUAL = "title", *MODES, "together", "eight_splats"
