"""The small parts of the cards on which the team chooses a treat."""

from tools.art.drawing import Drawing
from tools.art.kit.sketch import GOLD, INK, Sketch
from tools.art.shapes import ellipse


def drawings() -> dict[str, Drawing]:
    bulb = Sketch().flat(ellipse(0, 0, 13), INK).flat(ellipse(0, 0, 10), "#ffffff")
    return {"bulb": bulb, "demo_dot": Drawing().flat(ellipse(0, 0, 4.5), GOLD.body)}
