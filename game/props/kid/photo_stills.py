"""A photo head in each of its expressions, for `photo --heads`."""

import random
from collections.abc import Sequence
from pathlib import Path

from game.photos.acting import parts_of, put_together
from game.photos.head import Head
from game.photos.reading import as_png
from game.props.kid import photo_poses
from game.props.kid.characters import CAST
from game.props.kid.expressions import EXPRESSIONS, Feeling
from game.props.kid.face import Face, Features


def save_stills(heads: Sequence[Head], folder: Path) -> None:
    """Such as 1-laugh.png. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, head in enumerate(heads, 1):
        parts = {part.name: part for part in parts_of(head.whole, head.points)}
        for name, features in _expressions().items():
            poses = *photo_poses.skin_poses(features), *photo_poses.eye_poses(features)
            (folder / f"{number}-{name}.png").write_bytes(as_png(put_together(parts, poses)))


def _expressions() -> dict[str, Features]:
    felt = {
        feeling.value: Face(CAST["billy"], random.Random(0), expression).features()
        for feeling, expression in EXPRESSIONS.items()
    }
    happy = felt[Feeling.HAPPY]._replace(mouth="smile")
    return felt | {
        Feeling.HAPPY.value: happy,
        "blink": happy._replace(eyes=("closed", "closed")),
        "look_left": happy._replace(gaze=(-1, 0)),
        "look_right": happy._replace(gaze=(1, 0)),
    }
