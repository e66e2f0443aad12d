"""Where a family's photos are likely to be, and the newest there. It opens none of them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from game.photos.kinds import ENDINGS

MOST_LISTED = 500

_MOST_ENTRIES = 200_000  # in each of the usual folders, with those inside it
_DEEPEST = 4  # folders down, as in Pictures/Camera Roll/2026/12 or Pictures/Phone/DCIM/100APPLE
# To the Mac these are one thing each, and looking inside some of them makes it ask for permission.
_PACKAGES = (".photoslibrary", ".photolibrary", ".aplibrary", ".app", "photo booth library")
_NOT_HERE_ON_WINDOWS = 0x1000 | 0x40000 | 0x400000  # OFFLINE, RECALL_ON_OPEN, RECALL_ON_DATA_ACCESS
_NOT_HERE_ON_MACOS = 0x40000000  # SF_DATALESS


@dataclass
class Found:
    """In one of the usual folders."""

    photos: dict[Path, int] = field(default_factory=dict)  # the newest, and when each was changed
    refused: bool = False  # the system would not show the folder
    in_cloud: bool = False  # some photos were left out, since opening one would download it


def usual_folders() -> list[Path]:
    import platformdirs

    folders = [
        platformdirs.user_pictures_path(),
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
    ]
    # A phone's camera roll arrives here, whether or not Pictures has been moved to OneDrive.
    drives = filter(None, map(os.environ.get, ("OneDrive", "OneDriveConsumer")))
    return list(dict.fromkeys([*folders, *(Path(drive, "Pictures") for drive in drives)]))


def search(folder: Path) -> Found:
    found = Found()
    try:
        for entry in islice(_entries(str(folder), _DEEPEST), _MOST_ENTRIES):
            _note(entry, found)
    except PermissionError:
        found.refused = True
    except OSError:
        pass  # not every computer has every folder
    found.photos = {path: found.photos[path] for path in newest([found])}
    return found


def newest(searches: Iterable[Found]) -> list[Path]:
    """Newest first."""
    photos = {path: changed for found in searches for path, changed in found.photos.items()}
    return sorted(photos, key=lambda path: (-photos[path], str(path)))[:MOST_LISTED]


def _note(entry: os.DirEntry[str], found: Found) -> None:
    with suppress(OSError):
        if entry.name.lower().endswith(ENDINGS) and entry.is_file():
            status = entry.stat()
            if _is_placeholder(status):
                found.in_cloud = True
            else:
                found.photos[Path(entry.path)] = status.st_mtime_ns


def _is_placeholder(status: os.stat_result) -> bool:
    on_windows = getattr(status, "st_file_attributes", 0) & _NOT_HERE_ON_WINDOWS
    return bool(on_windows or getattr(status, "st_flags", 0) & _NOT_HERE_ON_MACOS)


def _entries(folder: str, depth: int) -> Iterator[os.DirEntry[str]]:
    """Later years and months come first, so that a search that is cut short loses the oldest."""
    with os.scandir(folder) as listing:
        entries = [entry for entry in listing if not entry.name.startswith(".")]
    yield from entries
    inner = [entry for entry in entries if depth and entry.is_dir(follow_symlinks=False)]
    for entry in sorted(inner, key=_recency, reverse=True):
        if not entry.name.lower().endswith(_PACKAGES):
            with suppress(OSError):
                yield from _entries(entry.path, depth - 1)


def _recency(folder: os.DirEntry[str]) -> tuple[int, str]:
    """By the day, since folders that were copied together are told apart only by their names."""
    with suppress(OSError):
        return int(folder.stat().st_mtime) // (24 * 3600), folder.name
    return 0, folder.name
