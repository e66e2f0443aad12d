"""Cream Cannon's sprites, in screen units; what a kid holds is in face space."""

from tools.art.sets.cannon import gun, things


def draw_all() -> None:
    for part in (gun, things):
        for name, drawing in part.drawings().items():
            drawing.save(f"cannon/{name}")
    things.emblem().save("game/cannon")
    for make in things.ICONS:
        make().save(f"icon/{make.__name__.removesuffix('_icon')}")
