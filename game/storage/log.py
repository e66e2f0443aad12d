"""The log: two files of bounded size, which never get in the way of play."""

import logging
import platform
import sys
from contextlib import suppress
from pathlib import Path

from game import __version__

LOG_NAME = "pie-face.log"
OLD_LOG_NAME = "pie-face.old.log"
MAX_LOG_BYTES = 256 * 1024
MAX_ENTRY_BYTES = 16 * 1024


class _Log(logging.Handler):
    """Opens the file for each entry: Windows cannot rotate one that is open."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / LOG_NAME
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        # The end of a long entry is kept, because a traceback names its error last.
        entry = f"{self.format(record)}\n".encode(errors="backslashreplace")[-MAX_ENTRY_BYTES:]
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size + len(entry) > MAX_LOG_BYTES:
                self._path.replace(self._path.with_name(OLD_LOG_NAME))
            with self._path.open("ab") as file:
                file.write(entry)


def start_log(folder: Path) -> None:
    """Sends everything logged, warnings included, to the folder instead of standard error."""
    root = logging.getLogger()
    root.handlers = [handler for handler in root.handlers if not isinstance(handler, _Log)]
    root.addHandler(_Log(folder))
    root.setLevel(logging.INFO)
    logging.captureWarnings(True)
    logging.getLogger(__name__).info(
        "Pie Face %s, Python %s, %s", __version__, platform.python_version(), sys.platform
    )
