"""Lists the files of a folder that players fill."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path


def newest_first(folder: Path, endings: Collection[str]) -> list[Path]:
    """Hidden files, and whatever cannot be looked at, are left out."""
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                path = Path(entry.path)
                if path.suffix.lower() in endings and path.name[0] != "." and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, path))
    return [path for _time, path in sorted(found, reverse=True)]
