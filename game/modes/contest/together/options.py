"""The choices that make a Contest into Beat the Sock."""

from enum import StrEnum

from game.engine.options import Holder, Option
from game.engine.setup import Chosen, Player
from game.system.language import translatable


class Track(StrEnum):
    NONE = "none"  # the ordinary Contest
    LONG = "long"
    MEDIUM = "medium"
    SHORT = "short"


class _TrackOption(Option[str]):
    """One question sets both the length and `together`, which alone means the medium track."""

    def of(self, holder: Chosen | Player) -> str:
        if not TOGETHER.of(holder):
            return Track.NONE.value
        stored = super().of(holder)
        return Track.MEDIUM.value if stored == Track.NONE else stored

    def set(self, holder: Holder, value: str) -> Holder:
        return TOGETHER.set(super().set(holder, value), value != Track.NONE)


TOGETHER: Option[bool] = Option("together", in_cup=False)  # a Cup draws it as a game of its own
TRACK = _TrackOption(
    "track",
    "track_medium",
    translatable("Beat the Sock"),
    {
        Track.NONE.value: translatable("Each for themselves"),
        Track.LONG.value: translatable("Together: long track"),
        Track.MEDIUM.value: translatable("Together: medium track"),
        Track.SHORT.value: translatable("Together: short track"),
    },
    default=Track.NONE.value,
    in_cup=False,
    cards={
        Track.NONE.value: "race_to_eat",
        Track.LONG.value: "track_long",
        Track.MEDIUM.value: "track_medium",
        Track.SHORT.value: "track_short",
    },
)
