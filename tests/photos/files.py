"""Files that behave as those on a family's computer can."""

import signal
import struct
import sys
from contextlib import contextmanager
from importlib.util import find_spec

import pytest
from PIL import ImageCms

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


def display_p3():
    """The profile of sRGB, which has the same curve, with the primaries of Display P3."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.51512, 0.24120, -0.00105),
        b"gXYZ": (0.29198, 0.69225, 0.04189),
        b"bXYZ": (0.15710, 0.06657, 0.78407),
    }
    for tag, xyz in primaries.items():
        (place,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, place + 8, *(round(part * 2**16) for part in xyz))
    return bytes(profile)
