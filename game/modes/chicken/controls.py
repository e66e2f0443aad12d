"""A press pulls out. Those who share a button go one by one."""

from collections.abc import Sequence

from game.kit.buttons.tap import KeptTap
from game.modes.chicken.rules import ChickenView
from game.modes.chicken.show import ChickenShow


class ChickenControls(KeptTap[ChickenShow]):
    def served(self, view: ChickenView, sharing: Sequence[int]) -> Sequence[int]:
        seat = view.next_to_leave(sharing)
        return () if seat is None else (seat,)
