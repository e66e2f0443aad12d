"""How the interpreter and the allocator are set up for steady frames and level memory."""

import ctypes
import gc
import sys
from concurrent.futures import Future, ThreadPoolExecutor  # noqa: TID251

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_WORKER = ThreadPoolExecutor(1, "memory")
_READY_BYTES = 12_000_000
_RARELY = 1000  # lesser collections to a full one: a real-time match piles up views that it keeps


def before_imports() -> None:
    """Imports leave no garbage, so looking for it would only delay the first picture."""
    gc.disable()


def before_threads() -> None:
    sys.setswitchinterval(switch_interval(sys.platform))
    # With one heap, each thread can fill the holes that the others' pictures leave.
    _ask_allocator("mallopt", _M_ARENA_MAX, 1)
    # Freed memory is kept, as fresh pages make a picture ten times as slow to fill.
    _ask_allocator("mallopt", _M_TRIM_THRESHOLD, 2**30)
    _ask_allocator("mallopt", _M_MMAP_THRESHOLD, 2**25)


def switch_interval(platform: str) -> float:
    """Seconds for which a background thread can keep the frame waiting; usually 0.005.

    Windows waits in whole milliseconds, and would spin for less than one.
    """
    return 0.001 if platform == "win32" else 0.0005


def after_loading() -> None:
    """Or a full collection would walk through all that code in mid-match."""
    gc.freeze()
    gc.enable()


def collect_garbage() -> None:
    """It takes milliseconds, so it is done between screens, and hardly ever unasked."""
    gc.set_threshold(*gc.get_threshold()[:2], _RARELY)
    gc.collect()


def give_back_memory() -> None:
    """It takes about a millisecond. The GNU allocator would keep some 70 MB of holes."""
    _ask_allocator("malloc_trim", 0)


def keep_memory_ready() -> Future[None]:
    """Another thread takes the next fresh pages, so that a frame that makes a picture need not."""
    return _WORKER.submit(_use_and_free, _READY_BYTES)


def _use_and_free(size: int) -> None:
    if sys.platform == "linux":
        library = ctypes.CDLL(None)
        library.malloc.restype = ctypes.c_void_p
        if block := ctypes.c_void_p(library.malloc(size)):
            ctypes.memset(block, 1, size)  # filling a bytearray would stop the other threads
            library.free(block)


def _ask_allocator(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
