"""The guide's way to start a game, followed in a copy of the project."""

import shutil
import subprocess
import sys

import pytest

from tools.new_game import ROOT


@pytest.fixture
def run(tmp_path):
    for folder in ("assets", "docs", "game", "levels", "tests", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    def run(*arguments):
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


@pytest.mark.long
def test_a_new_game_passes_what_every_game_is_held_to(run):
    for step in (("tools.new_game", "snatch"), ("tools.playthrough", "snatch"), ("ruff", "check")):
        assert (done := run(*step)).returncode == 0, done.stdout + done.stderr
    tests = run("pytest", "-n0", "-m", "long or not long", "-k", "snatch")
    assert tests.returncode == 0, tests.stdout


@pytest.mark.parametrize("name", ["chain", "toy", "cup", "Two Words"])
def test_a_name_that_is_taken_or_odd_is_refused(name, monkeypatch, capsys):
    from tools import new_game

    monkeypatch.setattr(sys, "argv", ["new_game", name])
    monkeypatch.setattr(type(ROOT), "write_text", lambda *details: pytest.fail("it wrote"))
    with pytest.raises(SystemExit):
        new_game.main()
    assert "the name" in capsys.readouterr().err
