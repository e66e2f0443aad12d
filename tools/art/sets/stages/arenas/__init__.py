"""Food Fight's arenas. Each is symmetric about the floor's middle, so that no side is better."""

from tools.art.sets.stages.arenas import (
    belts,
    breakfast,
    cake,
    canteen,
    craters,
    jelly,
    mousehole,
    plain,
    raft,
    rooftop,
    suds,
)

ARENAS = tuple(
    one.arena
    for one in (
        suds,
        belts,
        cake,
        craters,
        canteen,
        jelly,
        breakfast,
        rooftop,
        mousehole,
        raft,
        plain,
    )
)
