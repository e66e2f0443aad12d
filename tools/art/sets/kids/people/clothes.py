"""A body of each age in any flavour's colours, with room on the chest for its fruit."""

from game.engine.look import CHOICES
from game.props.kid.ages import AGES
from game.props.kid.colouring import ANY_SHIRT, ANY_SKIN
from tools.art.drawing import Drawing
from tools.art.sets.kids import bodies
from tools.art.sets.kids.hair import both
from tools.art.sets.kids.people.faces import ANYONE, CREASE
from tools.art.shapes import Shape, box, brush, ellipse, path, polar

_LIKE_A_KIDS = {"stripes": "billy", "hoodie": "kiki", "spots": "melba"}
_WHITE, _GREY = "#ffffff", "#eadcd8"
# Bodies are drawn where a kid's is, and then moved down by as much as they are taller.
_TORSOS = {  # the right half, from the neck
    "teen": "M-1 166H40Q66 180 98 186Q114 192 116 222C116 270 112 310 116 350H-1Z",
    "adult": "M-1 158H48Q80 174 120 183Q138 190 140 222C142 270 138 310 142 350H-1Z",
    "grandparent": "M-1 150H52Q96 160 120 186Q134 202 136 230C144 270 154 310 156 350H-1Z",
}
_NECKS = {"teen": 40, "adult": 48, "grandparent": 54}  # half the width


def draw_all() -> None:
    bodies.save_limbs("people", ANYONE)
    for age in CHOICES["age"]:
        bodies.hanging_arms(ANYONE, AGES[age].shoulder).save(f"people/{age}/hanging_arms")
        for name in CHOICES["clothes"]:
            body = Drawing().put(_body(age, name), (0, AGES[age].taller))
            body.save(f"people/{age}/clothes_{name}")


def _body(age: str, name: str) -> Drawing:
    art, kid = Drawing(), _LIKE_A_KIDS.get(name, "")
    torso = both(path(_TORSOS[age])) if age in _TORSOS else path(bodies.TORSO)
    bodies.shirt(art, ANYONE, torso)
    bodies.pattern(art, kid, torso, ANY_SHIRT)
    _front(art, name, torso)
    if age in _NECKS:
        _neck(art, age, torso)
    else:
        bodies.neck(art, ANYONE, torso)
    if age == "child" or name == "hoodie":
        collar = Drawing()
        bodies.collar(collar, kid, ANY_SHIRT)
        size = _NECKS.get(age, 40) / 40
        art.put(collar, (0, 202 * (1 - size)), size)
    _at_the_neck(art, name)
    bodies.badge(art, ANYONE)
    return art


def _neck(art: Drawing, age: str, torso: Shape) -> None:
    wide, chin, skin = _NECKS[age], 184 - AGES[age].taller, ANY_SKIN
    neck = both(path(f"M-1 40H{wide}V140Q{wide} 160 {wide + 8} 168Q{wide - 8} 202 -1 204Z"))
    art.stroke(torso, ANY_SHIRT.line, 6.5)
    trim = neck.grown(11) & box(-99, 164, 198, 99)
    art.fill(trim, "#fff8ea", ANY_SHIRT.line, 5)
    art.fill(neck, skin.middle)
    art.fill(neck & ellipse(8, chin - 30, wide + 30, 56), skin.shadow)
    art.stroke(neck, skin.line, 5)
    if age == "grandparent":
        art.fill(brush("M-32 176Q0 192 32 176", 4.5), CREASE)
    else:
        art.fill(both(brush(f"M10 186Q20 178 {wide - 10} 176", 4)), CREASE, opacity=0.7)


def _front(art: Drawing, name: str, torso: Shape) -> None:
    line = ANY_SHIRT.line
    match name:
        case "dungarees":
            straps = path("M-80 170L-56 240M80 170L56 240").stroked(24) & torso
            art.shaded(box(-74, 222, 148, 140, 14) | straps, "#5b86c8", "#41669f", "#24396a", 6, 5)
            art.fill(both(ellipse(56, 238, 8)), "#ffd23f", "#96630e", 3)
        case "cardigan":
            art.fill(torso & box(-50, 150, 100, 220), _WHITE)
            art.fill(torso & both(box(46, 150, 18, 220)), ANY_SHIRT.shadow, line, 4)
            for y in (226, 256, 286):
                art.fill(ellipse(78, y, 7), "#fff8ea", line, 3)
        case "tie":
            art.fill(path("M-60 172H60L0 310Z"), _WHITE, line, 4)
            lapel = both(path("M58 172L92 196L74 222L86 236L0 340V310Z"))
            art.fill(lapel, ANY_SHIRT.shadow, line, 4)


def _at_the_neck(art: Drawing, name: str) -> None:
    if name == "tie":
        art.shaded(
            both(path("M0 208L48 188Q58 208 48 228Z")), "#ff5468", "#cf2445", "#75122e", 5, 4.5
        )
        art.fill(ellipse(0, 208, 11), "#ff5468", "#75122e", 4.5)
    elif name == "pearls":
        for angle in range(20, 161, 14):
            art.shaded(ellipse(*polar(76, angle, (0, 144)), 10), _WHITE, _GREY, "#8a7a96", 3, 3)
