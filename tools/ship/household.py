"""A player's machine: no Python on the path, and the game in an awkward, read-only folder."""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from game.storage.log import LOG_NAME
from tools.ship.desktop import Desktop

_PATIENCE = 420.0  # seconds; a Cup on an emulated card under Wine takes a third of this
_WINE_PREFIX = Path(__file__).parents[2] / "build" / "wine" / "prefix"  # made by wine-build.sh
_C_LIBRARY = _WINE_PREFIX.parent / "python/ucrtbase.dll"  # Windows 10's: NumPy crashes on Wine's

Process = subprocess.Popen[bytes]


class Household:
    def __init__(self, folder: Path, desktop: Desktop) -> None:
        self.desktop = desktop
        self.shelf = folder / "Jeux d'été für Niños"
        self.home = folder / "Zoë's saves"
        self.temp = folder
        self.shelf.mkdir()
        self._wine = False
        self._command: list[str] = []
        self._environment = {
            "DISPLAY": desktop.display,
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "PATH": str(self.shelf),
            "PIE_FACE_HOME": str(self.home),
            "SDL_AUDIODRIVER": "dummy",
            "TMPDIR": str(self.temp),
        }

    def receive(self, build: Path) -> None:
        self.use(Path(shutil.copy(build, self.shelf)))

    def receive_with_direct3d_11(self, build: Path) -> None:
        """From Windows 8 on, SDL asks Direct3D 11 for a call that Wine lacks. So it is told 7."""
        copy = Path(shutil.copy(build, self.shelf / "PieFace on Windows 7.exe"))
        self.use(copy)
        key = rf"HKCU\Software\Wine\AppDefaults\{copy.name}"
        command = ["wine", "reg", "add", key, "/v", "Version", "/d", "win7", "/f"]
        subprocess.run(command, env=self._environment, stdout=subprocess.DEVNULL, check=True)
        subprocess.run(["wineserver", "--wait"], env=self._environment, check=True)

    def use(self, program: Path) -> None:
        self._command = [str(program)]
        self._wine = program.suffix == ".exe"
        if self._wine:
            shutil.copy(_C_LIBRARY, self.shelf)
            (self.temp,) = _WINE_PREFIX.glob("drive_c/users/*/Temp")
            self._command.insert(0, _tool("wine"))
            self._environment |= {
                "PATH": os.defpath,  # for Wine itself: a Windows program does not inherit it
                "PIE_FACE_HOME": f"Z:{self.home}",
                "WINEDEBUG": "-all",
                "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
                "WINEPREFIX": str(_WINE_PREFIX),
            }
        self.shelf.chmod(0o555)

    def shelf_is_writable(self) -> bool:
        touch = [*_as_a_player(), "touch", str(self.shelf / "note")]
        return subprocess.run(touch, capture_output=True).returncode == 0

    @contextmanager
    def playing(self, *arguments: str, extra: Mapping[str, str] = {}) -> Iterator[Process]:
        with subprocess.Popen(
            [*_as_a_player(), *self._command, *arguments],
            cwd=self.shelf,
            env={**self._environment, **extra},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as game:
            assert game.stdin
            game.stdin.close()
            try:
                yield game
            finally:
                if self._wine:  # ends what runs in this prefix, and nothing else
                    subprocess.run(["wineserver", "--kill"], env=self._environment)
                with suppress(ProcessLookupError):
                    os.killpg(game.pid, signal.SIGKILL)

    def wait_until(
        self, game: Process, done: Callable[[], object], act: Callable[[], object] = lambda: None
    ) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done():
            if game.poll() is not None:
                raise RuntimeError(f"it ended with {self.finish(game)}: {self.complaints()}")
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting for {done}: {self.complaints()}")
            act()
            time.sleep(0.03)

    def finish(self, game: Process) -> tuple[int, str]:
        """The exit status and everything printed."""
        status = game.wait(_PATIENCE)
        assert game.stdout
        os.set_blocking(game.stdout.fileno(), False)  # Wine's services may still hold the pipe
        return status, (game.stdout.read() or b"").decode(errors="replace")

    def replays(self) -> list[dict[str, object]]:
        return [json.loads(file.read_bytes()) for file in self.home.glob("replays/*.json")]

    def complaints(self) -> list[str]:
        """The game recovers from errors, so only its log tells of them."""
        log = self.home / LOG_NAME
        lines = log.read_text("utf-8").splitlines() if log.exists() else ["no log"]
        return [line for line in lines if " INFO " not in line or "Cannot" in line]


def _as_a_player() -> list[str]:
    """Root may write to a read-only folder, until it gives up that power."""
    return (
        []
        if os.geteuid()
        else [_tool("setpriv"), "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    )


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise FileNotFoundError(f"{name} is not installed")
