"""Clothes in any flavour's colours, with room on the chest for its fruit."""

from game.engine.look import CHOICES
from game.props.kid.colouring import ANY_SHIRT
from tools.art.drawing import Drawing
from tools.art.sets.kids import bodies
from tools.art.sets.kids.hair import both
from tools.art.sets.kids.people.faces import ANYONE
from tools.art.shapes import Shape, box, ellipse, path, polar

_LIKE_A_KIDS = {"stripes": "billy", "hoodie": "kiki", "spots": "melba"}
_WHITE, _GREY = "#ffffff", "#eadcd8"


def draw_all() -> None:
    bodies.save_limbs("people", ANYONE)
    bodies.hanging_arms(ANYONE).save("people/hanging_arms")
    for name in CHOICES["clothes"]:
        art, kid = Drawing(), _LIKE_A_KIDS.get(name, "")
        torso = bodies.shirt(art, ANYONE)
        bodies.pattern(art, kid, torso, ANY_SHIRT)
        _front(art, name, torso)
        bodies.neck(art, ANYONE, torso)
        bodies.collar(art, kid, ANY_SHIRT)
        _at_the_neck(art, name)
        bodies.badge(art, ANYONE)
        art.save(f"people/clothes/{name}")


def _front(art: Drawing, name: str, torso: Shape) -> None:
    line = ANY_SHIRT.line
    match name:
        case "dungarees":
            bib = box(-74, 222, 148, 140, 14) | path("M-66 186L-56 240M66 186L56 240").stroked(24)
            art.shaded(bib, "#5b86c8", "#41669f", "#24396a", 6, 5)
            art.fill(both(ellipse(56, 238, 8)), "#ffd23f", "#96630e", 3)
        case "cardigan":
            art.fill(torso & box(-50, 170, 100, 200), _WHITE)
            art.fill(torso & both(box(46, 170, 18, 200)), ANY_SHIRT.shadow, line, 4)
            for y in (226, 256, 286):
                art.fill(ellipse(78, y, 7), "#fff8ea", line, 3)
        case "tie":
            art.fill(path("M-52 176H52L0 310Z"), _WHITE, line, 4)
            art.fill(
                both(path("M52 176L84 196L68 222L80 236L0 340V310Z")), ANY_SHIRT.shadow, line, 4
            )


def _at_the_neck(art: Drawing, name: str) -> None:
    if name == "tie":
        art.shaded(
            both(path("M0 208L48 188Q58 208 48 228Z")), "#ff5468", "#cf2445", "#75122e", 5, 4.5
        )
        art.fill(ellipse(0, 208, 11), "#ff5468", "#75122e", 4.5)
    elif name == "pearls":
        for angle in range(20, 161, 14):
            art.shaded(ellipse(*polar(76, angle, (0, 150)), 10), _WHITE, _GREY, "#8a7a96", 3, 3)
