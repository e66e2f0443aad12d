"""Noses, and what is worn on a face, for each age."""

from game.engine.look import CHOICES
from game.props.kid.ages import AGES, Proportions
from game.props.kid.colouring import ANY_SKIN
from tools.art.drawing import Drawing, linear, mix
from tools.art.sets.kids import heads
from tools.art.sets.kids.hair import both
from tools.art.sets.kids.people.beards import moustache
from tools.art.sets.kids.people.faces import ANYONE, CREASE
from tools.art.shapes import box, brush, ellipse, path

_NOSES = {  # half the width of the tip, half its height, the reach of a nostril, and the droop
    "small": (17, 13, 25, 0),
    "pointed": (11, 15, 24, 8),
    "broad": (22, 14, 42, -1),
    "round": (28, 24, 33, 3),
    "long": (17, 20, 31, 12),
}
_GROWTH = {  # a nose's size, the height of its base, and how far up its bridge shows
    "child": (0.9, 45, 0),
    "teen": (0.92, 48, 44),
    "adult": (1.04, 50, 66),
    "grandparent": (1.24, 55, 62),
}


def draw_all() -> None:
    for age in CHOICES["age"]:
        head = AGES[age].head
        for nose in CHOICES["nose"]:
            _nose(age, nose).save(f"people/{age}/nose_{nose}")
        moustache(head).save(f"people/{age}/moustache")
        for name, glasses in _glasses(head).items():
            glasses.save(f"people/{age}/glasses_{name}")
    _hearing_aid().save("people/hearing_aid")


def _nose(age: str, name: str) -> Drawing:
    """Drawn about the middle of its base."""
    art, skin = Drawing(), ANY_SKIN
    (wide, tall, reach, droop), (size, base, bridge) = _NOSES[name], _GROWTH[age]
    tip = ellipse(0, droop - tall, wide, tall)
    wings = both(ellipse(reach - 11, -11, 11, 10))
    whole = (
        tip if (age, name) == ("child", "small") else tip | wings | box(-wide, -20, 2 * wide, 12)
    )
    if top := -(bridge + 3 * droop) / size * bool(bridge or droop > 5):
        side = path(f"M7 {top}Q8 {top / 2} {wide - 2} -18H{reach - 4}Q17 {top / 2} 15 {top}Z")
        art.fill(side, linear((0, top), (0, -18), (skin.shadow, 0), skin.shadow, skin.shadow))
        art.fill(brush(f"M11 {top + 6}Q12 {top / 2} {reach - 7} -21", 4.5), CREASE)
        art.fill(brush(f"M-3 {top + 10}L-5 {-tall - 6}", 7), "#ffffff", opacity=0.22)
    art.fill(whole.moved(2, 6), skin.shadow, opacity=0.8)
    flush = 0.2 if age in ("child", "grandparent") else 0.08
    art.fill(whole, mix(mix(skin.light, skin.middle, 0.3), ANYONE.blush, flush))
    underside = whole.stroked(5) & box(-60, -15, 120, 60)
    art.fill(underside, skin.line)
    if whole is not tip:
        art.fill(
            both(ellipse(0, 0, 6, 3.2).turned(-14).moved((wide + reach) / 2 - 6, -4)), skin.line
        )
    art.fill(ellipse(-wide / 3, droop - 1.4 * tall, wide / 3, tall / 3.6), "#ffffff", opacity=0.45)
    return Drawing().put(art, (0, base), size)


def _hearing_aid() -> Drawing:
    """Bright, and over any hair, since it is chosen in order to be seen."""
    art = Drawing()
    art.stroke(path("M192 -30Q176 -8 192 20"), "#514a85", 10)
    art.stroke(path("M192 -30Q176 -8 192 20"), "#f4f4fd", 5)
    case = path("M196 -32C232 -44 244 -4 232 24").stroked(25)
    art.shaded(case, "#86d0ff", "#3f92f0", "#1f3c8a", 6, 5)
    art.fill(ellipse(194, 22, 12), "#86d0ff", "#1f3c8a", 4.5)
    return art


def _glasses(head: Proportions) -> dict[str, Drawing]:
    """A kid's, made smaller about the eyes."""
    low = 0 if head == Proportions() else 12
    half_moon = path("M24 -6H144C144 58 24 58 24 -6Z").moved(0, low)
    frames = {
        "round": heads.glasses(ellipse(82, -20, 66, 63), "#17142b", "#565184"),
        "square": heads.glasses(box(18, -76, 132, 110, 26), "#6b1028", "#ec3450"),
        "reading": heads.glasses(half_moon, "#8a560a", "#ffdf3d", bridge=4 + low),
    }
    size = 1.04 * head.eye[0] / Proportions.eye[0] if head != Proportions() else 1
    at = 0, head.eye[1] - Proportions.eye[1] * size
    return {name: Drawing().put(frame, at, size) for name, frame in frames.items()}
