"""The Pie-Eating Contest: the tray, the slices and the sock."""

from tools.art.sets.pie import slices, stink, tray


def draw_all() -> None:
    for name, drawing in (slices.drawings() | tray.drawings() | stink.drawings()).items():
        # The tray builds its wedges from these, so they are not fetched as sprites.
        folder = "wedge" if name.startswith(("top_", "filling_")) else "pie"
        drawing.save(f"{folder}/{name}")
