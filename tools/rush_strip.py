"""A strip of frames from one short game, played by bots in the real game.

`python -m tools.rush_strip GAME PLAYERS OUT.png`. The first player has three balloons.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame import Surface

from game.catalog import MODES
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.rules import Step
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.options import BALLOONS
from game.modes.rush import call_card, hud
from game.modes.rush.games import GAMES
from game.modes.rush.options import ONLY
from game.modes.rush.rules import Phase, RushView
from game.modes.rush.short_game import LEVELS
from game.scenes.navigation.evening import resume
from tools.couch import Couch

_CALL_TICKS, _RESULT_TICKS = (4, 12, 20, 28, 36, 46), (8, 22, 36, 58)
_PLAY_FRAMES, _ACROSS = 10, 4
_SHEET_WIDTH = 2400


def setup_of(game: str, players: int, seed: int = 1) -> Setup:
    """Bots of all levels, at the game's three."""
    first, *others = map(Player, KIDS[:players], cycle((Level.EASY, Level.NORMAL, Level.HARD)))
    return Setup("rush", seed, (BALLOONS.set(first, 3), *others), ONLY.set({}, game))


def start_at_level(couch: Couch, setup: Setup, level: int) -> list[Step[RushView]]:
    """At its call. Returns the steps that the bots will make at that level."""
    match = play_out(MODES["rush"], setup)
    made = [number for number, step in enumerate(match.steps) if step.before.level == level]
    couch.app.stack.cut_to()
    resume(couch.services, Saved(Record(setup, match.record.moves[: made[0]]), None))
    couch.until(lambda: not couch.app.stack.changing)
    return [match.steps[number] for number in made]


def _frames(couch: Couch, steps: list[Step[RushView]], ticks: list[int]) -> Iterator[Surface]:
    length = max(step.after.ticks for step in steps if step.after.phase is Phase.PLAY)
    spread = [length * (2 * frame + 1) // (2 * _PLAY_FRAMES) for frame in range(_PLAY_FRAMES)]
    wanted = {Phase.CALL: _CALL_TICKS, Phase.PLAY: ticks or spread, Phase.RESULT: _RESULT_TICKS}
    show = couch.presenter.show
    for phase, moments in wanted.items():
        for tick in moments:
            while (show.view.phase.value, show.view.ticks) < (phase.value, tick):
                couch.frame()
            if phase is Phase.PLAY or not ticks:
                yield couch.picture().copy()


def _sheet(frames: list[Surface]) -> Surface:
    across = min(len(frames), _ACROSS if len(frames) > _ACROSS else 2)
    width = min(frames[0].width, _SHEET_WIDTH // across)
    height = width * 9 // 16
    sheet = Surface((across * width, -(-len(frames) // across) * height))
    for number, frame in enumerate(frames):
        row, column = divmod(number, across)
        small = pygame.transform.smoothscale(frame, (width - 4, height - 4))
        sheet.blit(small, (column * width + 2, row * height + 2))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", type=int, choices=range(1, len(KIDS) + 1))
    parser.add_argument("out", type=Path)
    parser.add_argument("--level", type=int, choices=LEVELS, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ticks", type=int, nargs="+", default=[], help="only these, of play")
    parser.add_argument("--each", action="store_true", help="save each frame large as well")
    parser.add_argument("--wordless", action="store_true", help="leave the game's word out")
    asked = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with ExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        couch = cleanup.enter_context(closing(Couch(home, (1280, 720))))
        if asked.wordless:
            cleanup.enter_context(patch.object(call_card, "draw_word"))
            cleanup.enter_context(patch.object(hud, "_", lambda word: "?"))
        steps = start_at_level(couch, setup_of(asked.game, asked.players, asked.seed), asked.level)
        frames = list(_frames(couch, steps, asked.ticks))
    pygame.image.save(_sheet(frames), asked.out)
    for number, frame in enumerate(frames if asked.each else (), 1):
        pygame.image.save(frame, asked.out.with_stem(f"{asked.out.stem}_{number}"))


if __name__ == "__main__":
    main()
