import errno
import os
import random

import pytest
from hypothesis import settings

from game.system import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=15, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_luck_and_language():
    """The menus take a match's seed from `random`, and the language outlives a game."""
    random.seed(1)
    yield
    language.set_language("en")


@pytest.fixture
def couch(tmp_path):
    """The real game at its title, with a user folder of its own."""
    from tools.couch import Couch

    couch = Couch(tmp_path / "home")
    yield couch
    couch.close()


@pytest.fixture
def no_room_for(monkeypatch):
    """Fills the disk for the files whose names match a pattern. None makes room again."""
    from game.storage import disk

    drafted = disk.drafted

    def fill(pattern):
        def refuse(path, data, durable):
            if pattern and path.match(pattern):
                raise OSError(errno.ENOSPC, "No space left on device")
            return drafted(path, data, durable)

        monkeypatch.setattr(disk, "drafted", refuse)

    return fill


@pytest.fixture
def drawn(monkeypatch):
    """Lists the sprites and texts of the screen on top, each with its place."""
    from game.graphics.canvas import Canvas

    def drawn(couch):
        seen, canvas = [], couch.services.window.display.canvas(1)
        with monkeypatch.context() as patch:
            for method in ("sprite", "text"):
                patch.setattr(Canvas, method, lambda _, name, at, *a, **k: seen.append((name, at)))
            couch.scene.draw(canvas)
        return seen

    return drawn
