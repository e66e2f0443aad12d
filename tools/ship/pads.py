"""Virtual gamepads for a game in another process, even a packaged one. Linux only; needs `cc`."""

import os
import time
from pathlib import Path

from tools.ship.preloading import compiled

_PATIENCE = 30.0
_FULL_PUSH = 32767


class PadError(Exception):
    pass


class OutsidePads:
    """Start the game with `environment` added to its own."""

    def __init__(self, folder: Path) -> None:
        pipe, self._log = folder / "pads", folder / "pads.log"
        os.mkfifo(pipe)
        self._log.touch()
        self._pipe = os.open(pipe, os.O_RDWR)  # opened to write only, it would wait for a reader
        self._sent = 0
        self.environment = {
            "LD_PRELOAD": str(compiled("padshim", folder)),
            "PADSHIM_FIFO": str(pipe),
            "PADSHIM_LOG": str(self._log),
        }

    def plug(self, slot: int) -> None:
        """Returns once the game has opened the pad."""
        self._command(f"plug {slot}")
        deadline = time.monotonic() + _PATIENCE
        while self._ask(f"opened {slot}") != "ok":
            if time.monotonic() > deadline:
                raise PadError(f"the game did not open pad {slot}")

    def tap(self, slot: int, button: int) -> None:
        for down in (True, False):
            self.set_button(slot, button, down)

    def set_button(self, slot: int, button: int, down: bool) -> None:
        self._command(f"button {slot} {button} {down:d}")

    def push_stick(self, slot: int, x: float, y: float) -> None:
        """Each from -1 to 1."""
        for axis, push in enumerate((x, y)):
            self._command(f"axis {slot} {axis} {round(push * _FULL_PUSH)}")

    def close(self) -> None:
        os.close(self._pipe)

    def _command(self, line: str) -> None:
        if (reply := self._ask(line)) != "ok":
            raise PadError(f"{line}: {reply}")

    def _ask(self, line: str) -> str:
        os.write(self._pipe, f"{line}\n".encode())
        self._sent += 1
        deadline = time.monotonic() + _PATIENCE
        while len(replies := self._log.read_text().splitlines()) < self._sent:
            if time.monotonic() > deadline:
                raise PadError(f"the game did not take {line!r}")
            time.sleep(0.005)
        return replies[-1]
