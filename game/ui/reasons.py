"""Why a moment is worth seeing again, in a picture and a few words."""

from game.engine.moments import Moment, Reason
from game.system.language import _, translatable

_LOOKS = {
    Reason.SPLAT: ("splat", translatable("Pie face!")),
    Reason.UNLIKELY_SPLAT: ("splat", translatable("What bad luck!")),
    Reason.MANY_SPLATS: ("splat", translatable("{n} at once!")),
    Reason.LONG_SHOT: ("bullseye", translatable("From so far away!")),
    Reason.DIVE: ("dive", translatable("What a hero!")),
    Reason.SOCK: ("sock", translatable("The stinky sock!")),
    Reason.ESCAPE: ("dodge", translatable("A narrow escape!")),
    Reason.JUST_IN_TIME: ("timer", translatable("Just in time!")),
    Reason.BLOCK: ("lid", translatable("The only block!")),
    Reason.CATCH: ("safe_hands", translatable("What a catch!")),
    Reason.SLICE: ("race_to_eat", translatable("A tasty slice!")),
    Reason.LUCKY_SLICE: ("race_to_eat", translatable("A lucky find!")),
    Reason.LEAD: ("star", translatable("Into the lead!")),
    Reason.LAST_SECOND: ("timer", translatable("A last-second win!")),
    Reason.WIN: ("crown", translatable("The winning move!")),
}


def icon_of(reason: Reason) -> str:
    return f"icon/{_LOOKS[reason][0]}"


def describe(moment: Moment) -> str:
    return _(_LOOKS[moment.reason][1]).format(n=len(moment.victims))
