"""Takes the names and looks of people who were removed out of the stored records."""

import os
from collections.abc import Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.document import FormatError, read_bytes
from game.engine.record import RecordWriter, parse_saved
from game.people.household import Household, without_name
from game.storage.archive import UNFILED
from game.storage.files import Files
from game.storage.shelf import Shelf
from game.system.threads import in_background

_WAIT_ON_CLOSING = 2  # seconds; the next launch does the rest


class NameEraser:
    """It works on another thread, as there can be thousands. `Household.removed` is its list."""

    def __init__(self, files: Files, household: Household, replays: Shelf) -> None:
        self._files, self._household, self._replays = files, household, replays
        self._job: Future[set[str]] | None = None

    def start(self) -> None:
        if not self._job and self._household.removed:
            self._job = in_background(partial(self._erase, dict(self._household.removed)))

    def collect(self, closing: bool = False) -> bool:
        """True if it has taken somebody off the list."""
        if not (self._job and wait([self._job], _WAIT_ON_CLOSING if closing else 0).done):
            return False
        erased, self._job = self._job.result(), None
        for person_id in erased:
            del self._household.removed[person_id]
        return bool(erased)

    def _erase(self, removed: Mapping[str, str]) -> set[str]:
        """Gives their ids, unless some file has to be tried again."""
        folder, erased = self._files.folder, set(removed)
        set_by = (*folder.glob(UNFILED), *folder.glob("*.waiting-*.json"))
        for path in (*set_by, *self._replays.newest_first()):
            try:
                _erase_in(self._files, path, removed)
            except (FileNotFoundError, FormatError):
                continue
            except OSError:
                erased = set()
        return erased


def _erase_in(files: Files, path: Path, removed: Mapping[str, str]) -> None:
    before, written = parse_saved(read_bytes(path)), path.stat()
    if (after := before.with_players(partial(without_name, removed))) != before:
        files.write(path, RecordWriter().dump(after.record, after.cup))
        with suppress(OSError):  # the list of replays shows this as the day of the match
            os.utime(path, ns=(written.st_atime_ns, written.st_mtime_ns))
