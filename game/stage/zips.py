"""Reads a zip where it lies, as if it were a folder: party.zip/art/wall.png.

Nothing is unpacked onto the disk, so no name in a zip can lead to a write anywhere.
"""

import posixpath
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.limits import MEGABYTE, StageError
from game.stage.spelling import same_name

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800  # among an entry's flags
# Windows names a zip's files in its country's code page, and does not say which. The map does.
_USUAL_CODE_PAGE = "cp850"
_CODE_PAGES = [f"cp{n}" for n in (720, 737, 775, 852, 857, 862, 866, 874, 932, 936, 949, 950, 1258)]


def is_zip(path: Path) -> bool:
    with suppress(OSError):
        return path.suffix.lower() == ".zip" and path.is_file()
    return False


def zip_around(file: Path) -> Path | None:
    return next(filter(is_zip, file.parents), None)


def files_in(archive: Path) -> list[Path]:
    with _opened(archive) as opened:
        files = {archive / _name(entry) for entry in opened.infolist() if not entry.is_dir()}
    return [
        file
        for file in files
        if file.is_relative_to(archive) and ".." not in file.parts[len(archive.parts) :]
    ]


def read_from(archive: Path, file: Path, most: int) -> bytes:
    """At most `most` bytes, however far the entry would swell."""
    wanted = file.relative_to(archive).as_posix()
    with _opened(archive) as opened:
        entries = {_name(entry): entry for entry in opened.infolist()}
        alike = (entry for name, entry in entries.items() if _is_called(entry, name, wanted))
        entry = entries.get(wanted) or next(alike, None)
        if entry is None:
            raise StageError(
                Phrase("the file is not in the zip. Zip the map with all that it uses.")
            )
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise StageError(
                Phrase("the zip has a password, or unusual compression. Unpack it first.")
            )
        with opened.open(entry) as stream:
            return stream.read(most)


@contextmanager
def _opened(archive: Path) -> Iterator[ZipFile]:
    _check_amount(archive.stat().st_size, 0)
    try:
        with ZipFile(archive) as opened:
            entries = opened.infolist()
            _check_amount(sum(entry.file_size for entry in entries), len(entries))
            yield opened
    except StageError:
        raise
    except (
        BadZipFile,
        EOFError,
        NotImplementedError,
        OverflowError,
        ValueError,
        zlib.error,
    ) as error:
        raise StageError(Phrase("the zip is damaged. Make it or fetch it again.")) from error


def _check_amount(size: int, entries: int) -> None:
    if size > limits.ZIP_BYTES or entries > limits.ZIP_ENTRIES:
        raise StageError(
            Phrase(
                "the zip holds over {limit} MB or {files} files. "
                "Zip only the map and what it uses.",
                limit=limits.ZIP_BYTES // MEGABYTE,
                files=limits.ZIP_ENTRIES,
            )
        )


def _name(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode(_USUAL_CODE_PAGE)
            name = name.encode(_USUAL_CODE_PAGE).decode()  # macOS writes UTF-8 without saying so
    return _tidied(name)


def _tidied(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/")


def _is_called(entry: ZipInfo, name: str, wanted: str) -> bool:
    """Part by part, since the map's own folder is known only by the name that the zip gives it."""
    spellings = [name]
    if not entry.flag_bits & _NAMED_IN_UTF8:
        stored = entry.orig_filename.encode("cp437")  # whole: half a letter may be a backslash
        spellings += (_tidied(stored.decode(page, "replace")) for page in _CODE_PAGES)
    return any(
        spelling.count("/") == wanted.count("/")
        and all(
            same_name(part, spelt) or same_name(part, usual)
            for part, spelt, usual in zip(
                wanted.split("/"), spelling.split("/"), name.split("/"), strict=False
            )
        )
        for spelling in spellings
    )
