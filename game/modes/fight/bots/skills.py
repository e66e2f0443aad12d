"""What sets the levels apart."""

from dataclasses import dataclass

from game.engine.real_time import REACTION_TICKS
from game.engine.setup import Level


@dataclass(frozen=True)
class Skill:
    reaction_ticks: int  # before it sees what others do
    wobble: float  # ticks by which it may stop the arrow early or late
    unsteady: float  # degrees by which its stick may be off
    attention: float  # the share of its chances to throw that it takes
    lead: float  # how much of a target's coming movement it allows for
    dodges: float  # the share of threats that it rolls away from
    catches: float  # the share of its chances to catch that it tries
    readiness: float  # with a stick, the share of its looks round at which it stops to throw
    roams: float  # the share of its reloads in which it moves to a better place
    passes: float  # the share of its pies that it would rather pass
    early: int  # ticks before the reload ends from which it may take aim
    careful: bool  # waits out a target's safety, and looks for furniture and armour in the way


SKILLS = {
    Level.EASY: Skill(
        REACTION_TICKS[Level.EASY],
        wobble=8,
        unsteady=70,
        attention=0.35,
        lead=0,
        dodges=0.1,
        catches=0.05,
        readiness=0.1,
        roams=0.4,
        passes=0.05,
        early=0,
        careful=False,
    ),
    Level.NORMAL: Skill(
        REACTION_TICKS[Level.NORMAL],
        wobble=4,
        unsteady=40,
        attention=0.8,
        lead=0.6,
        dodges=0.35,
        catches=0.25,
        readiness=0.25,
        roams=0.8,
        passes=0.15,
        early=6,
        careful=True,
    ),
    Level.HARD: Skill(
        REACTION_TICKS[Level.HARD],
        wobble=1.2,
        unsteady=10,
        attention=1,
        lead=1,
        dodges=0.9,
        catches=0.7,
        readiness=1,
        roams=1,
        passes=0.25,
        early=20,
        careful=True,
    ),
}
