"""Sneak!: Granny, her parlour, and the flowerpots that creep about in it."""

from tools.art.kit.sketch import Sketch
from tools.art.sets.rush.granny import lady, parlour, props


def draw_all() -> None:
    parlour.parlour().save("rush/granny/set")
    for make in (*lady.PARTS, *props.PROPS, parlour.runner, parlour.gaze, parlour.edge_spotlight):
        make().save(f"rush/granny/{make.__name__}")
    Sketch().put(lady.head_sly(), (0, 12), 0.42).save("icon/rush/granny")
