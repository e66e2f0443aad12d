"""One place for something unfinished: autosave.json for a match, cup.json for a Cup."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.engine.record import RecordWriter, Saved, parse_saved
from game.engine.schema import Report
from game.storage import disk
from game.storage.files import Files
from game.storage.saver import Saver

MATCH_FILE, CUP_FILE = "autosave.json", "cup.json"


class SaveSlot:
    def __init__(self, files: Files, name: str, may_change: Callable[[], bool]) -> None:
        self.path = files.folder / name
        self._files, self._may_change = files, may_change
        self._writer = RecordWriter()
        self._saver = Saver(self._catch_up, when_quiet=self._flush)
        self._guard = threading.RLock()
        # Only the frame's thread sets `held`, so that handing a save over needs no lock.
        self.held: Saved | None = None
        self._written: Saved | None = None
        self._unflushed: bytes | None = None
        self.is_behind = False  # the disk has refused what is held

    def load(self, check: Callable[[Saved], object]) -> Saved | None:
        """`check` raises a ValueError for what cannot be played. A save that waits comes last."""

        def parse(data: bytes, _report: Report) -> Saved:
            check(saved := parse_saved(data))
            return saved

        with self._guard:
            while self.held is self._written is None:
                self.held = self._written = self._files.load(self.path, parse)
                if self.held or not self._end_a_wait():
                    break
            return self.held

    def save(self, saved: Saved) -> None:
        """Once this returns, a kill loses nothing."""
        self.held = saved
        self._catch_up()
        self._saver.wake()

    def save_soon(self, saved: Saved) -> None:
        """Leaves all the work to another thread."""
        self.held = saved
        self._saver.wake()

    def remove(self, finished_id: str) -> None:
        """Leaves alone whatever else has been saved since."""
        with self._guard:
            self._files.attempt(lambda: self._waiting_place(finished_id).unlink(missing_ok=True))
            if self.held and self.held.id == finished_id:
                self.held = None
                self._catch_up()

    def make_way(self) -> None:
        """What is there is not replaced by the next save, but waits until that one is over."""
        with self._guard, suppress(OSError):
            if self._written:
                self.path.replace(self._waiting_place(self._written.id))
                self.held = self._written = self._unflushed = None

    def retry(self) -> None:
        """Costs nothing, and waits for no other thread, unless something has failed."""
        if self.is_behind:
            self._catch_up()
            self._saver.wake()

    def close(self) -> None:
        self._catch_up()
        self._saver.finish()

    def _catch_up(self) -> None:
        with self._guard:
            held = self.held
            if held is not self._written and self._may_change():
                self._files.attempt(lambda: self._write(held))
            self.is_behind = held is not self._written

    def _write(self, saved: Saved | None) -> None:
        data = self._writer.dump(saved.record, saved.cup) if saved else None
        self._files.write(self.path, data, durable=False) if data else self._files.remove(self.path)
        self._written, self._unflushed = saved, data

    def _flush(self) -> None:
        """Sends a copy to the disk, and swaps it in: on Windows an open file cannot be replaced."""
        if (data := self._unflushed) is None or not self.path.exists():
            return
        with suppress(OSError), disk.drafted(self.path, data, durable=True) as draft, self._guard:
            if data is self._unflushed:
                self._files.replace(self.path, draft)
                self._files.keep_good_copy(self.path, data)
                self._unflushed = None

    def _end_a_wait(self) -> bool:
        with suppress(OSError):
            waiting = min(self.path.parent.glob(self._waiting_place("*").name), default=None)
            if waiting and not os.path.lexists(self.path):
                waiting.replace(self.path)
                return True
        return False

    def _waiting_place(self, saved_id: str) -> Path:
        return self.path.with_stem(f"{self.path.stem}.waiting-{saved_id}")
