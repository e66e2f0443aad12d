"""Files that behave as those on a family's computer can."""

import signal
import sys
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

NEEDS_HEIC = pytest.mark.skipif(not find_spec("pi_heif"), reason="pi-heif ends at Python 3.14")


@contextmanager
def slow_to_open(path):
    """Meanwhile, opening it waits, as for a file in the cloud. Linux gives up after 45 seconds."""
    if sys.platform != "linux":
        pytest.skip("needs a lease on a file")
    import fcntl

    with path.open("r+b") as file:
        fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)  # which, unlike SIGIO, does no harm
        fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
        yield lambda: fcntl.fcntl(file, fcntl.F_GETLEASE) != fcntl.F_WRLCK  # somebody is waiting
