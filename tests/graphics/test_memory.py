import mmap
import sys
from pathlib import Path

import pytest

from game.engine.setup import Level, Player, Setup
from game.graphics.picture import clear_surface


def resident_bytes():
    """Not from `tools.speed`, whose import would change the drivers' variables for all tests."""
    return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE


@pytest.mark.skipif(sys.platform != "linux", reason="it is about Linux's allocator")
def test_the_memory_of_small_pictures_goes_back_behind_the_curtain(couch):
    couch.on_frame = couch.app.show
    pictures = [clear_surface((200, 200)) for _picture in range(1000)]  # 160 MB
    for picture in pictures:
        picture.fill("white")
    before = resident_bytes()
    pictures = pictures[::20]  # these stay among the holes
    couch.start(Setup("chain", 1, (Player("billy", Level.EASY), Player("annie", Level.EASY))))
    couch.until(lambda: not couch.app.stack.changing)
    assert resident_bytes() < before - 80e6
