"""Has the memory of a picture go back to the system once the picture is gone."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 2**18


def keep_pictures_out_of_the_heap() -> None:
    """Linux's allocator would soon put them there, and an evening leaves 100 MB of holes."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
