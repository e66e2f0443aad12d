"""Stores matches of a new game, so that no later change to its rules goes unnoticed.

Run `python -m tools.playthrough MODE` once the rules are final.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any

from game.catalog import MODES
from game.engine.match import Match
from game.engine.record import dump_record
from game.engine.rules import Step
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from tools.games import playthroughs_of


def outcome(match: Match[Any]) -> dict[str, Any]:
    """The winners, and the number of each move that changed the scores, with the new scores."""

    def scores(step: Step[Any]) -> Sequence[tuple[int, ...]]:
        return [match.rules.standing(view).scores for view in (step.before, step.after)]

    steps = enumerate(map(scores, match.steps), 1)
    changes = [[number, *after] for number, (before, after) in steps if after != before]
    return {"winners": list(match.standing.winners), "scores": changes}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=MODES)
    mode = MODES[parser.parse_args().mode]
    file = playthroughs_of(mode.id)
    if file.exists():
        sys.exit(f"{file} exists. Players keep their replays: mend the rules, and not this file.")
    lines = []
    for count in (2, 5):
        players = tuple(Player(kid, Level.NORMAL) for kid in KIDS[:count])
        match = play_out(mode, Setup(mode.id, count, players))
        record = json.loads(dump_record(match.record))
        stored = {"name": f"{mode.id}, {count} players", **outcome(match), **record}
        lines.append(json.dumps(stored, separators=(",", ":")))
    file.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")
    print(f"Stored {len(lines)} matches in {file}")


if __name__ == "__main__":
    main()
