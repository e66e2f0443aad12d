"""Times whole frames of the real game. docs/developers/speed.md explains the figures."""

import argparse
import sys
from pathlib import Path


def main() -> None:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)  # it is run as a file
    from game.storage.settings import RENDERERS
    from tools.speed.frames import bench
    from tools.speed.scenes import SCENES, USUAL

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"any of {', '.join(SCENES)}")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--renderer", choices=RENDERERS, default="cpu")
    parser.add_argument("--height", type=int, default=1080, help="of the window, in pixels")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.scenes if name not in SCENES]:
        parser.error(f"there is no scene called {unknown[0]}")
    if not 270 <= arguments.height <= 4320:
        parser.error("--height must be from 270 to 4320")
    scenes = {name: SCENES[name] for name in arguments.scenes or USUAL}
    results = bench(scenes, arguments.height, arguments.renderer)
    print(results.as_json() if arguments.json else results.as_table())


if __name__ == "__main__":
    main()
