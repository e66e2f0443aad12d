"""A face of each age and shape. All of one age have the same skull, so any hair fits."""

from dataclasses import replace

from game.engine.look import CHOICES
from game.props.kid.ages import AGES
from game.props.kid.colouring import ANY_HAIR, ANY_IRIS, ANY_SHIRT, ANY_SKIN
from tools.art.drawing import Drawing, mix, radial
from tools.art.sets.kids import heads
from tools.art.sets.kids.hair import both
from tools.art.sets.kids.looks import Look
from tools.art.sets.kids.people import beards
from tools.art.shapes import Shape, box, brush, ellipse

_CROWN = "C120 -250 176 -165 176 -50"
ANYONE = Look(
    *(ANY_SKIN, ANY_HAIR, ANY_SHIRT, ANY_IRIS),
    jaw=f"{_CROWN}C176 -20 178 8 170 48C154 116 64 174 0 174",
    ears=0.9,
)
SKULL = heads.face_shape(ANYONE)
CREASE = mix(ANY_SKIN.shadow, ANY_SKIN.line, 0.45)

_JAWS = {  # from the ear to the chin, before the skull is stretched
    "child": {
        "oval": "C176 -20 192 8 188 46C180 124 92 166 0 166",
        "round": "C178 -20 202 10 200 62C196 138 100 170 0 170",
        "square": "C176 0 186 50 180 98C172 152 90 168 0 168",
        "heart": "C176 -20 186 6 178 42C162 106 60 170 0 170",
    },
    "teen": {
        "oval": "C176 0 174 30 162 66C142 128 66 184 0 184",
        "round": "C178 -10 188 30 180 76C166 146 84 182 0 182",
        "square": "C176 0 174 60 162 108Q156 126 138 138L66 178Q50 186 0 186",
        "heart": "C178 -10 176 16 162 52C138 108 72 160 34 182Q18 190 0 190",
    },
    "adult": {
        "oval": "C178 -10 176 30 166 70C152 130 100 166 56 184Q32 192 0 192",
        "round": "C178 -10 196 40 190 92C182 150 122 176 76 182Q44 196 0 196",
        "square": "C176 0 178 70 172 120Q168 142 148 154L78 188Q62 196 0 196",
        "heart": "C180 -20 182 6 168 42C150 104 92 158 46 186Q26 196 0 196",
    },
    "grandparent": {
        "oval": "C172 -10 178 30 176 76C176 134 130 166 76 170Q54 198 0 198",
        "round": "C178 -10 200 40 200 94C198 156 140 180 84 178Q54 202 0 202",
        "square": "C174 0 180 70 180 124C178 170 126 184 80 182Q62 202 0 202",
        "heart": "C180 -20 182 10 168 44C160 110 122 150 66 166Q46 202 0 202",
    },
}
_BLUSHES = {
    "teen": (106, 42, 40, 0.3),
    "adult": (98, 30, 42, 0.26),
    "grandparent": (98, 36, 44, 0.4),
}
_LINES = {  # on the right of the screen, each with its width
    "adult": {
        "M44 44Q70 58 80 88": 6,  # from the nose to the mouth
        "M42 -12Q64 -2 88 -14": 4.5,  # under the eye
        "M38 -72Q62 -86 90 -70": 4,  # the lid
        "M106 -42L122 -48": 4,
        "M106 -32L121 -27": 4,
    },
    "grandparent": {
        "M46 40Q86 60 88 116": 7.5,
        "M84 124Q84 146 68 160": 6,
        "M38 -12Q62 4 92 -14": 5.5,
        "M52 6Q76 14 98 0": 4.5,
        "M102 -48L128 -60": 5,
        "M104 -37L132 -37": 5,
        "M102 -26L126 -14": 5,
        "M124 60Q134 90 120 122": 5,
        "M12 -72Q8 -86 12 -102": 4.5,
    },
}
_LINES_ACROSS = {
    "adult": ("M-22 160Q0 152 22 160", "M-48 -124Q0 -133 48 -124"),
    "grandparent": (
        *("M-30 158Q0 146 30 158", "M-78 -116Q0 -132 78 -116"),
        *("M-66 -136Q0 -152 66 -136", "M-46 -157Q0 -168 46 -157"),
    ),
}
_EARS = {"child": (0.9, 0), "teen": (0.8, -10), "adult": (0.84, -18), "grandparent": (1.08, -8)}
_BROWS = {  # the length, and the width of a bold one and of a fine one
    "child": (1, 14, 14),
    "teen": (0.95, 17, 11),
    "adult": (1, 20, 11),
    "grandparent": (1, 24, 11),
}


def draw_all() -> None:
    heads.iris(ANYONE).save("people/iris")
    for age in CHOICES["age"]:
        _ears(age).save(f"people/{age}/ears")
        _save_brows(age)
        for shape in CHOICES["shape"]:
            look, folder = replace(ANYONE, jaw=_CROWN + _JAWS[age][shape]), f"people/{age}/{shape}"
            face = heads.face_shape(look).scaled(*AGES[age].head.skull)
            _face(age, face).save(f"{folder}/face")
            heads.full_cheek(look, face).save(f"{folder}/cheek")
            bare = face.grown(-3) - box(-200, -300, 400, 175)
            Drawing().flat(bare, heads.QUEASY).save(f"{folder}/queasy")
            for name, beard in beards.beards(face, AGES[age].head).items():
                beard.save(f"{folder}/beard_{name}")


def _face(age: str, face: Shape) -> Drawing:
    art = Drawing()
    heads.skin(art, ANYONE, face, fringe=box(-1, -400, 2, 2), rosy=age == "child")
    if age in _BLUSHES:
        x, y, radius, strength = _BLUSHES[age]
        for at in ((-x, y), (x, y)):
            blush = radial(at, radius, (ANYONE.blush, strength), (ANYONE.blush, 0))
            art.fill(ellipse(*at, radius) & face, blush)
    shine = brush("M-112 -168Q-88 -214 -36 -226", 15).scaled(*AGES[age].head.skull)
    art.fill(shine, "#ffffff", opacity=0.4)
    for line, width in _LINES.get(age, {}).items():
        art.fill(both(brush(line, width)) & face, CREASE, opacity=0.8)
    for line in _LINES_ACROSS.get(age, ()):
        art.fill(brush(line, 5.5), CREASE, opacity=0.8 if age == "grandparent" else 0.45)
    return art


def _ears(age: str) -> Drawing:
    art, (size, lower) = Drawing(), _EARS[age]
    inwards = 176 * (1 - AGES[age].head.skull[0])
    for side in (-1, 1):
        ear = Drawing()
        heads.ear(ear, replace(ANYONE, ears=size), side)
        art.put(ear, (-side * inwards, lower))
    return art


def _save_brows(age: str) -> None:
    """The one on the left of the screen."""
    length, *widths = _BROWS[age]
    for weight, width in zip(("bold", "fine"), widths, strict=True):
        lines = dict(heads.BROWS)
        if age != "child":
            lines["arched"] = "M-40 8Q-14 -16 34 2" if weight == "fine" else "M-38 6Q-14 -10 34 0"
        for name, line in lines.items():
            art, brow = Drawing(), brush(line, width, 0.3, 0.7).scaled(length)
            if age == "grandparent" and weight == "bold":
                art.fill(brow, ANY_HAIR.middle, ANY_HAIR.line, 4)
            else:
                art.fill(brow, ANY_HAIR.line)
            art.save(f"people/{age}/brow_{name}_{weight}")
