"""Where an evening's time goes: python -m tools.evening_pace [SEEDS].

Four people on keys play a Cup of five rounds through the real screens, on a first evening and then
on a second, which they start with Another Cup on the title. They react in about a second, and never
hold to skip. All times are the game's. A round's first and last move are the first and last moment
at which anybody's button does something. A lesson is played with everybody's own button, so each
wait is given twice: up to a first move that may be a lesson's, and up to the first that counts.

A player's button "does something" in a frame of a match or a lesson in which the rules would take
a move from it, and in Pie Rush only while the short game listens to it. Menus, votes, and presses
that only pull a face do not count. The share is the mean of the four, from title to portrait.
"""

import os
import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import pygame

from game.graphics.pacing import STEP
from game.input.devices import Action
from game.kit.presenter import Presenter
from game.modes.rush.rules import RushView
from game.scenes.cup.portrait import PortraitScene
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.scenes.menus.option_rows import CUP
from game.scenes.picker.cup_length import CupLengthScene
from game.scenes.picker.scene import PickerScene
from game.scenes.stack import Scene
from game.scenes.title.scene import TitleScene
from tools.alone import Steering
from tools.couch import Couch
from tools.key_players import REACTION_SECONDS, KeyPlayers

_PLAYERS, _ROUNDS = 4, 5
_STAGGER_SECONDS = 0.15  # nobody presses at the very same instant
_STEERING_SECONDS = 0.3
_PATIENCE = 8  # seconds, before they press again on a screen that stays
_PORTRAIT_SECONDS = 5
_LONGEST_EVENING = 3600
_ARROWS = {
    Action.LEFT: pygame.KSCAN_LEFT,
    Action.RIGHT: pygame.KSCAN_RIGHT,
    Action.UP: pygame.KSCAN_UP,
    Action.DOWN: pygame.KSCAN_DOWN,
}


@dataclass
class Round:
    game: str
    began: float
    ended: float = 0
    first_move: float = 0
    last_move: float = 0
    first_try: float = 0  # the first move of its lesson, or else its own
    live: float = 0  # seconds, for the average player

    def __str__(self) -> str:
        times = pairwise((self.began, self.first_move, self.last_move, self.ended))
        parts = "+".join(f"{end - start:.0f}" for start, end in times)
        return f"{self.game} {parts} ({self.live / (self.ended - self.began):.0%})"


@dataclass
class Evening:
    rounds: list[Round] = field(default_factory=list)
    screens: Counter[str] = field(default_factory=Counter)  # in frames
    live: float = 0
    seconds: float = 0

    def gap(self, until: Callable[[Round], float]) -> float:
        return mean(until(after) - before.last_move for before, after in pairwise(self.rounds))

    def seconds_in(self, screen: str) -> float:
        return STEP * self.screens[screen]


class Family:
    def __init__(self, couch: Couch) -> None:
        self._couch, self._keys = couch, couch.settings.keys[:_PLAYERS]
        self._evening = Evening()
        self._lesson: Round | None = None  # of the coming round

    def play_evening(self) -> Evening:
        couch = self._couch
        while not isinstance(scene := couch.scene, PortraitScene):
            if isinstance(scene, PlayScene | LessonScene):
                self._play(scene)
            elif isinstance(scene, TitleScene):
                self._take(scene, "again" if "again" in scene.menu.items else "play")
            elif isinstance(scene, LobbyScene):
                self._gather(scene)
            elif isinstance(scene, PickerScene):
                self._take(scene, CUP)
            elif isinstance(scene, CupLengthScene):
                self._take(scene, str(_ROUNDS))
            else:
                self._carry_on(scene)
        return self._evening

    def _frame(self) -> None:
        self._evening.screens[type(self._couch.scene).__name__] += 1
        self._evening.seconds += STEP
        if self._evening.seconds > _LONGEST_EVENING:
            raise AssertionError(f"stuck in {type(self._couch.scene).__name__}")
        self._couch.frame()

    def _wait_for(self, scene: Scene, done: Callable[[], object]) -> None:
        while self._couch.scene is scene and not done():
            self._frame()

    def _wait(self, scene: Scene, seconds: float) -> None:
        until = self._evening.seconds + seconds
        self._wait_for(scene, lambda: self._evening.seconds >= until)

    def _press(self, scene: Scene, keys: Sequence[int], apart: float = _STAGGER_SECONDS) -> None:
        """After a moment to react, unless the screen has gone by then."""
        self._wait(scene, REACTION_SECONDS)
        for key in keys:
            if self._couch.scene is scene:
                self._couch.key(key, down=True)
                self._couch.key(key, down=False)
                self._wait(scene, apart)

    def _gather(self, lobby: LobbyScene) -> None:
        """The first has joined by opening it."""
        self._press(lobby, self._keys[1:])
        self._press(lobby, self._keys)
        self._wait_for(lobby, lambda: lobby.start.question)
        self._wait(lobby, REACTION_SECONDS)  # to take the question in
        self._press(lobby, self._keys[-1:])
        self._wait_for(lobby, lambda: False)

    def _take(self, scene: MenuScene, item: str) -> None:
        """With keys, as a click would not wait for the others to look."""
        areas = {key: each.area for key, each in scene.menu.items.items()}
        route = Steering(areas).routes(scene.menu.focus)[item]
        self._press(scene, [*(_ARROWS[way] for way in route), self._keys[0]], _STEERING_SECONDS)
        self._wait(scene, _PATIENCE)

    def _carry_on(self, scene: Scene) -> None:
        """One takes the first choice of a menu. On any other screen, such as a vote, all press."""
        if isinstance(scene, MenuScene):
            self._wait_for(scene, lambda: scene.time >= scene.presses_count_from)
        has_choices = isinstance(scene, MenuScene) and scene.menu.items
        self._press(scene, self._keys[:1] if has_choices else self._keys)
        self._wait(scene, _PATIENCE)

    def _play(self, scene: PlayScene | LessonScene) -> None:
        evening, presenter = self._evening, scene.presenter
        own_keys = {p.kid: self._keys[p.key or 0] for p in self._couch.household.at_table}
        players = KeyPlayers(self._couch, presenter, own_keys)
        played = Round(presenter.mode.id, evening.seconds)
        while self._couch.scene is scene:
            live = sum(_is_live(presenter, seat) for seat in range(_PLAYERS))
            played.live += STEP * live / _PLAYERS
            if live:
                played.first_move = played.first_move or evening.seconds
                played.last_move = evening.seconds
            players.update(STEP)
            self._frame()
        players.let_go()
        played.ended = evening.seconds
        evening.live += played.live
        if isinstance(scene, LessonScene):
            self._lesson = played
        else:
            played.first_try, self._lesson = (self._lesson or played).first_move, None
            evening.rounds.append(played)


def _is_live(presenter: Presenter, seat: int) -> bool:
    view = presenter.match.view
    return bool(presenter.flow.moves(seat)) and (
        not isinstance(view, RushView) or view.is_live(seat)
    )


def two_evenings(seed: int) -> list[Evening]:
    """The game is closed in between."""
    random.seed(seed)
    evenings = []
    with TemporaryDirectory() as folder:
        for _evening in range(2):
            couch = Couch(Path(folder) / "home")
            try:
                evenings.append(Family(couch).play_evening())
                couch.wait(_PORTRAIT_SECONDS)
            finally:
                couch.close()
    return evenings


def report(firsts: list[Evening], seconds: list[Evening]) -> None:
    rows: list[tuple[str, Callable[[Evening], float], str]] = [
        ("title to first move, s", lambda e: e.rounds[0].first_try, "35; 10"),
        ("  past any lesson, s", lambda e: e.rounds[0].first_move, ""),
        ("last move to the next round's first, s", lambda e: e.gap(lambda r: r.first_try), "15"),
        ("  past any lesson, s", lambda e: e.gap(lambda r: r.first_move), ""),
        ("last move to the portrait, s", lambda e: e.seconds - e.rounds[-1].last_move, "30"),
        ("a button does something, %", lambda e: 100 * e.live / e.seconds, "45"),
        ("the whole evening, s", lambda e: e.seconds, ""),
    ]
    for screen in sorted({name for evening in firsts + seconds for name in evening.screens}):
        rows.append((f"  in {screen}", partial(Evening.seconds_in, screen=screen), ""))
    print(f"{'evening':42}{'first':>8}{'second':>8}{'must be':>10}")
    for label, of, target in rows:
        print(f"{label:42}{mean(map(of, firsts)):8.1f}{mean(map(of, seconds)):8.1f}{target:>10}")
    print("\neach round: seconds before, of and after its play, and the share that a button counts")
    for evening in firsts + seconds:
        print(", ".join(map(str, evening.rounds)))


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    firsts, seconds = zip(*map(two_evenings, range(seeds)), strict=True)
    report(list(firsts), list(seconds))


if __name__ == "__main__":
    main()
