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
        "square": "C176 0 172 50 160 96Q154 118 134 132L66 174Q46 184 0 184",
        "heart": "C178 -10 178 16 166 52C146 110 84 154 40 176Q20 184 0 184",
    },
    "adult": {
        "oval": "C178 -10 176 30 166 70C152 130 100 166 56 184Q32 192 0 192",
        "round": "C178 -10 194 30 188 80C178 152 90 190 0 190",
        "square": "C176 0 178 70 172 120Q168 142 148 154L78 188Q62 196 0 196",
        "heart": "C180 -20 184 6 172 44C154 108 98 154 50 180Q28 190 0 190",
    },
    "grandparent": {
        "oval": "C174 -10 182 26 178 70C172 128 126 162 72 174Q46 192 0 192",
        "round": "C178 -10 198 30 196 80C192 140 134 172 78 178Q48 194 0 194",
        "square": "C174 0 182 60 178 108C174 156 124 176 80 182Q54 196 0 196",
        "heart": "C180 -20 186 10 174 46C160 108 112 150 62 172Q40 196 0 196",
    },
}
_BLUSHES = {  # the place, the radius and the strength
    "teen": (102, 40, 40, 0.28),
    "adult": (94, 30, 46, 0.34),
    "grandparent": (98, 36, 48, 0.5),
}
_LINES = {  # on the right of the screen, each with its width
    "adult": {
        "M52 48Q72 58 80 78": 5.5,  # from the nose to the mouth
        "M66 -9Q82 -8 94 -17": 4,  # under the eye
        "M109 -36L123 -33": 4,
    },
    "grandparent": {
        "M48 42Q88 56 88 104": 7,
        "M80 126Q78 144 64 156": 5,
        "M42 -8Q66 4 94 -12": 5.5,
        "M104 -48L126 -58": 5,
        "M106 -36L130 -35": 5,
        "M103 -24L124 -12": 5,
    },
}
_LINES_ACROSS = {
    "adult": ("M-18 160Q0 165 18 160",),
    "grandparent": (
        *("M-24 158Q0 165 24 158", "M-76 -122Q0 -140 76 -122"),
        *("M-62 -142Q0 -158 62 -142", "M-40 -162Q0 -172 40 -162"),
    ),
}
_EARS = {"child": (0.9, 0), "teen": (0.8, -10), "adult": (0.84, -18), "grandparent": (0.98, -8)}
_BROWS = {  # the length, and the width of a bold one and of a fine one
    "child": (1, 14, 14),
    "teen": (0.95, 17, 11),
    "adult": (1, 18, 12),
    "grandparent": (0.95, 22, 15),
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
            lines["arched"] = "M-40 10Q-12 -18 34 0" if weight == "fine" else "M-38 8Q-10 -14 34 -2"
        for name, line in lines.items():
            art, brow = Drawing(), brush(line, width, 0.3, 0.7).scaled(length)
            if age == "grandparent":
                art.fill(brow, ANY_HAIR.middle, ANY_HAIR.line, 3.5)
            else:
                art.fill(brow, ANY_HAIR.line)
            art.save(f"people/{age}/brow_{name}_{weight}")
