"""The way in. A plain launch skips the command line, and with it the rules of every game."""

import os
import sys

from game.system import GPU_CHECK_VARIABLE, PHOTO_VARIABLE, tuning


def main() -> int:
    if sys.argv[1:]:
        from game import cli

        return cli.main()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    tuning.before_imports()
    if GPU_CHECK_VARIABLE in os.environ:
        from game.graphics import gpu_check

        return gpu_check.main()
    if PHOTO_VARIABLE in os.environ:
        from game.photos import answering

        return answering.main()
    from game.launch import open_game

    return open_game(speed=1)


if __name__ == "__main__":
    sys.exit(main())
