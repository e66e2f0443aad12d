"""Reading and writing in the user folder. Trouble becomes a notice, and the game goes on.

Each file that the game rewrites has a good copy, which stands in if the file cannot be used.
"""

import logging
import os
import shutil
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.engine.document import FormatError, NewerFormatError, read_bytes, unreadable
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.schema import Report, refuse
from game.storage import disk

Content = TypeVar("Content")
Parser = Callable[[bytes, Report], Content]

GOOD_COPIES = "good-copies"

_log = logging.getLogger(__name__)


class Files:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Phrase] = deque()  # any thread may add one
        self._said: set[Phrase] = set()
        self._contents: dict[Path, bytes] = {}  # of those that `load` and `save` have handled
        # Files that are neither used nor kept aside, with the good copy that stands in for each.
        self._left_alone: dict[Path, bytes | None] = {}
        self._failing: set[Path] = set()

    def load(self, path: Path, parse: Parser[Content]) -> Content | None:
        """Whatever is in the file and cannot be used is first kept under another name."""
        try:
            data = disk.retry_while_busy(lambda: read_bytes(path), path not in self._left_alone)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:  # a virus scanner may have it, so it need not be bad
            _log.warning("cannot read %s: %s", path, error)
            good, content = self._good_copy(path, parse)
            self._leave_alone(path, good, unreadable(error))
            return content
        self._left_alone.pop(path, None)
        faults: list[FormatError] = []
        try:
            content = parse(data, faults.append)
        except Exception as error:  # a save that trips a bug must not stop every later launch
            unforeseen = not isinstance(error, FormatError | RuleError)
            _log.warning("cannot use %s: %s", path, error, exc_info=unforeseen)
            return self._fall_back(path, parse, error)
        if not faults:
            self._contents[path] = data
            self.keep_good_copy(path, data)
        elif kept := self._keep_aside(path, None, faults[0]):
            _log.warning("left out of %s: %s", path, "; ".join(map(str, faults[:20])))
            self.notices.append(_mended(path.name, kept, faults[0]))
        return content

    def save(self, path: Path, data: bytes) -> bool:
        """With a good copy. True if it is on the disk now."""
        if self._contents.get(path) == data and path.exists():
            return True
        if not self.attempt(lambda: self.write(path, data)):
            return False
        self._contents[path] = data
        self.keep_good_copy(path, data)
        return True

    def write(self, path: Path, data: bytes, durable: bool = True) -> None:
        """Raises OSError."""
        with disk.drafted(path, data, durable) as draft:
            self.replace(path, draft)

    def replace(self, path: Path, draft: Path) -> None:
        """Raises OSError."""
        self._check_is_free(path)
        patient = path not in self._failing  # waiting for a read-only file would stall every move
        self._failing.add(path)
        disk.retry_while_busy(lambda: draft.replace(path), patient)
        self._failing.remove(path)

    def remove(self, path: Path) -> None:
        """With its good copy. Raises OSError."""
        self._check_is_free(path)
        self._good_place(path).unlink(missing_ok=True)
        disk.retry_while_busy(lambda: path.unlink(missing_ok=True))

    def keep_good_copy(self, path: Path, data: bytes) -> None:
        """It does not wait for the disk: if the power fails now, the file itself is whole."""
        place = self._good_place(path)
        with suppress(OSError):
            if not (place.exists() and read_bytes(place) == data):
                self.write(place, data, durable=False)

    def attempt(self, save: Callable[[], object]) -> bool:
        """True if it worked."""
        try:
            save()
        except OSError as error:
            path = shown(self.folder)
            if self._say_once(
                Phrase("Pie Face cannot save in {path}. You can still play.", path=path)
            ):
                _log.warning("cannot save: %s", error)
            return False
        return True

    def _fall_back(self, path: Path, parse: Parser[Content], cause: Exception) -> Content | None:
        good, content = self._good_copy(path, parse)
        if kept := self._keep_aside(path, good, cause):
            self.notices.append(_set_aside(path.name, kept, cause))
            if good:
                self.notices.append(Phrase("The last good copy of {name} is used.", name=path.name))
                self.save(path, good)
            else:
                self.attempt(lambda: self.remove(path))
        return content

    def _good_copy(self, path: Path, parse: Parser[Content]) -> tuple[bytes | None, Content | None]:
        with suppress(Exception):  # it may be missing, or trip the same bug
            data = read_bytes(self._good_place(path))
            return data, parse(data, refuse)
        return None, None

    def _good_place(self, path: Path) -> Path:
        return self.folder / GOOD_COPIES / path.name

    def _keep_aside(self, path: Path, good: bytes | None, cause: Exception) -> Path | None:
        """A copy, so that a kill just now finds the file again, and not an empty place."""
        names = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        try:
            with disk.drafted(kept, b"", durable=False) as draft:
                shutil.copyfile(path, draft)
                self.replace(kept, draft)
        except OSError as error:
            _log.warning("cannot keep %s: %s", path, error)
            self._leave_alone(path, good, cause)
            return None
        return kept

    def _leave_alone(self, path: Path, good: bytes | None, cause: Exception) -> None:
        self._left_alone[path] = good
        words = Phrase(
            "The file {path} cannot be used ({cause}). It is left as it is.",
            path=shown(path),
            cause=cause,
        )
        self._say_once(words)

    def _check_is_free(self, path: Path) -> None:
        """A file that was left alone is, once it proves to hold no more than its good copy."""
        if path in self._left_alone:
            if path.exists() and read_bytes(path) != self._left_alone[path]:
                raise FileExistsError(f"{path} is in the way")
            del self._left_alone[path]

    def _say_once(self, notice: Phrase) -> bool:
        if notice in self._said:
            return False
        self._said.add(notice)
        self.notices.append(notice)
        return True


def _mended(name: str, kept: Path, cause: Exception) -> Phrase:
    return Phrase(
        "Part of {name} is left out ({cause}). The whole file is kept as {path}.",
        name=name,
        cause=cause,
        path=shown(kept),
    )


def _set_aside(name: str, kept: Path, cause: Exception) -> Phrase:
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


def shown(path: Path) -> str:
    """As text that can be drawn, whatever bytes its name has."""
    return str(path).encode(errors="replace").decode()
