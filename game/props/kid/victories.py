"""Each kid's own victory move. They all loop."""

from game.graphics.motion import arc, ease_out, wave
from game.props.kid.expressions import EXPRESSIONS, Expression, Feeling
from game.props.kid.pose import Animation, HandPose, Pose, Prop, gag, swell

_ON_HIP = HandPose(138, 276, "fist", -60)
_BEAMING = Expression("merry", ("laugh",), lift=14)


def _spin_a_blueberry(time: float) -> Pose:
    x = 250 + 10 * wave(time, 0.6)
    toss = arc(min(1, time % 1.8 / 0.7))
    ball = Prop("fruit/blueberry", x - 12, -66 - 190 * toss, 1, 30 * round(time * 24))
    face = Expression("open", ("laugh",), lift=16) if toss else EXPRESSIONS[Feeling.TRIUMPH]
    gaze = (0.8, -1) if toss else (0, 0)
    return Pose(
        face,
        _ON_HIP,
        HandPose(x, 80 - 30 * toss, "point", 10),
        lift=14 * toss,
        gaze=gaze,
        loose=(ball,),
    )


def _juggle_apples(time: float) -> Pose:
    apples = []
    for index in range(3):
        turn = (time / 1.5 + index / 3) % 1
        if turn < 0.75:
            flight = turn / 0.75
            x, y = 240 * wave(flight - 0.5, 2), 110 - 500 * arc(flight)
        else:
            x, y = 240 - 480 * (turn - 0.75) * 4, 110 + 110 * arc((turn - 0.75) * 4)
        apples.append(Prop("fruit/apple", x, y, 0.8, 30 * round(12 * turn)))
    beat = wave(time, 0.5)
    left, right = (HandPose(214, 170 + way * 26 * beat, "open", 30) for way in (-1, 1))
    face = Expression("open", ("laugh",), lift=18)
    return Pose(face, left, right, gaze=(0.7 * beat, -1), loose=tuple(apples))


def _play_it_cool(time: float) -> Pose:
    beat = wave(time, 0.9)
    shades = gag("shades", 0, -24 - 280 * (1 - ease_out(min(1, time / 0.5))))
    glint = gag("sparkle", 140, -60, 1.4 * swell(time % 1.8 - 0.6))
    left, right = (HandPose(200 + way * 30 * beat, 170, "point", 60) for way in (-1, 1))
    face = Expression("open", ("sheepish",), lift=18, cock=14)
    return Pose(
        face, left, right, sway=16 * beat, nod=14 * abs(beat), tilt=6 * beat, worn=(shades, glint)
    )


def _wave_like_a_queen(time: float) -> Pose:
    crown = gag("crown", -40, -276 - 40 * (1 - ease_out(min(1, time / 0.4))), angle=-10)
    side = 1 if time % 2.4 < 1.2 else -1
    royal = HandPose(238, 60, "flat", 10 + 20 * wave(time, 0.6))
    left, right = (_ON_HIP, royal)[::side]
    shower = time % 1.2 / 1.2
    sparkles = tuple(
        gag("sparkle", -side * x, y + 150 * shower, size * swell(shower))
        for x, y, size in ((200, -340, 1.4), (260, -230, 1), (240, -120, 0.8))
    )
    face = _BEAMING if side > 0 else Expression("open", ("grin",), lift=14)
    return Pose(face, left, right, lift=14, tilt=-6 * side, worn=(crown,), loose=sparkles)


def _dance_disco(time: float) -> Pose:
    side = 1 if time % 2 < 1 else -1
    up = time % 0.5 < 0.25
    finger = HandPose(250, -10, "point", 40) if up else HandPose(190, 190, "fist", -20)
    left, right = (_ON_HIP, finger) if side > 0 else (finger, _ON_HIP)
    drift = time % 1
    note = gag("note", -side * 235, -40 - 170 * drift, 1.4 * swell(drift), 20 * wave(time, 0.5))
    return Pose(_BEAMING, left, right, sway=22 * side, lift=18 * up, tilt=-7 * side, loose=(note,))


def _strike_poses(time: float) -> Pose:
    side = 1 if time % 1.4 < 0.7 else -1
    pop = time % 0.7 / 0.7
    near, far = HandPose(206, 110, "peace", -10), HandPose(246, -10, "peace", 30)
    stars = tuple(
        gag("star", -side * (240 + x * pop), -110 - y * ease_out(pop), swell(pop))
        for x, y in ((40, 30), (10, 130), (-60, 210))
    )
    eyes = ("open", "merry")[::side]
    face = Expression(eyes[0], ("grin",), eyes[1], lift=12)
    left, right = (far, near)[::side]
    return Pose(
        face, left, right, lift=36 * arc(min(1, 2 * pop)), tilt=9 * side, gaze=(0, 0), loose=stars
    )


def _take_a_call(time: float) -> Pose:
    """On a banana, and the news is good."""
    if time % 2.6 < 1.4:
        chatter = Expression("open", ("eager", "phew", "grin", "smile"), lift=16, cock=14)
        phone = HandPose(196, 104, "fist", 10, holds="fruit/banana")
        return Pose(chatter, _ON_HIP, phone, tilt=6, gaze=(0.8, -0.7))
    jump = arc(time / 0.4 % 1)
    brandish = HandPose(234, 40 - 50 * jump, "fist", holds="fruit/banana")
    return Pose(_BEAMING, brandish, brandish, lift=40 * jump)


def _catch_grapes(time: float) -> Pose:
    bunch = HandPose(226, 170, "fist", 10, holds="fruit/grape")
    flight = time % 1.9 / 0.95
    if flight < 1:
        grape = gag("grape", 236 * (1 - flight), 100 - 420 * arc(flight))
        flick = HandPose(236, 110, "open", 30)
        gaze = (1 - flight, 0.4 - 1.4 * arc(flight))
        return Pose(
            EXPRESSIONS[Feeling.OPEN_WIDE],
            bunch,
            flick,
            lift=20 * flight,
            gaze=gaze,
            loose=(grape,),
        )
    glint = gag("sparkle", 240, -130, 1.5 * swell(flight - 1))
    return Pose(
        EXPRESSIONS[Feeling.MUNCH], bunch, HandPose(244, -10, "fist", 20), tilt=-7, loose=(glint,)
    )


VICTORIES = {
    "billy": Animation(_spin_a_blueberry),
    "annie": Animation(_juggle_apples),
    "jerry": Animation(_play_it_cool),
    "melba": Animation(_wave_like_a_queen),
    "lenny": Animation(_dance_disco),
    "kiki": Animation(_strike_poses),
    "benny": Animation(_take_a_call),
    "greta": Animation(_catch_grapes),
}
