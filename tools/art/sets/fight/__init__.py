"""Food Fight's sprites, in screen units. Its arenas belong to the `stages` set."""

from tools.art.sets.fight import (
    aiming,
    birthday,
    bosses,
    custard,
    effects,
    icons,
    pieces,
    pies,
    socks,
    steering,
    stools,
    stunts,
    things,
    treats,
    vote,
)


def draw_all() -> None:
    for part in (custard, stools, stunts, aiming, steering, pieces, pies, treats, effects, things):
        for name, drawing in part.drawings().items():
            drawing.save(f"fight/{name}")
    for part in (socks, bosses, birthday, vote):
        for name, drawing in part.drawings().items():
            drawing.save(f"siege/{name}")
    things.floor().save("arena/floor")
    for make in icons.ICONS:
        make().save(f"icon/{make.__name__}")
    custard.safe_hands().save("icon/safe_hands")
    steering.dash().save("icon/dash")
    icons.emblem().save("game/fight")
