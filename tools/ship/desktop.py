"""A private X screen with a window manager, to run the game as a player would and look at it."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pygame

_PIXEL_BYTES = 4
_PICTURE_COLOURS = 100  # an empty window, or a box with an error message, has fewer


@dataclass(frozen=True)
class Desktop:
    display: str
    pixel_file: Path
    size: tuple[int, int]

    def shows_a_picture(self) -> bool:
        return self.colours() >= _PICTURE_COLOURS

    def colours(self) -> int:
        """Among one in a hundred of its pixels."""
        return len(set(memoryview(self._pixels()).cast("I")[::97]))

    def picture(self) -> pygame.Surface:
        """What is on the screen, whoever drew it."""
        self.xdotool("getmouselocation")  # the server has then done all that it was sent
        picture = pygame.Surface(self.size, 0, 32)
        picture.get_buffer().write(self._pixels())
        return picture

    def windows(self) -> list[str]:
        """The ids of the game's that are showing."""
        try:
            return self.xdotool("search", "--onlyvisible", "--class", "^PieFace").split()
        except subprocess.CalledProcessError:  # which is how it says that there are none
            return []

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", "60", *keys)

    def xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.check_output(command, env={"DISPLAY": self.display}, text=True)

    def _pixels(self) -> bytes:
        return self.pixel_file.read_bytes()[-self.size[0] * self.size[1] * _PIXEL_BYTES :]


@contextmanager
def virtual_desktop(folder: Path, size: tuple[int, int] = (1280, 720)) -> Iterator[Desktop]:
    screen = ["-screen", "0", "{}x{}x24".format(*size), "-fbdir", str(folder)]
    with _running(["Xvfb", "-displayfd", "1", "-noreset", *screen], None) as server:
        assert server.stdout
        display = f":{int(server.stdout.readline())}"
        # A window that opens while the manager is still starting is never shown.
        manager = ["openbox", "--startup", "/bin/echo ready"]
        with _running(manager, {"DISPLAY": display, "HOME": str(folder)}) as started:
            assert started.stdout
            while started.stdout.readline() not in (b"ready\n", b""):
                pass
            yield Desktop(display, folder / "Xvfb_screen0", size)


@contextmanager
def _running(command: list[str], env: dict[str, str] | None) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
