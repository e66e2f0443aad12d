"""Nothing that is seen, heard or felt, and no move of the camera, gives a secret away.

Twins are matches that differ only in their secrets. Both get the same presses through the real
play scene, and must be the same until an arm flies, everyone is safe, or a slice is named.
"""

import zlib
from dataclasses import dataclass, replace
from random import Random

import pygame
import pytest

from game.catalog import MODES, replay
from game.engine.match import Record
from game.engine.setup import KIDS, Level, Player, Setup
from game.modes.classic.options import TARGETS
from tools.couch import Couch
from tools.games import reveals_of, secret_dealer

ARROWS = pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN
FRAMES_WITH_NOTHING_TO_HIDE = 330
LONGEST_FILM = 6000
LEAST_SUSPENSE = 12  # frames

# With nothing to hide, twins are one match, which must be shown alike each time.
TABLES = [
    (mode, count, reseeded)
    for mode in MODES
    for count, reseeded in (*((count, True) for count in range(2, 9)), (4, False))
    if secret_dealer(mode) or not reseeded
]


def twins(mode, count, reseeded):
    """A bot's whims come from the seed, so only twins with one seed have bots."""
    chance = Random(f"{mode} {count} {reseeded}")
    bots = [None] if reseeded else [None, *Level]
    players = tuple(
        Player(kid, chance.choice(bots), options={"crumbs": chance.random() < 0.5})
        for kid in chance.sample(KIDS, count)
    )
    switches = "finish_round", "odds", "sneaky_sock", "dive", "hecklers"
    house = {"target": chance.choice(TARGETS)} | {rule: chance.random() < 0.5 for rule in switches}
    house |= dict.fromkeys(("together", "calls"), count % 2 == 1)
    setup = MODES[mode].with_own_options(Setup(mode, chance.randrange(2**31), players, house))
    if not secret_dealer(mode):
        return setup, setup
    deal = secret_dealer(mode)
    first = replace(setup, deal=deal(setup, chance))
    for _try in range(1000):
        seed = chance.randrange(2**31) if reseeded else first.seed
        second = replace(first, seed=seed, deal=deal(setup, chance))
        differs = any(second.deal[key][0] != draws[0] for key, draws in first.deal.items())
        if differs and replay(Record(first)).view == replay(Record(second)).view:
            return first, second
    raise AssertionError(f"no two deals of {mode} differ in their first secret, yet start alike")


@dataclass(frozen=True)
class Frame:
    picture: int | None
    signals: tuple  # sound and rumble
    steps: int
    camera: tuple  # where it is going, which a card would begin to show at once

    def tells(self, mode):
        words = [str(word) for _name, given, _named in self.signals for word in given]
        return any(word.startswith(reveals_of(mode)) for word in words)


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    """One game for all, since its first pictures are slow; and the signals that it gives."""
    couch, signals = Couch(tmp_path_factory.mktemp("home"), (480, 270)), []

    def listen(device, name):
        setattr(device, name, lambda *given, **named: signals.append((name, given, named)))

    for name in ("play", "say", "babble", "tension", "music", "ambience"):
        listen(couch.services.audio, name)
    listen(couch.services.input, "rumble")
    yield couch, signals
    couch.close()


def film(watched, setup, twin):
    """Up to the reveal, with a picture of every other frame of the suspense before it."""
    couch, signals = watched
    couch.wait(1)
    match = couch.start(setup).match
    other = replay(Record(replace(twin, layout=match.setup.layout)))
    hands, frames, parted = Random(len(setup.players)), [], None
    for number in range(LONGEST_FILM):
        signals.clear()
        keys = [*couch.settings.keys[: len(setup.players)], *ARROWS]
        couch.tap(*(key for key in keys if hands.random() < 0.15))
        made = len(other.steps)
        for move, step in zip(match.moves_since(made), match.steps[made:], strict=True):
            if parted is None and replace(other.play(move), move=step.move) != step:
                parted = number
        moved_on = len(match.steps) > len(other.steps) or not couch.presenter.script.busy
        drawn = number % 2 == 0 if parted else number % 30 == 29
        picture = zlib.crc32(couch.picture().get_buffer()) if drawn else None
        camera = couch.presenter.context.camera
        frame = Frame(picture, tuple(signals), len(match.steps), (camera.shot, camera.time_rate))
        if parted and (frame.tells(setup.mode) or moved_on):
            assert number - parted >= LEAST_SUSPENSE
            return frames
        if not setup.deal and (number == FRAMES_WITH_NOTHING_TO_HIDE or match.standing.over):
            return frames
        frames.append(frame)
    raise AssertionError("the twins never parted")


@pytest.mark.parametrize(("mode", "count", "reseeded"), TABLES)
def test_twins_look_sound_and_feel_the_same_until_the_reveal(watched, mode, count, reseeded):
    first, second = twins(mode, count, reseeded)
    frames = film(watched, first, second)
    assert frames == film(watched, second, first)
    assert frames[-1].steps
    assert len({frame.picture for frame in frames}) > 3
