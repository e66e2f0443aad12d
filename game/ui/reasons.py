"""Why a moment is worth seeing again, in a picture and a few words."""

from game.engine.moments import Moment, Reason
from game.system.language import _, later

_LOOKS = {
    Reason.SPLAT: ("splat", later("Pie face!")),
    Reason.UNLIKELY_SPLAT: ("splat", later("What bad luck!")),
    Reason.MANY_SPLATS: ("splat", later("{n} at once!")),
    Reason.LONG_SHOT: ("bullseye", later("From so far away!")),
    Reason.DIVE: ("dive", later("What a hero!")),
    Reason.SOCK: ("sock", later("The stinky sock!")),
    Reason.ESCAPE: ("dodge", later("A narrow escape!")),
    Reason.JUST_IN_TIME: ("timer", later("Just in time!")),
    Reason.BLOCK: ("lid", later("The only block!")),
    Reason.SLICE: ("race_to_eat", later("A tasty slice!")),
    Reason.LUCKY_SLICE: ("race_to_eat", later("A lucky find!")),
    Reason.LEAD: ("star", later("Into the lead!")),
    Reason.LAST_SECOND: ("timer", later("A last-second win!")),
    Reason.WIN: ("crown", later("The winning move!")),
}


def icon_of(reason: Reason) -> str:
    return f"icon/{_LOOKS[reason][0]}"


def describe(moment: Moment) -> str:
    return _(_LOOKS[moment.reason][1]).format(n=len(moment.victims))
