"""What stays after play: replays, histories and pictures. Each is stored exactly once."""

import errno
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from game.engine.highlights import Highlight
from game.engine.match import Record
from game.engine.phrase import Phrase
from game.engine.record import dump_record, parse_record
from game.storage import disk
from game.storage.files import Files, shown
from game.storage.hall import Hall, Result, dump_hall, parse_hall
from game.storage.ids import match_id
from game.storage.listing import newest_first
from game.storage.people_file import PeopleFile


class Archive:
    def __init__(self, files: Files, people: PeopleFile) -> None:
        self.replays_folder = files.folder / "replays"
        self.pictures_folder = files.folder / "pictures"
        self._files, self._people = files, people
        self._hall = files.folder / "hall.json"
        self._owed: dict[str, Callable[[], bool]] = {}  # by id; each is True once it has worked
        self._only_in_memory: set[str] = set()

    @property
    def is_safe(self) -> bool:
        """False while a finished match is in no file but its save, which must then stay."""
        return not self._only_in_memory

    def add_match(self, record: Record, results: Iterable[Result]) -> None:
        """Adding it again, in any copy of the game, changes nothing."""
        self._owe(match_id(record.setup), partial(self._store_match, record, tuple(results)))

    def add_portrait(self, cup_id: str, png: bytes, then: Callable[[], None]) -> None:
        """`then` is called once it is stored, which may be much later."""

        def store() -> bool:
            stored = self._store_once(self.pictures_folder, f"{cup_id}_portrait.png", png)
            if stored:
                then()
            return stored

        self._owe(cup_id, store)

    def add_gif(self, highlight: Highlight, gif: bytes) -> bool:
        setup, star, folder = highlight.record.setup, highlight.star, self.pictures_folder
        tag = f"{match_id(setup)}-{highlight.moment.step}"
        ending = f"{tag}_{setup.mode}_{_letters_of(star.name) or star.kid}.gif"
        try:
            self._write_once(folder, ending, gif)
        except OSError as error:
            self._files.notices.append(_why_no_gif(error, shown(folder)))
            return False
        self._files.notices.append(Phrase("The GIF is saved in {path}", path=shown(folder)))
        return True

    def add_replay(self, record: Record, tag: str) -> bool:
        mode = re.sub("[^a-z0-9]", "", record.setup.mode)[:20]
        return self._store_once(self.replays_folder, f"{tag}_{mode}.json", dump_record(record))

    def catch_up(self) -> None:
        self._owed = {key: store for key, store in self._owed.items() if not store()}

    def unfiled(self, check: Callable[[Record], object]) -> list[Record]:
        """Finished matches that an earlier launch could not add."""

        def parse(data: bytes) -> Record:
            record = parse_record(data)
            check(record)
            return record

        with suppress(OSError):
            paths = sorted(self._files.folder.glob(f"unfiled-{'?' * 16}.json"))
            return [record for path in paths if (record := self._files.load(path, parse))]
        return []

    def replays(self) -> list[Path]:
        """Newest first."""
        return newest_first(self.replays_folder, [".json"])

    def pictures(self) -> list[Path]:
        """Newest first."""
        return newest_first(self.pictures_folder, [".png", ".gif"])

    def forget_name(self, name: str) -> None:
        self._owe(f"forget {name}", partial(self._change_hall, lambda hall: hall.without(name)))

    def load_hall(self) -> Hall:
        return self._files.load(self._hall, parse_hall) or Hall()

    def _owe(self, key: str, store: Callable[[], bool]) -> None:
        self._owed.pop(key, None)
        if not store():
            self._owed[key] = store

    def _store_match(self, record: Record, results: tuple[Result, ...]) -> bool:
        key, files = match_id(record.setup), self._files
        unfiled = files.folder / f"unfiled-{key}.json"
        watchable = self.add_replay(record, key)
        # The people first: until they have a file, they are founded on the hall as it was.
        counted = all(result.player.bot for result in results) or (
            files.attempt(
                lambda: self._people.write_now(lambda household: household.after(key, results))
            )
            and self._change_hall(lambda hall: hall.after(key, results))
        )
        if watchable and counted:
            with suppress(OSError):
                unfiled.unlink()
        elif not os.path.lexists(unfiled) and not files.attempt(
            lambda: files.write(unfiled, dump_record(record))
        ):
            self._only_in_memory.add(key)
            return False
        self._only_in_memory.discard(key)
        return watchable and counted

    def _change_hall(self, change: Callable[[Hall], Hall]) -> bool:
        def write() -> None:
            with disk.locked(self._files.folder / ".hall.lock"):
                before = self.load_hall()
                if (after := change(before)) != before:
                    self._files.write(self._hall, dump_hall(after))

        return self._files.attempt(write)

    def _store_once(self, folder: Path, ending: str, data: bytes) -> bool:
        return self._files.attempt(partial(self._write_once, folder, ending, data))

    def _write_once(self, folder: Path, ending: str, data: bytes) -> None:
        with disk.locked(self._files.folder / f".{folder.name}.lock"):
            if not any(folder.glob(f"[!.]*_{ending}")):
                self._files.write(folder / f"{datetime.now():%Y-%m-%d_%H%M%S}_{ending}", data)


def _letters_of(name: str) -> str:
    """Without anything that a path or a pattern would read, or that this system cannot store."""
    encoding = sys.getfilesystemencoding()
    storable = name.encode(encoding, "ignore").decode(encoding)
    return "-".join(re.findall(r"\w+", storable))


def _why_no_gif(error: OSError, path: str) -> Phrase:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Phrase("The GIF is not saved, as the disk is full. Make room in {path}", path=path)
    return Phrase("The GIF cannot be saved in {path}", path=path)
