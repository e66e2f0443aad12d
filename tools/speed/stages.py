"""What each stage adds to a frame, beside a plain picture: python -m tools.speed.stages."""

import time
from collections.abc import Callable
from statistics import median

from game.engine.setup import Setup
from game.stage import scenery
from game.stage.library import SHIPPED
from tools.canvases import surface_of
from tools.couch import Couch
from tools.speed.frames import launched, time_blits
from tools.speed.scenes import EIGHT

_FRAMES = 300


def _timed(action: Callable[[], object]) -> float:
    began = time.thread_time()
    action()
    return 1000 * (time.thread_time() - began)


def measure(couch: Couch, stage_id: str) -> str:
    """The two take turns between real frames, so that neither finds its pixels in the cache."""
    context = couch.start(Setup("cannon", 1, EIGHT, stage=stage_id)).context
    couch.until(lambda: context.time)
    stage, canvas = context.stage, couch.app.draw()
    plain = surface_of(canvas).copy()

    def draw_stage() -> None:
        stage.draw_back(canvas, context.time)
        stage.draw_front(canvas, context.time)

    staged, bare = [], []
    for _frame in range(_FRAMES):
        couch.frame()
        staged.append(_timed(draw_stage))
        couch.frame()
        bare.append(_timed(lambda: surface_of(canvas).blit(plain)))
    return (
        f"{stage_id:8} {median(staged):.2f} ms a frame, a plain picture {median(bare):.2f},"
        f" one blit {median(time_blits()):.2f};"
        f" painted in {_timed(lambda: scenery.build(stage.plan, 1)):.0f} ms"
    )


def main() -> None:
    with launched() as couch:
        couch.on_frame = couch.app.show
        for stage_id in SHIPPED:
            print(measure(couch, stage_id))


if __name__ == "__main__":
    main()
