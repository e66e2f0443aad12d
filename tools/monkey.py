"""A seeded monkey at the real game: `python -m tools.monkey --inputs 200000 --seed 1`.

It fails on any error, on a file that the game wrote and cannot read, on a match that is not there
to continue after a restart, and on a screen that one kind of device alone cannot leave.
"""

import argparse
import inspect
import logging
import os
import random
import tempfile
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import pygame

from game.catalog import MODES, replay
from game.engine.match import Record
from game.engine.record import load_record
from game.engine.rules import CLOCK
from game.graphics.pacing import STEP
from game.input.devices import DIRECTIONS, Action
from game.scenes.ceremony.base import CeremonyScene
from game.scenes.cup.portrait import PortraitScene
from game.scenes.lobby.heads.scene import HeadsScene
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.scenes.navigation.unfinished import all_unfinished
from game.scenes.photo.picking import PhotoPickerScene
from game.scenes.photo.placing import PlacingScene
from game.scenes.picker.scene import PickerScene
from game.scenes.picker.teams import TeamsScene
from game.scenes.results.podium import PodiumScene
from game.scenes.seating.welcome import WelcomeScene
from game.scenes.stack import Scene
from game.scenes.title.scene import TitleScene
from game.storage.folder import Storage
from game.system.paths import LEVELS
from tools.alone import KINDS, Alone, PadAlone
from tools.couch import Couch
from tools.drawn_photos import finding, group_photo
from tools.mischief import Mischief, Odds

_WINDOW = (480, 270)
_DRAWN_SHARE = 0.12  # of the frames; a screen's first is always drawn
_LONGEST_LOBBY = 8  # seconds
_LONGEST_GAME = 25_000  # inputs
_AT_THE_TABLE = WelcomeScene, TeamsScene, LessonScene, PlayScene, CeremonyScene


class _QuitError(Exception):
    """The game was quit, which a monkey may do."""


@dataclass
class Tally:
    inputs: int = 0  # the random ones; those made with a purpose are not counted
    pictures: int = 0
    restarts: int = 0
    screens: Counter[str] = field(default_factory=Counter)
    finished: Counter[str] = field(default_factory=Counter)
    ways_home: Counter[str] = field(default_factory=Counter)


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        random.seed(seed)  # the game's own luck
        self.tally = Tally()
        self._random = random.Random(seed)
        self._home = folder / "Zoë's дом"
        self._files = _files_to_drop(folder)
        self._games = cycle(("chain", "cup", *(mode for mode in MODES if mode != "chain")))
        self._seen: Scene | None = None
        self._trail: deque[str] = deque(maxlen=12)
        self._wanted = 0
        self._open()

    def run(self, inputs: int) -> Tally:
        self._wanted = inputs
        try:
            while self.tally.inputs < inputs:
                self._have_a_spell()
        except Exception as error:
            error.add_note(f"after {self.tally.inputs} inputs, by way of {', '.join(self._trail)}")
            raise
        finally:
            self._close()
        storage = Storage(self._home)
        for path in storage.archive.replays.newest_first():
            self.tally.finished[replay(load_record(path)).setup.mode] += 1
        self.tally.finished["cup"] = len(list(self._home.glob("pictures/*.png")))
        return self.tally

    def _have_a_spell(self) -> None:
        spells = {
            self._rampage: 60,
            self._wander: 30,
            self._go_home: 12,
            self._pick_a_game: 8,
            self._visit: 4,
            self._play_to_the_end: 3,
            self._restart: 0.5,
        }
        try:
            self._random.choices(list(spells), list(spells.values()))[0]()
        except _QuitError:
            self._restart()
        if unread := list(self._home.glob("*.kept-*")):
            raise AssertionError(f"the game could not read its own {unread[0].name}")

    def _rampage(self) -> None:
        for _input in range(self._random.choice((20, 100, 500))):
            self._input(self._mischief.wild, self._random.choice((0, 0, 0, 1, 1, 4)))

    def _wander(self) -> None:
        """Takes items of menus, to get to the screens that blind luck seldom finds."""
        hand = self._alone()
        for _choice in range(self._random.randint(1, 12)):
            if isinstance(scene := self._couch.scene, LobbyScene | HeadsScene):
                for _press in range(8):
                    hand.press(self._random.choice((Action.GO, *DIRECTIONS)))
            elif isinstance(scene, MenuScene) and scene.menu.items:
                hand.choose(self._random.choice(list(scene.menu.items)))
                if isinstance(scene, PhotoPickerScene | PlacingScene):
                    self._couch.finish_chores()
        hand.put_down()

    def _go_home(self) -> None:
        hand = self._alone()
        hand.go_home()
        hand.put_down()
        self.tally.ways_home[type(hand).__name__] += 1

    def _pick_a_game(self) -> None:
        self._go_home()
        self._couch.choose("play")
        for _input in range(self._random.randrange(10)):
            self._mischief.make(self._mischief.joining)
            self._couch.frame()
        self._mischief.let_go()
        for _try in range(_LONGEST_LOBBY):
            if isinstance(self._couch.scene, LobbyScene):
                self._couch.choose("play")
            if isinstance(self._couch.scene, LobbyScene):
                self._couch.click_card(0, Action.GO)  # the youngest, if that is being asked
                self._couch.wait(1)

    def _visit(self) -> None:
        """Goes to where a photo, a picture or the ladder is, and leaves the rest to luck."""
        couch, place = self._couch, self._random.choice(("drop", "photo", "pictures", "ladder"))
        self._go_home()
        if place == "ladder":
            couch.household.set_table([])
            couch.choose("play")
            couch.choose("play")
            couch.wait(_LONGEST_LOBBY)
            if isinstance(couch.scene, PickerScene) and place in couch.scene.menu.items:
                couch.choose(place)
        elif place == "drop":
            couch.choose("play")
            couch.tap(*couch.settings.keys[:3])
            with finding(self._random.randrange(5)):
                couch.post(pygame.DROPFILE, file=str(couch.photos / "park.jpg"))
                couch.finish_chores()
            couch.wait(2)
        else:
            couch.choose("album")
            couch.choose(place)
        self._wander()

    def _play_to_the_end(self) -> None:
        """Mostly mashes, until the result, unless a stray input leaves the match."""
        self._pick_a_game()
        if not isinstance(self._couch.scene, PickerScene):
            return
        self._couch.choose(game := next(self._games))
        ending = PortraitScene if game == "cup" else PodiumScene
        for _input in range(_LONGEST_GAME):
            scene = self._couch.scene
            if isinstance(scene, LobbyScene | TitleScene) or self.tally.inputs == self._wanted:
                return
            if isinstance(scene, ending) and scene.time > 3:
                self._wander()
                return
            self._input(self._mischief.playful, self._random.choice((0, 0, 0, 1, 14)))

    def _input(self, odds: Odds, steps: int) -> None:
        if self.tally.inputs < self._wanted:
            self.tally.inputs += 1
            self._mischief.make(odds)
            if steps or not self._couch.app.running:
                self._couch.app.advance(steps * STEP)
                self._look()

    def _alone(self) -> Alone:
        self._mischief.let_go()
        self._couch.frame()
        # A pad that is plugged in during a match is a latecomer's, and rightly works no menu.
        seated = any(isinstance(scene, _AT_THE_TABLE) for scene in self._couch.app.stack.scenes)
        kinds = [kind for kind in KINDS if not (seated and kind is PadAlone)]
        return self._random.choice(kinds)(self._couch)

    def _look(self) -> None:
        if not self._couch.app.running:
            raise _QuitError
        new = self._couch.scene is not self._seen
        if new:
            self._seen = self._couch.scene
            self._trail.append(type(self._seen).__name__)
            self.tally.screens[self._trail[-1]] += 1
        if self._random.random() < _DRAWN_SHARE or new:
            self._couch.app.draw()
            self._couch.services.window.display.compose()
            self.tally.pictures += 1

    def _restart(self) -> None:
        """With no chance to save, as after a kill."""
        scenes = self._couch.app.stack.scenes
        playing = [s.presenter.match.record for s in scenes if isinstance(s, PlayScene)]
        self._close()
        self._open()
        self.tally.restarts += 1
        saves = [saved.record for saved in all_unfinished(self._couch.services.storage)]
        if playing and not any(_continues(saved, playing[0]) for saved in saves):
            raise AssertionError("the match is not there to continue at the same move")

    def _open(self) -> None:
        self._couch = Couch(self._home, _WINDOW)
        self._couch.on_frame = self._look
        self._mischief = Mischief(self._couch, self._random, self._files)

    def _close(self) -> None:
        self._mischief.unplug_all()
        self._couch.close()


def _continues(saved: Record, played: Record) -> bool:
    """In real time, the last second may be missing."""
    lost = played.moves[len(saved.moves) :]
    if saved.setup != played.setup or saved.moves + lost != played.moves:
        return False
    if not lost or not MODES[played.setup.mode].real_time:
        return not lost
    match = replay(saved)
    tick = match.deadline
    return tick is not None and tick.seconds * sum(move.seat == CLOCK for move in lost) < 1


def _files_to_drop(folder: Path) -> list[Path]:
    (folder / "empty.tmx").touch()
    (folder / "homework.tmx").write_text("<map><layer>")
    strays = [folder / name for name in ("", "empty.tmx", "homework.tmx", "gone.tmx")]
    (photos := folder / "photos").mkdir(exist_ok=True)
    group_photo().resize((320, 240)).save(photos / "park.jpg")
    (photos / "torn.png").write_bytes(b"\x89PNG")
    return [
        *strays,
        *sorted(photos.iterdir()),
        *sorted(LEVELS.glob("starter/*.tmx")),
        LEVELS / "starter" / "pie.png",
    ]


def screens(base: type[Scene] = Scene) -> Iterator[type[Scene]]:
    """Every kind that a player can be shown. A private subclass counts as its base."""
    for kind in base.__subclasses__():
        yield from (below := list(screens(kind)))
        if not (below or inspect.isabstract(kind) or kind.__name__.startswith("_")):
            yield kind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or being told to stop is one more restart
    logging.disable(logging.WARNING)  # of each file that is rightly refused
    with tempfile.TemporaryDirectory() as folder:
        tally = Monkey(Path(folder), arguments.seed).run(arguments.inputs)
    for name, value in vars(tally).items():
        print(f"{name}: {dict(value.most_common()) if isinstance(value, Counter) else value}")
    print("never reached:", [k.__name__ for k in screens() if k.__name__ not in tally.screens])


if __name__ == "__main__":
    main()
