"""How the interpreter is set up for steady frames."""

import gc
import sys

_RARELY = 1000  # lesser collections to a full one: a real-time match piles up views that it keeps


def before_imports() -> None:
    """Imports leave no garbage, so looking for it would only delay the first picture."""
    gc.disable()


def before_threads() -> None:
    sys.setswitchinterval(switch_interval(sys.platform))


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
