"""A face for each age, and what is worn on one. All have the same skull, so any hair fits."""

from game.props.kid.colouring import ANY_HAIR, ANY_IRIS, ANY_SHIRT, ANY_SKIN
from tools.art.drawing import Drawing, mix
from tools.art.sets.kids import heads
from tools.art.sets.kids.hair import Hairstyle, both
from tools.art.sets.kids.looks import Look
from tools.art.shapes import Shape, box, brush, ellipse, path

_SKULL = "C120 -250 176 -165 176 -50"
_FROM_THE_EARS_DOWN = {  # the jaw, and the size of the nose
    "child": ("C176 -20 192 8 188 46C180 124 92 166 0 166", (19, 14)),
    "teen": ("C176 -20 178 8 170 48C154 116 64 174 0 174", (20, 16)),
    "adult": ("C176 0 176 50 166 92C150 152 76 182 0 182", (27, 21)),
    "grandparent": ("C176 -10 180 30 180 76C178 132 128 150 84 158Q52 182 0 182", (31, 24)),
}
LOOKS = {
    age: Look(ANY_SKIN, ANY_HAIR, ANY_SHIRT, ANY_IRIS, _SKULL + jaw, nose, ears=0.9)
    for age, (jaw, nose) in _FROM_THE_EARS_DOWN.items()
}
ANYONE = LOOKS["teen"]
SKULL = heads.face_shape(ANYONE)

_LINES_OF_AGE = {  # on the right of the screen
    "adult": ("M52 40Q78 54 88 80", "M60 30Q84 38 112 26"),
    "grandparent": (
        *("M50 36Q92 58 98 108", "M58 32Q86 44 118 28"),
        *("M138 -22L162 -34", "M140 -8L166 -8", "M136 6L160 18"),
    ),
}
_BROW_LINES = {"grandparent": ("M-74 -140Q0 -156 74 -140", "M-54 -164Q0 -177 54 -164")}


def draw_all() -> None:
    for age, look in LOOKS.items():
        face = heads.face_shape(look)
        _face(age, look, face).save(f"people/{age}/face")
        heads.nose(look).save(f"people/{age}/nose")
        for name, beard in _beards(face).items():
            beard.save(f"people/{age}/beard_{name}")
    ears = Drawing()
    for side in (-1, 1):
        heads.ear(ears, ANYONE, side)
    ears.save("people/ears")
    heads.save_small_parts("people", ANYONE, SKULL, box(-200, -300, 400, 170))
    _moustache().save("people/moustache")
    _hearing_aid().save("people/hearing_aid")
    for name, glasses in _glasses().items():
        glasses.save(f"people/glasses/{name}")


def _face(age: str, look: Look, face: Shape) -> Drawing:
    art = Drawing()
    heads.skin(art, look, face, fringe=box(-1, -400, 2, 2))
    art.fill(brush("M-112 -168Q-88 -214 -36 -226", 15), "#ffffff", opacity=0.4)
    lines = [both(brush(line, 6)) for line in _LINES_OF_AGE.get(age, ())]
    for line in (*lines, *(brush(line, 6) for line in _BROW_LINES.get(age, ()))):
        art.fill(line, mix(ANY_SKIN.shadow, ANY_SKIN.line, 0.45), opacity=0.8)
    return art


def _beards(face: Shape) -> dict[str, Drawing]:
    chin = face.bounds[3]
    below_the_cheeks = both(path("M-1 54Q70 44 100 70Q152 70 160 -10H230V300H-1Z"))
    stubble = Drawing().flat(face.grown(-3) & below_the_cheeks, ANY_HAIR.shadow, opacity=0.33)
    for x, y in ((136, 96), (112, 124), (86, 140), (150, 68), (50, 158), (118, 100)):
        stubble.fill(both(ellipse(x, y, 2.6)) & face.grown(-8), ANY_HAIR.line, opacity=0.6)
    hair, goatee, full = Hairstyle(ANY_HAIR, face), Drawing(), Drawing()
    tuft = path("M-1 -44Q40 -48 58 -62Q60 4 22 24Q10 38 -1 42Z").moved(0, chin)
    hair.mass(goatee, both(tuft))
    bush = path(
        "M-1 60Q70 50 102 78Q152 72 162 -14L182 -16Q200 50 188 96Q190 140 152 166"
        "Q132 206 86 210Q50 238 -1 232Z"
    )
    hair.mass(full, both(bush))
    hair.strands(full, "M150 110Q146 140 124 160", "M84 168Q76 192 56 206", "M6 184Q8 204 0 220")
    hair.shines(full, "M-166 70Q-164 120 -132 150", "M-92 166Q-78 192 -52 202", width=9)
    return {"stubble": stubble, "goatee": goatee, "full": full}


def _moustache() -> Drawing:
    art = Drawing()
    wing = path("M0 52C30 36 62 54 84 60Q98 62 108 52C104 90 40 88 0 68Z")
    for side in (wing, wing.mirrored()):
        art.shaded(side, ANY_HAIR.middle, ANY_HAIR.shadow, ANY_HAIR.line, 6, 5)
    art.fill(brush("M-14 57Q-36 50 -62 63", 6), ANY_HAIR.light)
    return art


def _hearing_aid() -> Drawing:
    """Bright, and over any hair, since it is chosen in order to be seen."""
    art = Drawing()
    art.stroke(path("M192 -30Q176 -8 192 20"), "#514a85", 10)
    art.stroke(path("M192 -30Q176 -8 192 20"), "#f4f4fd", 5)
    case = path("M196 -32C232 -44 244 -4 232 24").stroked(25)
    art.shaded(case, "#86d0ff", "#3f92f0", "#1f3c8a", 6, 5)
    art.fill(ellipse(194, 22, 12), "#86d0ff", "#1f3c8a", 4.5)
    return art


def _glasses() -> dict[str, Drawing]:
    half_moon = path("M24 -6H144C144 58 24 58 24 -6Z")
    return {
        "round": heads.glasses(ellipse(82, -20, 66, 63), "#17142b", "#565184"),
        "square": heads.glasses(box(18, -76, 132, 110, 26), "#6b1028", "#ec3450"),
        "reading": heads.glasses(half_moon, "#8a560a", "#ffdf3d", bridge=4),
    }
