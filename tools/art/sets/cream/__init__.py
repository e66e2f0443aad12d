"""Whipped cream in all its shapes, what goes on top of it, and the gentle sponge.

A splat is put together from billows and shells. Each comes with a `_rim`, and all the rims go
down first, so that the pieces merge inside one outline.
"""

from tools.art.drawing import Drawing
from tools.art.kit import toppings, whip
from tools.art.sets.cream import sponge
from tools.art.shapes import Shape


def draw_all() -> None:
    _save_toppings()
    _save_whip()
    sponge.draw_all()


def _save_toppings() -> None:
    toppings.cherry().save("topping/cherry")
    toppings.cherry().save("menu/cherry")  # the Cup's, which no other topping replaces
    toppings.strawberry().save("topping/strawberry")
    toppings.chocolate().save("topping/chocolate")
    toppings.sprinkle_ball().save("topping/sprinkles")
    for index in range(len(toppings.SPRINKLES)):
        toppings.sprinkle(index).save(f"cream/sprinkle_{index}")
    for index in range(2):
        toppings.pinch(index).save(f"cream/pinch_{index}")
    toppings.crumb().save("cream/crumb")
    for index, angle in enumerate((-60, -25, 25, 60)):
        toppings.crust_shard(angle).save(f"cream/crust_{index}")


def _save_whip() -> None:
    for heading in (0, 30, *range(150, 360, 30)):  # none points down, at the mouth
        _save_merging(f"shell_{heading}", *whip.shell(heading))
    for index, radius in enumerate((44, 56, 74)):
        _save_merging(f"billow_{index}", *whip.billow(radius, 50 * index))
    for index in range(3):
        whip.fold(index).save(f"cream/fold_{index}")
        whip.puff(index).save(f"cream/puff_{index}")
        whip.heap(index).save(f"cream/heap_{index}")
    whip.rosette(44, whip.VANILLA).save("cream/rosette")
    whip.rosette(36, whip.PINK).save("cream/rosette_pink")
    whip.rosette(30, whip.VANILLA).save("cream/rosette_small")
    whip.speck().save("cream/speck")
    whip.crown().save("cream/crown")
    whip.dollop().save("cream/dollop")


def _save_merging(name: str, shape: Shape, art: Drawing) -> None:
    art.save(f"cream/{name}")
    rim = Drawing()
    rim.fill(shape.moved(5, 11), whip.SHADOW, opacity=0.16)
    rim.fill(shape, whip.LINE, whip.LINE, 10)
    rim.save(f"cream/{name}_rim")
