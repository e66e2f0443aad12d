"""Takes the names and looks of people who were removed out of the stored records."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.document import FormatError, read_bytes
from game.engine.record import RecordWriter, parse_saved
from game.people.household import without_name
from game.storage.files import Files


def erase_names(files: Files, paths: Iterable[Path], removed: Mapping[str, str]) -> bool:
    """Slow, so for another thread. False if some file has to be tried again."""
    done = True
    for path in paths:
        try:
            _erase_in(files, path, removed)
        except (FileNotFoundError, FormatError):
            continue
        except OSError:
            done = False
    return done


def _erase_in(files: Files, path: Path, removed: Mapping[str, str]) -> None:
    before, written = parse_saved(read_bytes(path)), path.stat()
    if (after := before.with_players(partial(without_name, removed))) != before:
        files.write(path, RecordWriter().dump(after.record, after.cup))
        with suppress(OSError):  # the list of replays shows this as the day of the match
            os.utime(path, ns=(written.st_atime_ns, written.st_mtime_ns))
