"""Stores matches of a new game, so that no later change to its rules goes unnoticed.

Run `python -m tools.playthrough MODE` once the rules are final.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from game.catalog import MODES
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.record import dump_record
from game.engine.rules import Step
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from tools.covers import with_everything
from tools.games import playthroughs_of


def outcome(match: Match[Any]) -> dict[str, Any]:
    """The winners, and the number of each move that changed the scores, with the new scores."""

    def scores(step: Step[Any]) -> Sequence[tuple[int, ...]]:
        return [match.rules.standing(view).scores for view in (step.before, step.after)]

    steps = enumerate(map(scores, match.steps), 1)
    changes = [[number, *after] for number, (before, after) in steps if after != before]
    return {"winners": list(match.standing.winners), "scores": changes}


def _setups(mode: Mode) -> Iterator[Setup]:
    """Two plain matches, and one of each part with every help at its most."""
    bots = tuple(Player(kid, Level.NORMAL) for kid in KIDS)
    yield from (Setup(mode.id, count, bots[:count]) for count in (2, 5))
    if mode.parts:
        players = with_everything(bots[0], mode), *bots[1:3]
        for part in mode.parts.option.cards:
            yield Setup(mode.id, 1, players, mode.parts.option.set({}, part))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=MODES)
    mode = MODES[parser.parse_args().mode]
    file = playthroughs_of(mode.id)
    if file.exists():
        sys.exit(f"{file} exists. Players keep their replays: mend the rules, and not this file.")
    lines = []
    for setup in _setups(mode):
        match, count = play_out(mode, setup), len(setup.players)
        record = json.loads(dump_record(match.record))
        stored = {
            "name": f"{mode.id}, {count} players {dict(setup.house) or ''}".strip(),
            **outcome(match),
            **record,
        }
        lines.append(json.dumps(stored, separators=(",", ":")))
    file.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")
    print(f"Stored {len(lines)} matches in {file}")


if __name__ == "__main__":
    main()
