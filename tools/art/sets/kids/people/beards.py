"""Beards, which follow the jaw, and moustaches."""

from game.props.kid.ages import Proportions
from game.props.kid.colouring import ANY_HAIR
from tools.art.drawing import Drawing
from tools.art.sets.kids.hair import Hairstyle, both
from tools.art.shapes import Shape, brush, ellipse, path


def beards(face: Shape, head: Proportions) -> dict[str, Drawing]:
    chin, wide = face.bounds[3], head.skull[0]
    below_the_cheeks = both(path("M-1 60Q70 50 102 76Q152 66 160 -30H230V300H-1Z")).scaled(wide, 1)
    stubble = Drawing().flat(face.grown(-3) & below_the_cheeks, ANY_HAIR.shadow, opacity=0.33)
    for x, y in ((136, 96), (112, 124), (86, 140), (150, 68), (50, 158), (118, 100)):
        dots = both(ellipse(x * wide, y, 2.6))
        stubble.fill(dots & face.grown(-8), ANY_HAIR.line, opacity=0.6)
    hair, goatee, full = Hairstyle(ANY_HAIR, face), Drawing(), Drawing()
    tuft = path("M-1 -40Q40 -44 58 -58Q60 0 22 18Q10 30 -1 34Z").scaled(wide, 1).moved(0, chin)
    hair.mass(goatee, both(tuft))
    point = both(path("M-1 -90H150C140 -20 70 26 -1 26Z")).scaled(wide, 1).moved(0, chin)
    wide_mouth, (_, mouth) = head.mouth_stretch[0], head.mouth
    lips = ellipse(0, mouth + 8, 70 * wide_mouth, 34)  # or a shut mouth is lost in dark hair
    hair.mass(full, ((face.grown(9) | point) & below_the_cheeks) - lips)
    hair.strands(full, "M124 96Q120 126 102 144", "M70 156Q64 178 48 190", "M6 166Q8 182 0 196")
    hair.shines(full, "M-134 64Q-132 106 -108 132", "M-76 150Q-64 174 -42 184", width=8)
    return {"stubble": stubble, "goatee": goatee, "full": full}


def moustache(head: Proportions) -> Drawing:
    art = Drawing()
    wing = path("M0 52C30 36 62 54 84 60Q98 62 108 52C104 90 40 88 0 68Z")
    for side in (wing, wing.mirrored()):
        art.shaded(side, ANY_HAIR.middle, ANY_HAIR.shadow, ANY_HAIR.line, 6, 5)
    art.fill(brush("M-14 57Q-36 50 -62 63", 6), ANY_HAIR.light)
    size = head.mouth_stretch[0] * head.skull[0] ** 0.5
    return Drawing().put(art, (0, head.mouth[1] - 95 * size**1.3), size)
