import json
import os
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from game import __version__
from game.catalog import MODES
from game.cli import main
from game.engine.record import load_record
from game.engine.setup import Level

ROOT = Path(__file__).parents[1]
SAMPLE = str(ROOT / "tests" / "samples" / "record-1-minimal.json")
SIMULATE = ["simulate", "classic", "--bots", "normal,easy", "--games", "20"]


@pytest.fixture(autouse=True)
def launch(monkeypatch):
    """Stands in for the window."""
    module = Mock(**{f"open_{what}.return_value": 0 for what in ("game", "demo", "replay")})
    monkeypatch.setitem(sys.modules, "game.launch", module)
    return module


def run(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, ROOT / "main.py", *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        text=True,
    )


def complaint(capsys, *arguments):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    return err


def test_replay_prints_how_the_match_stands(capsys):
    assert main(["replay", SAMPLE, "--json"]) == 0
    expected = '{"over": false, "winners": [], "to_move": [1], "scores": [8, 0]}\n'
    assert capsys.readouterr() == (expected, "")


@pytest.mark.parametrize("mode", MODES)
def test_simulate_takes_every_mode_and_repeats_itself(mode, capsys):
    for _again in range(2):
        assert main(["simulate", mode, "--bots", "normal,easy", "--games", "3", "--json"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert list(first) == ["games", "wins", "mean_turns"]
    assert first["games"] == 3 <= sum(first["wins"])  # a tie is a win for each


def test_the_table_shows_the_same_wins_as_the_json(capsys):
    main([*SIMULATE, "--json"])
    wins = json.loads(capsys.readouterr().out)["wins"]
    main(SIMULATE)
    row = capsys.readouterr().out.splitlines()[2]
    assert row.split() == ["1", "easy", str(wins[1]), f"{wins[1] * 5}.0%"]


def test_windows_are_opened_with_what_was_asked_for(launch):
    assert main([]) == 0
    launch.open_game.assert_called_once_with(1.0, None)
    assert main(["--speed", "20", "--renderer", "gpu", "replay", SAMPLE]) == 0
    launch.open_replay.assert_called_once_with(load_record(Path(SAMPLE)), 20, "gpu")
    assert main(["--speed", "0.5", "demo", "chain", "--seed", "0"]) == 0
    setup, speed, _renderer = launch.open_demo.call_args.args
    assert (setup.mode, setup.seed, speed) == ("chain", 0, 0.5)
    assert [player.bot for player in setup.players] == [Level.NORMAL] * 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *[(f"--speed={speed}", "--speed") for speed in ("0", "-1", "21", "nan", "inf", "x")],
        ("dance", "'dance'"),
        ("--loud", "--loud"),
        ("--renderer vulkan", "'vulkan'"),
        ("demo", "MODE"),
        ("demo snap", "'snap'"),
        ("demo chain --players 9", "from 2 to 8"),
        ("demo chain --seed 1.5", "--seed"),
        ("simulate chain", "--bots"),
        ("simulate chain --bots easy", "2 to 8"),
        ("simulate chain --bots easy,evil", "'evil'"),
        ("simulate chain --bots easy,easy --games 0", "--games"),
        ("replay missing\n.json", "missing\\n.json: cannot be read"),
        ("replay .", "cannot be read"),
        ("stage missing.tmx", "missing.tmx"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, cause, capsys, launch):
    assert cause in complaint(capsys, *arguments.split(" "))
    assert not launch.mock_calls


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"format": 99}, "newer release"),
        ({"mode": "snap"}, '"snap"'),
        ({"deal": {"spins": [6]}}, "spins"),
        ({"deal": {"spin": [1]}}, "spin"),
        ({"moves": [[0, "spin"], [1, "crank"]]}, "move 2"),
        ({"moves": [[0, "spin"], [0, "declare", 5]]}, "move 2"),
        ({"moves": [[7, "spin"]]}, "move 1"),
        ({"moves": [[-1, "spin"]]}, "move 1"),
    ],
)
def test_a_bad_record_gets_one_line_and_no_window(keys, cause, tmp_path, capsys, launch):
    path = tmp_path / "match.json"
    path.write_text(json.dumps(json.loads(Path(SAMPLE).read_bytes()) | keys))
    assert cause in complaint(capsys, "replay", str(path))
    assert not launch.mock_calls


def test_help_and_version(capsys):
    assert main(["--version"]) == main(["--help"]) == 0
    out = capsys.readouterr().out
    assert out.startswith(f"Pie Face {__version__}\nusage: pie-face")


def test_a_windowed_build_has_no_streams_and_still_gives_its_status(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert [main(call) for call in (["--help"], SIMULATE, ["dance"])] == [0, 0, 2]


@pytest.mark.parametrize("command", [["replay", SAMPLE], SIMULATE])
def test_json_commands_load_no_pygame_and_leave_no_files(command, tmp_path):
    done = run(*command, "--json", PYTHONPROFILEIMPORTTIME="1", PIE_FACE_HOME=str(tmp_path))
    assert (done.returncode, type(json.loads(done.stdout))) == (0, dict)
    assert "game.cli" in done.stderr
    assert "pygame" not in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_console_that_cannot_show_a_name_gets_it_escaped():
    done = run("replay", "家.json", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "\\u5bb6.json" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs SIGPIPE and /dev/full")
def test_a_closed_pipe_is_no_error_but_a_full_disk_is():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe, Path("/dev/full").open("w") as full:
        closed, filled = run("--help", stdout=pipe), run("--help", stdout=full)
    assert (closed.returncode, closed.stderr) == (0, "")
    assert (filled.returncode, filled.stderr.count("\n")) == (2, 1)


def test_a_second_window_says_so_and_ends_while_the_commands_still_work(tmp_path):
    home = {"PIE_FACE_HOME": str(tmp_path)}
    with subprocess.Popen([sys.executable, ROOT / "main.py"], env=os.environ | home) as first:
        try:
            while not (tmp_path / "pie-face.log").exists():
                assert first.poll() is None
                time.sleep(0.01)
            second = run("--speed", "2", **home)
            assert run("replay", SAMPLE, "--json", **home).returncode == 0
            assert (first.poll(), list(tmp_path.glob("*.json"))) == (None, [])
        finally:
            first.kill()
    assert (second.returncode, second.stderr) == (
        1,
        "Pie Face is already open. Look for its other window.\n",
    )
    assert run("--speed", "20", "demo", "chain", "--players", "2", **home).returncode == 0
