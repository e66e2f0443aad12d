"""A short movement that a piece makes when something meets it."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from game.kit.world import World

Pose = TypeVar("Pose")


class Jolts(Generic[Pose]):
    """It goes through a few poses, since each is a picture to make. The last is that of rest."""

    def __init__(self, world: World, seconds: float, poses: Sequence[Pose], calm: Pose) -> None:
        """With reduced motion, `calm` is held for as long."""
        self._world, self._seconds, self._poses, self._calm = world, seconds, poses, calm
        self._began: dict[Hashable, float] = {}

    def start(self, piece: Hashable) -> None:
        self._began[piece] = self._world.context.time

    def pose(self, piece: Hashable) -> Pose:
        began = self._began.get(piece)
        share = 1 if began is None else (self._world.context.time - began) / self._seconds
        if share >= 1:
            return self._poses[-1]
        return self._calm if self._world.calm else self._poses[int(share * len(self._poses))]
