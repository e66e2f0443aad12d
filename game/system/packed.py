"""The libraries that find faces. A single file holds them packed, as they would slow each start."""

import os
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

ARCHIVE = "search.zip"


def unpack_libraries() -> None:
    """Beside the rest of the single file, so that they go with it. Raises OSError."""
    if not hasattr(sys, "_MEIPASS") or not (path := Path(sys._MEIPASS, ARCHIVE)).exists():
        return
    with ZipFile(path) as archive:
        for name in archive.namelist():
            if not (library := path.parent / name).exists():
                _unpack(archive, name, library)


def _unpack(archive: ZipFile, name: str, library: Path) -> None:
    """Another photo's process may be doing the same, and must never load half a file."""
    library.parent.mkdir(parents=True, exist_ok=True)
    draft = library.with_name(f"{library.name}.{os.getpid()}")
    with archive.open(name) as packed, draft.open("wb") as file:
        shutil.copyfileobj(packed, file)
    try:
        draft.replace(library)
    except PermissionError:  # on Windows, once the other has loaded its own
        draft.unlink()
