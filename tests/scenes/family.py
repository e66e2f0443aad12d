"""A family in a process of its own, for tests that kill it: `family.py HOME MODE`.

Four people, on two keys and two pads, mash their buttons from the title on. It prints each screen
that it reaches, and the number of moves once each move has been made.
"""

import random
import sys
from pathlib import Path

import pygame

from game.scenes.cup.portrait import PortraitScene
from game.scenes.match.play import PlayScene
from tools.couch import Couch


def main(home, mode):
    random.seed(2)
    couch = Couch(Path(home))
    couch.settings.mode = mode
    pads = couch.plug(), couch.plug()
    reported = None
    while not (isinstance(couch.scene, PortraitScene) and couch.scene.time > 4.5):
        couch.tap(pygame.KSCAN_SPACE, pygame.KSCAN_RETURN)
        for pad in pads:
            couch.push(pad)
        moves = len(couch.presenter.match.steps) if isinstance(couch.scene, PlayScene) else 0
        if reported != (report := f"{type(couch.scene).__name__} {moves}"):
            reported = report
            print(report, flush=True)
    couch.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
