"""What stickers bring for the whole family: another topping, another cream, another toy paint."""

from collections.abc import Mapping

from game.graphics.collage import Collage, Cutting, Style
from game.props.cream import Topping

TOPPING, CREAM, PAINT = KINDS = "topping", "cream", "paint"

_TOPPINGS = "heart", "star", "doughnut", "duck", "candle"
_VANILLA = (  # the colours in the drawings of cream
    *("#ffffff", "#fffaee", "#fffbf0", "#f5dab8", "#e1b991"),
    *("#d9ab80", "#cf9e75", "#c4916a", "#a56b48"),
)
_CREAM_TINTS = {  # all pale, so that eyes and sprinkles still show
    "strawberry": (255, 208, 232),
    "mint": (200, 255, 236),
    "lemon": (255, 248, 170),
    "blueberry": (208, 216, 255),
}
_TEAL = "#6fe6dc", "#1fbcc4", "#128ba6", "#0b526e"  # light, body, shadow and outline
_PAINTS = {
    "pink": ("#ffd3e5", "#ff86b8", "#dc5596", "#8a245a"),
    "green": ("#c4f59a", "#6cc948", "#3c9c42", "#1b5a34"),
    "purple": ("#c9a6ff", "#8f5fe8", "#673fbe", "#3a2080"),
    "night": ("#8a8cc4", "#4c4c88", "#353268", "#1e1a44"),
    "gold": ("#fff0a8", "#f2c038", "#cc8c1c", "#80480e"),
}
_BEGINNINGS = {CREAM: ("cream/", "kids/eyes/smooth_cream"), PAINT: ("toy/",)}
_SAMPLES = {
    TOPPING: [Topping.CHERRY.sprite],
    CREAM: ["cream/dollop"],
    PAINT: ["toy/mask", "toy/works", "toy/case"],
}


def style_of(decor: Mapping[str, str]) -> Style:
    """`decor` has a name by kind. One that this release does not know changes nothing."""
    topping = decor.get(TOPPING)
    return Style(
        ((Topping.CHERRY.sprite, f"topping/{topping}"),) if topping in _TOPPINGS else (),
        tuple(
            (beginning, old, new)
            for kind, beginnings in _BEGINNINGS.items()
            for old, new in _colours(kind, decor.get(kind, "")).items()
            for beginning in beginnings
        ),
    )


def sample(kind: str, name: str) -> str:
    """A sprite that shows it, whichever is in use. An empty name is the usual one."""
    drawings = [f"topping/{name}"] if kind == TOPPING and name else _SAMPLES[kind]
    return Collage(list(map(Cutting, drawings)), _colours(kind, name))


def _colours(kind: str, name: str) -> dict[str, str]:
    if kind == PAINT and name in _PAINTS:
        return dict(zip(_TEAL, _PAINTS[name], strict=True))
    if kind == CREAM and name in _CREAM_TINTS:
        return {colour: _tinted(colour, _CREAM_TINTS[name]) for colour in _VANILLA}
    return {}


def _tinted(colour: str, tint: tuple[int, int, int]) -> str:
    channels = zip(bytes.fromhex(colour[1:]), tint, strict=True)
    return "#" + bytes(level * share // 255 for level, share in channels).hex()
