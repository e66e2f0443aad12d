"""Has the memory of a picture go back to the system once the picture is gone."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 2**18


def keep_pictures_out_of_the_heap() -> None:
    """Linux's allocator would soon put them there, and an evening leaves 100 MB of holes."""
    _tell_allocator("mallopt", _M_MMAP_THRESHOLD, _LARGE_BYTES)


def give_back_holes() -> None:
    """Those that small pictures leave in the heap. It takes milliseconds."""
    _tell_allocator("malloc_trim", 0)


def _tell_allocator(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
