"""Each kid's own way of taking a splat: surprise, a gag, and then the laugh."""

from collections.abc import Callable

from pygame import Vector2

from game.graphics.motion import arc, ease_out, wave
from game.props.kid.expressions import EXPRESSIONS, Expression, Feeling
from game.props.kid.pose import Animation, HandPose, Pose, Prop, gag, swell

_GAG, _LAUGH = 1.45, 0.7  # seconds
_SHAKE_SECONDS = 0.4


def _burst(name: str, start: tuple[float, float], progress: float) -> tuple[Prop, ...]:
    places = (
        Vector2(60 + 220 * ease_out(progress), 0).rotate(angle) + start
        for angle in range(-200, 40, 36)
    )
    return tuple(gag(name, x, y + 120 * progress**2, swell(progress)) for x, y in places)


def _shake_like_a_dog(time: float) -> Pose:
    # A few shakes only: a big white face that kept swinging would flicker.
    shake = wave(time, _SHAKE_SECONDS) if time < 2.5 * _SHAKE_SECONDS else 0
    clumps = []
    for index in range(6):
        flight = (time / 0.6 + index / 6) % 1
        x = (130 + 170 * flight) * (1 if index % 2 else -1)
        clumps.append(
            gag("clump", x, 50 * (index % 3) - 60 - 90 * arc(flight) + 90 * flight, swell(flight))
        )
    paw = HandPose(110, 250, "fist", -20)
    face = Expression("squeezed", ("grit",))
    return Pose(face, paw, paw, sway=14 * shake, tilt=6 * shake, loose=tuple(clumps))


def _put_up_an_umbrella(time: float) -> Pose:
    """A moment too late."""
    umbrella = HandPose(214, 96, "fist", holds="kids/gags/umbrella")
    if time < 0.7:
        return Pose(Expression("open", ("grin",), lift=16), right=umbrella, gaze=(0.6, -1))
    shrug = HandPose(214, 170, "open", 50)
    return Pose(EXPRESSIONS[Feeling.GOOD_LOSER], shrug, umbrella, lift=22, nod=14, gaze=(0, 0))


def _see_stars(time: float) -> Pose:
    stars = []
    for index in range(4):
        x, depth = Vector2(1, 0).rotate(time * 330 + 90 * index)
        stars.append(
            gag("star", 215 * x, -290 + 50 * depth, (1.1 + 0.3 * depth) * swell(time / _GAG))
        )
    spirals = tuple(gag("spiral", x, -25, angle=30 * round(time * 20)) for x in (-82, 82))
    return Pose(
        Expression("wide", ("sheepish",), lift=14, slant=14, cock=-18),
        sway=22 * wave(time, 0.9),
        tilt=10 * wave(time, 0.9),
        gaze=(0, 0),
        worn=spirals,
        loose=tuple(stars),
    )


def _check_the_mirror(time: float) -> Pose:
    mirror = HandPose(232, 150, "fist", 10, holds="kids/gags/mirror")
    if time < 0.6:
        return Pose(Expression("open", ("smile",), lift=8), right=mirror, gaze=(1, 0.3))
    fright = (time - 0.6) / (_GAG - 0.6)
    aghast = HandPose(216, 60, "open", 20)
    drops = _burst("drop", (0, -160), fright)
    jump = 48 * arc(min(1, 2 * fright))
    return Pose(EXPRESSIONS[Feeling.DREAD], aghast, mirror, lift=jump, gaze=(1, 0.3), loose=drops)


def _switch_on_the_wipers(time: float) -> Pose:
    sweep = wave(time, 0.62)
    wipers = tuple(gag("wiper", x, 42, angle=48 * sweep) for x in (-82, 82))
    flight = (time / 0.31 - 0.5) % 1
    side = 1 if (time / 0.31 - 0.5) % 2 < 1 else -1
    clump = gag(
        "clump", side * (160 + 120 * flight), -30 - 60 * arc(flight) + 80 * flight, swell(flight)
    )
    ta_da = HandPose(226, 150, "open", 30)
    return Pose(
        Expression("open", ("grin",), lift=16),
        ta_da,
        ta_da,
        gaze=(sweep, -0.3),
        worn=wipers,
        loose=(clump,),
    )


def _blow_a_bubble(time: float) -> Pose:
    bursts_at = 1
    if time < bursts_at:
        grown = 0.3 + 1.1 * time / bursts_at
        face = Expression("wide", ("smile",), lift=20, squint=1)
        return Pose(face, gaze=(0, 0.8), worn=(gag("bubble", 0, 96 + 24 * grown, grown),))
    startled = HandPose(225, 70, "open", 30)
    clumps = _burst("clump", (0, 110), (time - bursts_at) / (_GAG - bursts_at))
    return Pose(EXPRESSIONS[Feeling.SHOCK], startled, startled, lift=26, loose=clumps)


def _drum_with_spoons(time: float) -> Pose:
    """Pudding is served."""
    drum = wave(time, 0.3)
    left, right = (
        HandPose(228, 170 + way * 40 * drum, "fist", 50, "kids/gags/spoon") for way in (-1, 1)
    )
    face = EXPRESSIONS[Feeling.HOPEFUL if time < 0.7 else Feeling.TRIUMPH]
    return Pose(face, left, right, gaze=(0, 0))


def _sneeze(time: float) -> Pose:
    sneezes_at = 0.85
    if time < sneezes_at:
        breath = 1 if time < 0.4 else 2
        face = Expression(
            "worried", ("wobble" if breath == 1 else "grit",), lift=10 * breath, slant=20
        )
        wait = HandPose(214, 130 + 14 * wave(time, 0.2), "flat", 10)
        return Pose(face, wait, lift=20 * breath, gaze=(0, 0.4))
    blast = (time - sneezes_at) / (_GAG - sneezes_at)
    clouds = tuple(
        gag("puff", side * (70 + 120 * blast), 110 + 60 * blast, 1.5 * swell(blast))
        for side in (-1, 1)
    )
    face = Expression("squeezed", ("gasp",), lift=-12, slant=-14)
    return Pose(face, lift=-14, nod=26, loose=_burst("clump", (0, 30), blast) + clouds)


def _reaction(own_gag: Callable[[float], Pose], surprise: float) -> Animation:
    """Each is surprised for their own number of seconds, so that a crowd does not move as one."""

    def pose_at(time: float) -> Pose:
        if time < surprise:
            splayed = HandPose(216, 150, "open", 20)
            return Pose(EXPRESSIONS[Feeling.SHOCK], splayed, splayed, lift=14, gaze=(0, 0))
        if time < surprise + _GAG:
            return own_gag(time - surprise)
        belly = HandPose(104, 270, "flat", -60)
        return Pose(EXPRESSIONS[Feeling.LAUGH], belly, belly)

    return Animation(pose_at, surprise + _GAG + _LAUGH)


SPLAT_REACTIONS = {
    "billy": _reaction(_shake_like_a_dog, 0.62),
    "annie": _reaction(_put_up_an_umbrella, 0.76),
    "jerry": _reaction(_see_stars, 0.55),
    "melba": _reaction(_check_the_mirror, 0.83),
    "lenny": _reaction(_switch_on_the_wipers, 0.69),
    "kiki": _reaction(_blow_a_bubble, 0.48),
    "benny": _reaction(_drum_with_spoons, 0.97),
    "greta": _reaction(_sneeze, 0.9),
}
