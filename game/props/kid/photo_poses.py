"""Which poses of a photo head stand for the features of a drawn one."""

from collections.abc import Container, Iterator

from game.props.kid.expressions import MIRRORED, SHUT_EYES
from game.props.kid.face import Features

SIDES = "left", "right"

_MOUTHS = {
    **dict.fromkeys(("grin", "smile"), "smile"),
    **dict.fromkeys(("yuck", "raspberry"), "tongue"),
    "wide": "laugh",
    "sheepish": "smirk",
    "phew": "pucker",
}
_THROUGH_CREAM = {"wide": "peep_wide", **dict.fromkeys(SHUT_EYES, "peep_shut")}
_LOOKS_ASIDE = 0.4
_SLANTED, _LIFTED = 12, 10


def is_googly(features: Features, poses: Container[str]) -> bool:
    """For dread, just before the pie, and to cross them; or if its own cannot pierce cream."""
    if features.creamy:
        return "left/peep" not in poses
    return features.eyes == ("wide", "wide") and (features.mouth == "gasp" or bool(features.squint))


def skin_poses(features: Features) -> Iterator[str]:
    """The mouth and the brows. A wide eye brings its own brow."""
    yield f"mouth/{_MOUTHS.get(features.mouth.removeprefix(MIRRORED), features.mouth)}"
    for side, eye, lift in zip(SIDES, features.eyes, features.brows, strict=True):
        if eye == "wide" and not features.creamy:
            continue
        if abs(features.slant) >= _SLANTED:
            yield f"{side}/brow_{'worried' if features.slant > 0 else 'cross'}"
        elif lift >= _LIFTED:
            yield f"{side}/brow_raised"


def eye_poses(features: Features) -> Iterator[str]:
    across = features.gaze[0]
    for side, eye in zip(SIDES, features.eyes, strict=True):
        own = eye in (*SHUT_EYES, "wide")
        if features.creamy:
            yield f"{side}/{_THROUGH_CREAM.get(eye, 'peep')}"
        elif own:
            yield f"{side}/{eye}"
        if not own and abs(across) >= _LOOKS_ASIDE:
            yield f"{side}/look_{SIDES[across > 0]}"
