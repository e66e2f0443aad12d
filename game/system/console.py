"""Standard output and error, which may be missing, closed, full or unable to show a name."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

INTERRUPTED = 130  # the exit code after Ctrl+C


def say(text: str) -> None:
    """Raises OSError if the output cannot be written. A reader that has left is no error."""
    with suppress(BrokenPipeError):
        _write(sys.stdout, text)


def complain(text: str) -> None:
    """Always one line, whatever a file or its name holds."""
    with suppress(OSError):
        _write(sys.stderr, "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text))


def was_double_clicked() -> bool:
    """Then nobody sees standard error."""
    return len(sys.argv) == 1 and not (sys.stderr and sys.stderr.isatty())


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # a windowed Windows build
        return
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
    except OSError:
        # Python flushes again at exit, and would print a traceback for what is left over.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
