"""What stays after play: replays, histories and pictures. Each is stored exactly once."""

import errno
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.engine.highlights import Highlight
from game.engine.match import Record
from game.engine.phrase import Phrase
from game.engine.record import dump_record, parse_record
from game.engine.schema import Report
from game.storage.files import Files, shown
from game.storage.shelf import Shelf

UNFILED = f"unfiled-{'?' * 16}.json"


class Archive:
    def __init__(self, files: Files, save_people: Callable[[], bool]) -> None:
        self.replays = Shelf(files, "replays", [".json"])
        self.pictures = Shelf(files, "pictures", [".png", ".gif"])
        self._files, self._save_people = files, save_people
        self._unstored: dict[str, Callable[[], bool]] = {}  # by id; each is True once it has worked
        self._only_in_memory: set[str] = set()
        self.owed_portraits: set[str] = set()

    @property
    def is_safe(self) -> bool:
        """False while a finished match is in no file but its save, which must then stay."""
        return not self._only_in_memory

    def add_match(self, record: Record) -> None:
        """Once the household has counted it. Adding it again changes nothing."""
        self._store_or_retry_later(record.setup.id, partial(self._store_match, record))

    def add_portrait(self, cup_id: str, png: bytes, then: Callable[[], None]) -> None:
        """`then` is called once it is stored, which may be much later."""

        def store() -> bool:
            write = partial(self.pictures.add, cup_id, "portrait.png", png)
            if not (self._save_people() and self._files.attempt(write)):
                return False
            self.owed_portraits.remove(cup_id)
            then()
            return True

        self.owed_portraits.add(cup_id)
        self._store_or_retry_later(cup_id, store)

    def add_gif(self, highlight: Highlight, gif: bytes) -> bool:
        """Any thread may call it. True if it worked; a notice says where, or why not."""
        star, folder = highlight.star, shown(self.pictures.folder)
        name = f"{highlight.record.setup.mode}_{_letters_of(star.name) or star.kid}.gif"
        try:
            self.pictures.add(gif_tag(highlight), name, gif)
        except OSError as error:
            self._files.notices.append(_why_no_gif(error, folder))
            return False
        self._files.notices.append(Phrase("The GIF is saved in {path}", path=folder))
        return True

    def add_replay(self, record: Record, tag: str) -> bool:
        mode = re.sub("[^a-z0-9]", "", record.setup.mode)[:20]
        return self._files.attempt(
            lambda: self.replays.add(tag, f"{mode}.json", dump_record(record))
        )

    def catch_up(self) -> None:
        self._unstored = {key: store for key, store in self._unstored.items() if not store()}

    def unfiled(self, check: Callable[[Record], object]) -> list[Record]:
        """Finished matches that an earlier launch could not add."""

        def parse(data: bytes, _report: Report) -> Record:
            check(record := parse_record(data))
            return record

        with suppress(OSError):
            paths = sorted(self._files.folder.glob(UNFILED))
            return [record for path in paths if (record := self._files.load(path, parse))]
        return []

    def _store_or_retry_later(self, key: str, store: Callable[[], bool]) -> None:
        self._unstored.pop(key, None)
        if not store():
            self._unstored[key] = store

    def _store_match(self, record: Record) -> bool:
        key, files = record.setup.id, self._files
        unfiled = files.folder / f"unfiled-{key}.json"
        is_filed = self.add_replay(record, key) & self._save_people()
        if is_filed:
            with suppress(OSError):
                files.remove(unfiled)
        elif not os.path.lexists(unfiled) and not files.attempt(
            lambda: files.write(unfiled, dump_record(record))
        ):
            self._only_in_memory.add(key)
            return False
        self._only_in_memory.discard(key)
        return is_filed


def gif_tag(highlight: Highlight) -> str:
    return f"{highlight.record.setup.id}-{highlight.moment.step}"


def _letters_of(name: str) -> str:
    """Without anything that a path or a pattern would read, or that this system cannot store."""
    encoding = sys.getfilesystemencoding()
    storable = name.encode(encoding, "ignore").decode(encoding)
    return "-".join(re.findall(r"\w+", storable))


def _why_no_gif(error: OSError, path: str) -> Phrase:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Phrase("The GIF is not saved, as the disk is full. Make room in {path}", path=path)
    return Phrase("The GIF cannot be saved in {path}", path=path)
