"""The drawings that cream is made of."""

from enum import IntEnum


class Topping(IntEnum):
    CHERRY = 0
    STRAWBERRY = 1
    CHOCOLATE = 2
    SPRINKLES = 3

    @property
    def sprite(self) -> str:
        return f"topping/{self.name.lower()}"


def _numbered(name: str, count: int) -> tuple[str, ...]:
    return tuple(f"cream/{name}_{index}" for index in range(count))


SHELLS = {heading: f"cream/shell_{heading}" for heading in (0, 30, *range(150, 360, 30))}
BILLOWS = _numbered("billow", 3)  # these four go from small to large
PUFFS = _numbered("puff", 3)
HEAPS = _numbered("heap", 3)
BUBBLES = _numbered("bubble", 3)
FOLDS = _numbered("fold", 3)
CRUSTS = _numbered("crust", 4)  # from leaning left to leaning right
SPRINKLES = _numbered("sprinkle", 6)
PINCHES = _numbered("pinch", 2)
ROSETTES = ROSETTE, PINK_ROSETTE, SMALL_ROSETTE = tuple(
    f"cream/rosette{kind}" for kind in ("", "_pink", "_small")
)
CROWN, CRUMB, SPECK = "cream/crown", "cream/crumb", "cream/speck"
DOLLOP, SPONGE = "cream/dollop", "cream/sponge"
SPONGE_SIZE = 1.25  # as it hits, beside a face of size 1


def rim(sprite: str) -> str:
    """The outline and shadow of a shell or a billow."""
    return f"{sprite}_rim"
