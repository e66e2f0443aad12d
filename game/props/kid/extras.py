"""The sweat, tears and sparkles that come with a feeling."""

from collections.abc import Iterator

from game.graphics.motion import arc, ease_in
from game.props.kid.expressions import Expression
from game.props.kid.pose import Prop, gag, swell

_TEMPLES = (160.0, -96.0), (-166.0, -70.0)


def extras(expression: Expression, age: float) -> Iterator[Prop]:
    for index, (x, y) in enumerate(_TEMPLES[: expression.sweat]):
        run = (age / 1.6 + 0.45 * index) % 1
        yield gag("drop", x, y + 20 * run + 80 * ease_in(run), swell(run))
    if expression.tears:
        flight = age / 0.75 % 1
        for side in (-1, 1):
            x, y = side * (142 + 90 * flight), -4 - 34 * arc(flight) + 50 * flight
            yield gag("drop", x, y, 0.8 * swell(flight), -side * 70)
    if expression.sparkle:
        for index, (x, y) in enumerate(((-196, -104), (204, -60))):
            yield gag("sparkle", x, y, arc((age / 1.1 + index / 2) % 1))
