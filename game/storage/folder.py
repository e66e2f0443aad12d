"""The user folder. Disk trouble never raises: it becomes a notice, and the game goes on."""

import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.engine.cup import Cup
from game.engine.document import FormatError, NewerFormatError, read_bytes
from game.engine.match import Record
from game.engine.record import RecordWriter, Saved, dump_record, load_record, parse_saved
from game.engine.rules import RuleError
from game.engine.setup import Setup
from game.storage import disk
from game.storage.hall import Hall, Result, dump_hall, parse_hall
from game.storage.log import LOG_NAME
from game.storage.settings import Settings, dump_settings, parse_settings
from game.system.language import _, later

__all__ = ["Saved", "Storage", "user_folder"]

Content = TypeVar("Content")

_CANNOT_SAVE = later("Pie Face cannot save in {path}. You can still play.")
_DAMAGED = later("The file {name} could not be read. It is kept as {path}.")
_NEWER = later("The file {name} is from a newer Pie Face. It is kept as {path}.")
_LEFT_ALONE = later("The file {path} could not be read. It is left as it is.")

_log = logging.getLogger(__name__)


def user_folder() -> Path:
    if chosen := os.environ.get("PIE_FACE_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's can raise)
    from platformdirs import user_data_path

    return user_data_path("PieFace", appauthor=False)


class Storage:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_folder()
        self.stages = self.folder / "stages"
        self.log_file = self.folder / LOG_NAME
        self._settings = self.folder / "settings.json"
        self._autosave = self.folder / "autosave.json"
        self._hall = self.folder / "hall.json"
        self._replays = self.folder / "replays"
        self._pictures = self.folder / "pictures"
        self._writer = RecordWriter()
        self._flusher = disk.Flusher(self._autosave)
        self._playing: Setup | None = None
        self._known: dict[Path, bytes] = {}  # each file as this copy last read or wrote it
        self._stuck: set[Path] = set()  # bad files that could not be moved, so must not be replaced
        self._failing: set[Path] = set()
        self._said: set[tuple[str, Path]] = set()
        self._untranslated: list[tuple[str, str, Path]] = []
        self._notices: list[str] = []
        with suppress(OSError):
            self.stages.mkdir(parents=True, exist_ok=True)
        for place in (self.folder, self._replays, self._pictures):
            disk.sweep_drafts(place)

    @property
    def notices(self) -> list[str]:
        """Messages to show and then clear. Translated here, as the language is a setting itself."""
        for text, name, path in self._untranslated:
            shown = str(path).encode(errors="replace").decode()
            self._notices.append(_(text).format(name=name, path=shown))
        self._untranslated.clear()
        return self._notices

    def load_settings(self) -> Settings:
        return self._load(self._settings, parse_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        data = dump_settings(settings)
        if self._changed_elsewhere(self._settings):
            self._load(self._settings, parse_settings)
        with self._saving():
            self._replace(self._settings, data)

    def load_autosave(
        self,
        check: Callable[[Record], object],
        check_cup: Callable[[Cup], object] = lambda cup: None,
    ) -> Saved | None:
        """The checks raise RuleError for what cannot be played, which is then kept aside too."""

        def parse(data: bytes) -> Saved:
            saved = parse_saved(data)
            for record in (saved.record, *(saved.cup.records if saved.cup else ())):
                check(record)
            if saved.cup:
                check_cup(saved.cup)
            return saved

        return self._load(self._autosave, parse)

    def autosave(self, record: Record, cup: Cup | None = None) -> None:
        if record.setup != self._playing:
            self._playing = record.setup
            if self._changed_elsewhere(self._autosave):
                self._load(self._autosave, parse_saved)
        with self._saving():
            self._replace(self._autosave, self._writer.dump(record, cup), durable=False)
            self._flusher.changed()

    def clear_autosave(self) -> None:
        """Leaves alone a match that another copy of the game has saved since."""
        self._playing = None
        if self._autosave in self._known and not self._changed_elsewhere(self._autosave):
            with self._saving():
                disk.patiently(lambda: self._autosave.unlink(missing_ok=True))

    def keep_replay(self, record: Record) -> Path | None:
        mode = re.sub("[^a-z0-9]", "", record.setup.mode)[:20]
        return self._keep(self._replays, f"{mode}.json", dump_record(record))

    def replays(self) -> list[Path]:
        """Newest first."""
        found = []
        with suppress(OSError):
            for path in self._replays.iterdir():
                with suppress(OSError):
                    if path.suffix.lower() == ".json" and path.name[0] != "." and path.is_file():
                        found.append((path.stat().st_mtime_ns, path))
        return [path for _time, path in sorted(found, reverse=True)]

    def load_replay(self, path: Path) -> Record:
        """Raises FormatError, a ValueError. The moves are yet to be checked by the rules."""
        return load_record(path)

    def keep_picture(self, png: bytes) -> Path | None:
        return self._keep(self._pictures, "portrait.png", png)

    def load_hall(self) -> Hall:
        return self._load(self._hall, parse_hall) or Hall()

    def add_to_hall(self, results: Iterable[Result]) -> None:
        with self._saving(), disk.locked(self.folder / ".hall.lock"):
            before = self.load_hall()
            after = before.after(results)
            if after != before:
                self._replace(self._hall, dump_hall(after))

    def _load(self, path: Path, parse: Callable[[bytes], Content]) -> Content | None:
        """A file that cannot be used is moved out of the way of the next save."""
        self._known.pop(path, None)
        self._stuck.discard(path)
        try:
            data = disk.patiently(lambda: read_bytes(path))
            content = parse(data)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except Exception as error:  # a save that trips a bug must not stop every later launch
            unforeseen = not isinstance(error, OSError | FormatError | RuleError)
            _log.warning("cannot use %s: %s", path, error, exc_info=unforeseen)
            self._keep_aside(path, _NEWER if isinstance(error, NewerFormatError) else _DAMAGED)
            return None
        self._known[path] = data
        return content

    def _keep_aside(self, path: Path, notice: str) -> None:
        try:
            with disk.locked(self.folder / ".kept.lock"):
                names = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
                kept = next(name for name in names if not os.path.lexists(name))
                disk.patiently(lambda: path.rename(kept))
        except OSError as error:
            if os.path.lexists(path):  # or else another copy was quicker
                _log.warning("cannot move %s: %s", path, error)
                self._stuck.add(path)
                self._say_once(_LEFT_ALONE, path)
        else:
            self._untranslated.append((notice, path.name, kept))

    def _changed_elsewhere(self, path: Path) -> bool:
        try:
            return disk.patiently(lambda: read_bytes(path)) != self._known.get(path)
        except OSError:
            return True

    def _replace(self, path: Path, data: bytes, durable: bool = True) -> None:
        if path in self._stuck:
            raise FileExistsError(f"{path} is in the way")
        patient = path not in self._failing  # waiting for a read-only file would stall every move
        self._failing.add(path)
        disk.write_atomically(path, data, durable, patient)
        self._failing.remove(path)
        self._known[path] = data

    def _keep(self, folder: Path, ending: str, data: bytes) -> Path | None:
        # The random part keeps two copies, or a clock that was set back, from reusing a name.
        path = folder / f"{datetime.now():%Y-%m-%d_%H%M%S_%f}_{os.urandom(3).hex()}_{ending}"
        with self._saving():
            disk.write_atomically(path, data)
            return path
        return None

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if self._say_once(_CANNOT_SAVE, self.folder):
                _log.warning("cannot save: %s", error)

    def _say_once(self, notice: str, path: Path) -> bool:
        if (notice, path) in self._said:
            return False
        self._said.add((notice, path))
        self._untranslated.append((notice, path.name, path))
        return True
