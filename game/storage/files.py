"""Reading and writing in the user folder. Trouble becomes a notice, and the game goes on."""

import logging
import os
from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.engine.document import FormatError, NewerFormatError, read_bytes, unreadable
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.storage import disk

Content = TypeVar("Content")

_log = logging.getLogger(__name__)


class Files:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Phrase] = deque()  # any thread may add one
        self._said: set[Phrase] = set()
        self._stuck: set[Path] = set()  # bad files that could not be moved, so must not be replaced
        self._failing: set[Path] = set()

    def load(self, path: Path, parse: Callable[[bytes], Content]) -> Content | None:
        """A file that cannot be used is moved out of the way of the next save."""
        self._stuck.discard(path)
        try:
            return parse(disk.patiently(lambda: read_bytes(path)))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except Exception as error:  # a save that trips a bug must not stop every later launch
            unforeseen = not isinstance(error, OSError | FormatError | RuleError)
            _log.warning("cannot use %s: %s", path, error, exc_info=unforeseen)
            self._keep_aside(path, unreadable(error) if isinstance(error, OSError) else error)
            return None

    def write(self, path: Path, data: bytes) -> None:
        """Raises OSError."""
        with disk.drafted(path, data, durable=True) as draft:
            self.replace(path, draft)

    def replace(self, path: Path, draft: Path) -> None:
        """Raises OSError."""
        if path in self._stuck:
            raise FileExistsError(f"{path} is in the way")
        patient = path not in self._failing  # waiting for a read-only file would stall every move
        self._failing.add(path)
        disk.rename(draft, path, patient)
        self._failing.remove(path)

    def attempt(self, save: Callable[[], object]) -> bool:
        """True if it worked."""
        try:
            save()
        except OSError as error:
            path = shown(self.folder)
            notice = Phrase("Pie Face cannot save in {path}. You can still play.", path=path)
            if self.say_once(notice):
                _log.warning("cannot save: %s", error)
            return False
        return True

    def say_once(self, notice: Phrase) -> bool:
        if notice in self._said:
            return False
        self._said.add(notice)
        self.notices.append(notice)
        return True

    def _keep_aside(self, path: Path, cause: Exception) -> None:
        try:
            with disk.locked(self.folder / ".kept.lock"):
                names = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
                kept = next(name for name in names if not os.path.lexists(name))
                disk.patiently(lambda: path.rename(kept))
        except OSError as error:
            if os.path.lexists(path):  # or else another copy was quicker
                self._stuck.add(path)
                if self.say_once(_left_alone(path, cause)):
                    _log.warning("cannot move %s: %s", path, error)
        else:
            self.notices.append(_kept(path.name, kept, cause))


def _kept(name: str, kept: Path, cause: Exception) -> Phrase:
    path = shown(kept)
    if isinstance(cause, NewerFormatError):
        return Phrase(
            "The file {name} is from a newer Pie Face. It is kept as {path}.", name=name, path=path
        )
    return Phrase(
        "The file {name} cannot be used ({cause}). It is kept as {path}.",
        name=name,
        cause=cause,
        path=path,
    )


def _left_alone(path: Path, cause: Exception) -> Phrase:
    return Phrase(
        "The file {path} cannot be used ({cause}). It is left as it is.",
        path=shown(path),
        cause=cause,
    )


def shown(path: Path) -> str:
    """As text that can be drawn, whatever bytes its name has."""
    return str(path).encode(errors="replace").decode()
