"""Clothes, arms and hands."""

from game.engine.setup import FLAVOURS
from game.props.kid.ages import Age
from game.props.kid.arms import ARM_RADIUS, HANGING_SWING, UPPER_ARM
from game.props.kid.characters import Tones
from game.props.kid.figure import BADGE, BADGE_SIZE
from game.props.kid.legs import LEG
from tools.art.drawing import Drawing, linear, mix
from tools.art.kit.fruit import FRUITS
from tools.art.sets.kids.looks import LOOKS, Look
from tools.art.shapes import Point, Shape, box, brush, ellipse, path, union

_CREAM = "#fff8ea"
TORSO = (
    "M-116 350C-112 300 -108 260 -106 222Q-100 184 -40 174H40Q100 184 106 222"
    "C108 260 112 300 116 350Z"
)

# Hands on the right of the screen, fingers up: the strokes of the fingers, then the creases.
_FOLDED = "M-14 -34V-14M6 -36V-14M24 -30V-12"
_HANDS = {
    "open": (
        ("M-18 -14L-28 -58", "M0 -16L2 -68", "M18 -12L32 -56", "M-20 12L-54 -6"),
        "M-14 6Q0 18 16 6",
    ),
    "flat": (
        ("M-22 -10V-56", "M0 -10V-66", "M22 -10V-54", "M-20 16L-46 -8"),
        "M-11 -56V-22M11 -56V-22",
    ),
    "peek": (("M-26 22L-58 -40", "M20 16L48 -54", "M26 26L66 -30"), "M55 -38L38 -6"),
    "fist": (
        ("M-22 -10V-26", "M-3 -10V-30", "M15 -10V-28", "M27 -6V-18", "M-24 10L-34 -4"),
        _FOLDED,
    ),
    "peace": (
        ("M-16 -14L-30 -70", "M4 -14L14 -74", "M24 -6V-22", "M-24 10L-32 0"),
        "M-26 -4Q-4 -14 4 4M14 -22V-4",
    ),
    # The thumb stands well out, so that the raised finger is plainly the first.
    "point": (
        ("M-22 -10L-26 -72", "M-2 -6V-20", "M16 -6V-18", "M28 0V-10", "M-22 14L-62 4"),
        "M-11 -30V-8M8 -28V-8M24 -22V-4",
    ),
}


def draw_all() -> None:
    for kid, look in LOOKS.items():
        body = _body(kid, look)
        hanging_arms(look).put(body).save(f"kids/{kid}/resting")
        body.save(f"kids/{kid}/body")
        save_limbs(f"kids/{kid}", look)


def hanging_arms(look: Look, shoulder: Point = Age.shoulder) -> Drawing:
    art, (x, y) = Drawing(), shoulder
    for side in (-1, 1):
        art.put(_arm(look, 1.6 * UPPER_ARM, HANGING_SWING, side), (side * x, y))
    return art


def save_limbs(folder: str, look: Look) -> None:
    for name, (fingers, creases) in _HANDS.items():
        _hand(look.skin, fingers, creases, parted=name == "peek").save(f"{folder}/hand_{name}")
    _arm(look, UPPER_ARM, 0, 1).save(f"{folder}/sleeve")
    _leg(look).save(f"{folder}/leg")


def _leg(look: Look) -> Drawing:
    """Upside down, from the hip: a shin, a striped sock, and a shoe whose toe points outwards."""
    art, skin, shirt = Drawing(), look.skin, look.shirt
    ankle = 70 - LEG
    shin = path(f"M0 0Q-14 -110 0 {ankle}").stroked(62)
    art.shaded(shin, skin.middle, skin.shadow, skin.line, 9, 5.5)
    sock = box(-39, ankle - 10, 72, 84, 14)
    art.shaded(sock, "#ffffff", "#eadcd8", None, 8)
    for y in (36, 58):
        art.fill(sock & path(f"M-50 {ankle + y}H50").stroked(11), shirt.middle)
    art.stroke(sock, shirt.line, 5)
    shoe = path("M-44 -56Q-52 4 -30 8H26Q40 -8 72 -8Q116 -12 112 -56Z").moved(0, ankle)
    art.shaded(shoe, shirt.light, shirt.middle, shirt.line, 9, 6)
    art.stroke(path("M30 -4L24 -22M50 -10L46 -28").moved(0, ankle), _CREAM, 7)
    art.shaded(box(-52, -LEG - 6, 172, 26, 13), "#ffffff", "#eadcd8", shirt.line, 5, 5.5)
    return art


def _arm(look: Look, length: float, swing: float, side: int) -> Drawing:
    """From the shoulder down to the elbow, and on towards the table if it is longer."""
    art, skin, shirt = Drawing(), look.skin, look.shirt
    limb = path(f"M0 0V{UPPER_ARM}L{(UPPER_ARM - length) / 2} {length}").stroked(2 * ARM_RADIUS)
    sleeve = path("M-34 0C-34 -40 30 -44 34 0L40 68Q0 80 -40 68Z")
    cuff = path("M-36 64Q0 75 36 64").stroked(15)
    limb, sleeve, cuff = (shape.turned(-swing).scaled(side, 1) for shape in (limb, sleeve, cuff))
    art.fill(limb, skin.middle)
    art.fill(limb & sleeve.grown(14), skin.shadow)
    art.stroke(limb, skin.line, 5.5)
    art.shaded(sleeve, mix(shirt.light, shirt.middle, 0.5), shirt.shadow, shirt.line, 9)
    art.fill(cuff, _CREAM, shirt.line, 4.5)
    return art


def _hand(skin: Tones, fingers: tuple[str, ...], creases: str, *, parted: bool) -> Drawing:
    art = Drawing()
    palm = ellipse(0, 26, 38, 28) if parted else ellipse(0, 0, 37, 34)
    hand = union([palm, *(path(finger).stroked(25) for finger in fingers)]).scaled(1.2)
    art.fill(hand.grown(5).moved(0, 5), skin.line, opacity=0.25)  # lifts it off the face
    art.shaded(
        hand,
        mix(skin.light, skin.middle, 0.3),
        mix(skin.middle, skin.shadow, 0.6),
        skin.line,
        7,
        5.5,
    )
    art.stroke(path(creases).scaled(1.2), skin.line, 3.5)
    return art


def _body(kid: str, look: Look) -> Drawing:
    art, torso = Drawing(), path(TORSO)
    shirt(art, look, torso)
    pattern(art, kid, torso, look.shirt)
    neck(art, look, torso)
    collar(art, kid, look.shirt)
    badge(art, look)
    return art.put(FRUITS[FLAVOURS[kid]](), BADGE, BADGE_SIZE)


def shirt(art: Drawing, look: Look, torso: Shape) -> None:
    tones = look.shirt
    art.shaded(
        torso, linear((-60, 170), (20, 290), tones.light, tones.middle), tones.shadow, None, 14
    )


def neck(art: Drawing, look: Look, torso: Shape) -> None:
    """With the outline of the shirt, which goes over its pattern."""
    shape, skin = path("M-40 120V180C-28 208 28 208 40 180V120Z"), look.skin
    art.stroke(torso, look.shirt.line, 6.5)
    art.fill(ellipse(0, 184, 58, 31), _CREAM, look.shirt.line, 5)
    art.fill(shape, skin.middle)
    art.fill(shape & ellipse(4, 150, 70, 38), skin.shadow)
    art.stroke(shape, skin.line, 5)


def badge(art: Drawing, look: Look) -> None:
    art.fill(ellipse(*BADGE, 39), _CREAM, look.shirt.shadow, 3.5)


def pattern(art: Drawing, kid: str, torso: Shape, shirt: Tones) -> None:
    match kid:
        case "billy" | "benny":
            for y in (222, 262, 302):
                stripe = path(f"M-140 {y - 10}Q0 {y + 16} 140 {y - 10}").stroked(17)
                stripe = stripe.scaled(1.2, 1) if torso.bounds[2] > 135 else stripe
                art.fill(torso & stripe, _CREAM if kid == "billy" else "#ffe45c", opacity=0.9)
        case "annie":
            straps = path("M-66 186L-56 240M66 186L56 240").stroked(24)
            art.shaded(box(-74, 222, 148, 140, 14) | straps, "#3f9a48", "#2f7c3c", shirt.line, 6, 5)
            art.fill(ellipse(-56, 238, 8) | ellipse(56, 238, 8), "#ffd23f", "#96630e", 3)
        case "jerry":
            art.fill(torso & path("M-78 180V350M78 180V350").stroked(16), _CREAM)
        case "melba" | "greta":
            for x, y in ((62, 240), (92, 214), (96, 266), (62, 290), (98, 316)):
                art.fill(ellipse(x, y, 7.5) | ellipse(-x, y, 7.5), _CREAM, opacity=0.9)
        case "kiki":
            art.fill(brush("M-52 204Q-60 234 -54 262", 8, 0.8, 1), _CREAM)
            art.fill(brush("M52 204Q60 234 54 262", 8, 0.8, 1), _CREAM)


def collar(art: Drawing, kid: str, shirt: Tones) -> None:
    match kid:
        case "melba" | "greta":
            petal = path("M0 202C10 236 84 232 82 186L44 174Q34 198 0 202Z")
            for side in (petal, petal.mirrored()):
                art.shaded(side, "#ffffff", "#eadcd8", shirt.line, 5, 4.5)
        case "lenny":
            wing = path("M0 202L46 182Q56 202 46 222Z")
            art.shaded(wing | wing.mirrored(), "#4fb8a0", "#2f917f", "#14544c", 5, 4.5)
            art.fill(ellipse(0, 202, 11), "#4fb8a0", "#14544c", 4.5)
        case "kiki":
            hood = path("M-88 178Q-64 222 0 212Q64 222 88 178L48 166Q34 200 0 202Q-34 200 -48 166Z")
            art.shaded(hood, shirt.light, shirt.middle, shirt.line, 6, 5)
