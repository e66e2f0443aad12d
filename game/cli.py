"""The command line. Commands import what they need, so that `--json` never loads pygame."""

import argparse
import json
import math
import os
import random
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.catalog import MODES, replay
from game.engine.document import FormatError
from game.engine.match import Match
from game.engine.record import load_record
from game.engine.rules import RuleError
from game.engine.setup import KIDS, MAX_PLAYERS, MAX_SEED, MIN_PLAYERS, Chosen, Level, Player, Setup
from game.engine.simulate import Tally, simulate
from game.storage.settings import RENDERERS
from game.system.console import INTERRUPTED, complain, say

PROGRAM = "pie-face"
MIN_SPEED = 0.01
MAX_SPEED = 20
MAX_GAMES = 10_000_000
PHOTO_SIDE = 1024
BAD_INPUT = 2


class UsageError(Exception):
    """A bad argument, file or move. The message names the cause."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False)  # so that a new option breaks no script

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        _print(message.rstrip())


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        arguments = _parser().parse_args(argv)
        command: Callable[[argparse.Namespace], int] = arguments.run
        return command(arguments)
    except SystemExit as stop:
        if stop.code:
            raise
        return 0  # after --help and --version
    except (UsageError, RuleError) as error:
        complain(f"{PROGRAM}: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM, description="A whipped-cream party game. With no command, opens the game."
    )
    parser.add_argument("--version", action="version", version=f"Pie Face {__version__}")
    parser.add_argument(
        "--speed",
        type=_speed,
        default=1.0,
        metavar="X",
        help=f"run animations, countdowns and bots X times as fast, up to {MAX_SPEED}",
    )
    parser.add_argument(
        "--renderer",
        choices=RENDERERS,
        metavar="|".join(RENDERERS),
        help="draw with the graphics card or the processor; by default, as Options says",
    )
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> _Parser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    mode: dict[str, Any] = {"choices": list(MODES), "metavar": "MODE", "help": ", ".join(MODES)}
    seed: dict[str, Any] = {"type": _whole(-MAX_SEED, MAX_SEED), "metavar": "S"}
    house: dict[str, Any] = {
        "action": "append",
        "default": [],
        "metavar": "NAME=VALUE",
        "help": "a house rule of the game, as in together=true; may be repeated",
    }

    demo = command("demo", _demo, "watch bots play one match")
    demo.add_argument("mode", **mode)
    demo.add_argument(
        "--players", type=_whole(MIN_PLAYERS, MAX_PLAYERS), default=4, metavar="N", help="default 4"
    )
    demo.add_argument("--seed", **seed, help="the same seed gives the same match; default random")
    demo.add_argument("--house", **house)

    replay = command("replay", _replay, "watch a match record")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print how it stands, with no window")

    tally = command("simulate", _simulate, "count the wins of bots over many matches")
    tally.add_argument("mode", **mode)
    tally.add_argument(
        "--bots",
        type=_levels,
        required=True,
        metavar="LEVELS",
        help=f"a level for each seat, as in hard,easy; the levels are {', '.join(Level)}",
    )
    tally.add_argument(
        "--games", type=_whole(1, MAX_GAMES), default=1000, metavar="N", help="default 1000"
    )
    tally.add_argument("--seed", **seed, default=0, help="default 0")
    tally.add_argument("--house", **house)
    tally.add_argument("--json", action="store_true", help="print JSON instead of a table")

    stage = command("stage", _stage, "check a stage made in Tiled")
    stage.add_argument("file", type=Path, metavar="FILE.tmx")
    stage.add_argument("--png", type=Path, metavar="OUT", help="also save its backdrop")

    photo = command("photo", _photo, "check a photo")
    photo.add_argument("file", type=Path, metavar="FILE")
    photo.add_argument("--json", action="store_true", help="print where its faces are")
    photo.add_argument(
        "--heads", type=Path, metavar="FOLDER", help="save each head, in each of its expressions"
    )
    photo.add_argument(
        "--png",
        type=Path,
        metavar="OUT",
        help=f"also save it upright, at most {PHOTO_SIDE} pixels a side, with no metadata",
    )
    return parser


def _speed(text: str) -> float:
    try:
        speed = float(text)
    except ValueError:
        speed = math.nan
    if not MIN_SPEED <= speed <= MAX_SPEED:
        raise argparse.ArgumentTypeError(
            f"must be a number from {MIN_SPEED} to {MAX_SPEED}, not {text!r}"
        )
    return speed


def _whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = low - 1
        if not low <= number <= high:
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {low} to {high}, not {text!r}"
            )
        return number

    return convert


def _levels(text: str) -> list[Level]:
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in list(Level):
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(Level)}")
    return list(map(Level, names))


def _house(arguments: argparse.Namespace) -> Chosen:
    rules = {rule.name: rule for rule in MODES[arguments.mode].options if not rule.per_seat}
    house: Chosen = {}
    for name, _sign, text in (given.partition("=") for given in arguments.house):
        if name not in rules:
            known = ", ".join(rules) or "none"
            raise UsageError(f"{arguments.mode} has no house rule {name!r}; it takes: {known}")
        values = {str(value).lower(): value for value in rules[name].values or (True, False)}
        if text not in values:
            raise UsageError(f"--house {name} must be one of {', '.join(values)}, not {text!r}")
        house = rules[name].set(house, values[text])
    return house


def _play(arguments: argparse.Namespace) -> int:
    from game.launch import open_game

    return open_game(arguments.speed, arguments.renderer)


def _demo(arguments: argparse.Namespace) -> int:
    seed = random.getrandbits(32) if arguments.seed is None else arguments.seed
    bots = tuple(Player(kid, Level.NORMAL) for kid in KIDS[: arguments.players])
    setup = Setup(arguments.mode, seed, bots, _house(arguments))
    Match(MODES[setup.mode].rules, setup)  # refuses a bad set-up before any window opens
    from game.launch import open_demo

    return open_demo(setup, arguments.speed, arguments.renderer)


def _replay(arguments: argparse.Namespace) -> int:
    try:
        record = load_record(arguments.file)
        match = replay(record)
    except (FormatError, RuleError) as error:
        raise UsageError(f"{arguments.file}: {error}") from error
    if not arguments.json:
        from game.launch import open_replay

        return open_replay(record, arguments.speed, arguments.renderer)
    standing = match.standing
    outcome = {
        "over": standing.over,
        "winners": sorted(standing.winners),
        "to_move": match.to_move,
        "scores": standing.scores,
    }
    _print(json.dumps(outcome))
    return 0


def _simulate(arguments: argparse.Namespace) -> int:
    mode, house = MODES[arguments.mode], _house(arguments)
    tally = simulate(mode, arguments.bots, arguments.games, arguments.seed, house)
    _print(json.dumps(asdict(tally)) if arguments.json else _table(tally, arguments.bots))
    return 0


def _table(tally: Tally, levels: Sequence[Level]) -> str:
    rows = [
        f"{seat:>4}  {level:<6} {wins:>8} {wins / tally.games:>7.1%}"
        for seat, (level, wins) in enumerate(zip(levels, tally.wins, strict=True))
    ]
    summary = f"games: {tally.games}, mean turns: {tally.mean_turns:.2f}"
    return "\n".join(["seat  bot        wins   share", *rows, summary])


def _stage(arguments: argparse.Namespace) -> int:
    from game.stage import StageError
    from game.stage.check import check_stage

    try:
        _print(check_stage(arguments.file, arguments.png))
    except StageError as error:
        raise UsageError(error) from error
    return 0


def _photo(arguments: argparse.Namespace) -> int:
    from game.photos.kinds import PhotoError
    from game.photos.reading import as_png, read_photo

    file, png = arguments.file, arguments.png
    try:
        photo = read_photo(file)
    except PhotoError as error:
        raise UsageError(f"{file}: {error}") from error
    if (arguments.json or arguments.heads) and not photo.searched:
        raise UsageError(f"{file}: the library that finds faces is missing, or has failed")
    try:
        if png and png.exists() and png.samefile(file):
            raise UsageError(f"{png}: this is the photo itself. Choose another name.")
        if png:
            png.write_bytes(as_png(photo.shrunk(PHOTO_SIDE)))
    except OSError as error:
        raise UsageError(f"{png}: it cannot be written ({error.strerror})") from error
    if folder := arguments.heads:
        from game.props.kid.photo_stills import save_stills

        try:
            save_stills(photo.heads, folder)
        except OSError as error:
            raise UsageError(f"{folder}: it cannot be written ({error.strerror})") from error
    if arguments.json:
        _print(json.dumps({"faces": [asdict(place) for place in photo.places_at_full_size()]}))
    elif folder:
        _print(f"heads saved: {len(photo.heads)}")
    else:
        _print(f"{' '.join(file.name.split())} is a good photo")
    return 0


def _print(text: str) -> None:
    try:
        say(text)
    except OSError as error:
        raise UsageError(f"cannot write to standard output: {error.strerror}") from error
