"""How long each game lasts in a Cup: python -m tools.round_length [--seeds N] [GAME ...].

A round is played on screen, from its opening to the end of its celebration. In a game with turns
the players are people who take a second to move; in the others they are bots.
"""

import argparse
import os
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from game.catalog import MODES
from game.engine.entries import Entry, entries
from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.pacing import STEP
from game.scenes.presenting.presenters import with_arena_layout
from tools.couch import Couch
from tools.key_players import KeyPlayers

ROUNDS = {name: entry for name, entry in entries(MODES).items() if not entry.is_final}


def cup_round(entry: Entry, players: tuple[Player, ...], seed: int) -> Setup:
    setup = entry.mode.with_own_options(Setup(entry.mode.id, seed, players), in_cup=True)
    return entry.mode.for_cup(replace(setup, house={**setup.house, **entry.house}))


def seconds_of(couch: Couch, entry: Entry, count: int, seed: int, level: Level) -> float:
    people = KIDS[:count] if entry.mode.rules.takes_turns else ()
    players = tuple(Player(kid, None if kid in people else level) for kid in KIDS[:count])
    presenter = couch.start(with_arena_layout(couch.services, cup_round(entry, players, seed)))
    hands = KeyPlayers(couch, presenter, dict(zip(people, couch.settings.keys, strict=False)))
    frames = 0
    while not presenter.over:
        hands.update(STEP)
        couch.frame()
        frames += 1
    hands.let_go()
    return frames * STEP


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(ROUNDS))
    parser.add_argument("--players", type=int, nargs="+", default=(2, 3, 4, 6, 8))
    parser.add_argument("--seeds", type=int, default=4)
    parser.add_argument("--level", type=Level, default=Level.NORMAL, help="of the bots")
    asked = parser.parse_args()
    with TemporaryDirectory() as home:
        couch = Couch(Path(home) / "home")
        for name in asked.games:
            entry, cells = ROUNDS[name], []
            for count in (n for n in asked.players if n <= entry.mode.cup_terms.most_players):
                seeds = range(asked.seeds)
                times = [seconds_of(couch, entry, count, seed, asked.level) for seed in seeds]
                cells.append(f"{count}: {mean(times):.0f} s, at most {max(times):.0f}")
            print(name, *cells, sep=" | ", flush=True)
        couch.close()


if __name__ == "__main__":
    main()
