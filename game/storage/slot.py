"""One place for something unfinished: autosave.json for a match, cup.json for a Cup.

A save replaces only what this copy of the game has seen there. Anything else is renamed to wait,
and comes back once the place is free.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from game.engine.document import read_bytes
from game.engine.phrase import Phrase
from game.engine.record import RecordWriter, Saved, parse_saved
from game.storage import disk
from game.storage.files import Files
from game.storage.ids import save_id
from game.storage.worker import Worker

MATCH_FILE, CUP_FILE = "autosave.json", "cup.json"


@dataclass(frozen=True)
class _Stored:
    saved: Saved
    data: bytes


class SaveSlot:
    def __init__(self, files: Files, name: str, may_change: Callable[[], bool]) -> None:
        self._files, self._path = files, files.folder / name
        self._may_change = may_change
        self._writer = RecordWriter()
        self._worker = Worker(self._catch_up, when_quiet=self._flush)
        self._guard = threading.RLock()
        self._seen: _Stored | None = None  # as this copy last read or wrote it
        self._unflushed: _Stored | None = None
        # Only the frame's thread sets `_wanted`, so that handing a save over needs no lock.
        self._wanted: Saved | None = None
        self._written: Saved | None = None
        self._wanted_at = 0
        self._to_remove: set[str] = set()
        self._behind = False

    @property
    def changed_at(self) -> int:
        """In nanoseconds."""
        with suppress(OSError):
            return max(self._wanted_at, self._path.stat().st_mtime_ns)
        return self._wanted_at

    def load(self, check: Callable[[Saved], object]) -> Saved | None:
        """What is there at this moment, or what would be if the disk had taken it."""

        def parse(data: bytes) -> _Stored:
            stored = self._parse(data)
            check(stored.saved)
            return stored

        with self._guard:
            self._catch_up()
            if self._wanted is not self._written:
                return self._wanted
            while True:
                found = self._files.load(self._path, parse)
                if found and _file_for(found.saved) != self._path.name:
                    if not self._files.attempt(self._move_to_wait):
                        return found.saved
                elif found or not self._end_a_wait():
                    break
            self._seen = found
            return found.saved if found and save_id(found.saved) not in self._to_remove else None

    def save(self, saved: Saved) -> None:
        """Once this returns, a kill loses nothing."""
        self._want(saved)
        self._catch_up()
        self._worker.wake()

    def save_soon(self, saved: Saved) -> None:
        """Leaves all the work to another thread."""
        self._want(saved)
        self._worker.wake()

    def remove(self, finished_id: str) -> None:
        """Leaves alone whatever else has been saved since."""
        with self._guard:
            if self._wanted and save_id(self._wanted) == finished_id:
                self._wanted = self._written = None
            self._to_remove.add(finished_id)
            self._catch_up()

    def make_room(self) -> None:
        """What is there is not replaced by the next save, but waits."""
        with self._guard:
            self._catch_up()
            self._seen = None

    def retry(self) -> None:
        """Costs nothing, and waits for no other thread, unless something has failed."""
        if self._behind:
            self._catch_up()
            self._worker.wake()

    def close(self) -> None:
        self._catch_up()
        self._worker.finish()

    def _catch_up(self) -> None:
        """Does whatever is still to be done."""
        with self._guard:
            wanted = self._wanted
            if self._to_remove and self._may_change():
                self._files.attempt(self._remove_finished)
            if wanted and wanted is not self._written and self._may_change():
                self._files.attempt(lambda: self._write(wanted))
            self._behind = bool(self._to_remove) or wanted is not self._written

    def _want(self, saved: Saved) -> None:
        self._wanted, self._wanted_at = saved, time.time_ns()

    def _write(self, saved: Saved) -> None:
        stored = _Stored(saved, self._writer.dump(saved.record, saved.cup))
        with disk.drafted(self._path, stored.data, durable=False) as draft, self._locked():
            undisturbed = self._is_as_seen()
            if undisturbed or self._clear_the_way(saved):
                self._put(draft, self._wanted_at)
                self._seen = self._unflushed = stored
                if not undisturbed:  # another copy may have sent an earlier state of it to wait
                    self._waiting_place(saved).unlink(missing_ok=True)
        self._written = saved

    def _flush(self) -> None:
        """Sends a copy to the disk, and swaps it in: on Windows an open file cannot be replaced."""
        if (stored := self._unflushed) is None or not self._path.exists():
            return
        with (
            suppress(OSError),
            disk.drafted(self._path, stored.data, durable=True) as draft,
            self._guard,
            self._locked(),
        ):
            if stored is self._seen and self._is_as_seen():
                self._put(draft, self._path.stat().st_mtime_ns)
                self._unflushed = None

    def _put(self, draft: Path, played_at: int) -> None:
        with suppress(OSError):  # by this time the title knows what was played last
            os.utime(draft, ns=(played_at, played_at))
        self._files.replace(self._path, draft)

    def _clear_the_way(self, saved: Saved) -> bool:
        """False if another copy has got further with the same match or Cup."""
        found = self._files.load(self._path, self._parse)
        if found and save_id(found.saved) != save_id(saved):
            disk.rename(self._path, self._waiting_place(found.saved))
        elif found and _progress(found.saved) > _progress(saved):
            self._files.say_once(
                Phrase("Another window has got further in this game. That one is being saved.")
            )
            return False
        return True

    def _remove_finished(self) -> None:
        with self._locked():
            found = self._files.load(self._path, self._parse)
            done = [path for path in self._waiting() if _id_of(path) in self._to_remove]
            if found and save_id(found.saved) in self._to_remove:
                done.append(self._path)
            for path in done:
                disk.patiently(path.unlink)
        self._to_remove.clear()

    def _move_to_wait(self) -> None:
        with self._locked():
            if found := self._files.load(self._path, self._parse):
                disk.rename(self._path, self._waiting_place(found.saved))

    def _end_a_wait(self) -> bool:
        if waiting := self._waiting():
            with suppress(OSError), self._locked():
                if not os.path.lexists(self._path):
                    disk.rename(max(waiting, key=lambda path: path.stat().st_mtime), self._path)
                    return True
        return False

    def _waiting(self) -> list[Path]:
        with suppress(OSError):
            return list(self._files.folder.glob(f"{self._path.stem}.waiting-*.json"))
        return []

    def _waiting_place(self, saved: Saved) -> Path:
        place = self._files.folder / _file_for(saved)
        return place.with_stem(f"{place.stem}.waiting-{save_id(saved)}")

    def _parse(self, data: bytes) -> _Stored:
        if self._seen and self._seen.data == data:
            return self._seen  # its rounds have been played through already
        return _Stored(parse_saved(data), data)

    def _is_as_seen(self) -> bool:
        with suppress(OSError):
            return self._seen is not None and read_bytes(self._path) == self._seen.data
        return False

    def _locked(self) -> AbstractContextManager[None]:
        return disk.locked(self._files.folder / f".{self._path.stem}.lock")


def _file_for(saved: Saved) -> str:
    return CUP_FILE if saved.cup else MATCH_FILE


def _id_of(waiting: Path) -> str:
    return waiting.stem.rpartition("-")[2]


def _progress(saved: Saved) -> tuple[int, int]:
    return len(saved.cup.records) if saved.cup else 0, len(saved.record.moves)
