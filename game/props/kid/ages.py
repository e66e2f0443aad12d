"""The proportions of each age. Places are in face space, on the right of the screen."""

from dataclasses import dataclass

from game.graphics.canvas import Point


@dataclass(frozen=True)
class Proportions:
    """Of a drawn head. Its defaults are those of the kids."""

    skull: tuple[float, float] = (1, 1)  # the stretch of the hair, too
    eye: tuple[float, float] = (82, -20)
    eye_stretch: tuple[float, float] = (1, 1)
    iris: float = 1
    brow: tuple[float, float] = (86, -96)
    brow_reach: float = 1  # of a lift
    mouth: tuple[float, float] = (0, 95)
    mouth_stretch: tuple[float, float] = (1, 1)

    @property
    def cream(self) -> float:
        """Its size. A narrow head gets less, so that its hair still shows."""
        return 1 if self.skull[0] == 1 else 0.9

    def fitted(self, x: float, y: float) -> Point:
        """The place on this face for something that a kid wears at (x, y)."""
        kid_x, kid_y = Proportions.eye
        near_the_eyes = abs(y - kid_y) < 60
        return x * self.eye[0] / kid_x, y + (self.eye[1] - kid_y) * near_the_eyes


@dataclass(frozen=True)
class Age:
    head: Proportions
    taller: float = 0  # than a kid, above the table
    shoulder: tuple[float, float] = (80, 222)
    tempo: float = 1.15
    smile: str = "grin"
    cheek: float = 0  # how far one brow is cocked


AGES = {
    "child": Age(Proportions()),
    "teen": Age(
        Proportions(
            (0.88, 0.95), (68, -30), (0.86, 0.72), 0.76, (72, -82), 0.8, (0, 98), (0.9, 0.9)
        ),
        taller=34,
        shoulder=(100, 252),
        tempo=0.9,
        smile="sheepish",
        cheek=12,
    ),
    "adult": Age(
        Proportions(
            (0.84, 0.96), (63, -40), (0.76, 0.66), 0.68, (66, -90), 0.7, (0, 98), (0.9, 0.8)
        ),
        taller=58,
        shoulder=(124, 274),
        tempo=0.9,
    ),
    "grandparent": Age(
        Proportions(
            (0.86, 0.94), (62, -40), (0.68, 0.58), 0.62, (68, -90), 0.7, (0, 102), (0.84, 0.72)
        ),
        taller=36,
        shoulder=(118, 256),
        tempo=0.7,
    ),
}
