"""Heads without eyes or mouths, and the small parts that are each kid's own."""

from game.props.kid.ages import Proportions
from tools.art.drawing import Drawing, linear, mix, radial
from tools.art.kit import figures
from tools.art.sets.kids.hair import HAIRSTYLES, Hairstyle
from tools.art.sets.kids.looks import LOOKS, Look
from tools.art.shapes import Shape, box, brush, ellipse, path

BROWS = {"arched": "M-36 8Q-6 -18 34 0", "knitted": "M-38 -2Q2 10 36 -6"}
QUEASY = linear((0, -170), (0, 166), ("#3fb86a", 0.8), ("#8fdc4a", 0.7), ("#b8e04a", 0.55))
_EYE_X, _EYE_Y = Proportions.eye
_EAR, _EAR_ROOT = "M160 -8C200 -48 234 -12 224 24C216 52 192 66 156 56Z", (170, 20)


def draw_all() -> None:
    for kid, look in LOOKS.items():
        hair = HAIRSTYLES[kid](look.hair)
        face = face_shape(look)
        _head(kid, look, face, hair).save(f"kids/{kid}/head")
        hair.fruit.save(f"kids/{kid}/fruit")
        _nose(look).save(f"kids/{kid}/nose")
        _save_small_parts(f"kids/{kid}", look, face, hair.fringe)
    glasses(ellipse(_EYE_X, _EYE_Y, 66, 63), "#8a560a", "#ffdf3d").save("kids/glasses")


def face_shape(look: Look) -> Shape:
    half = path(f"M0 -250{look.jaw}H-1V-250Z")
    return half | half.mirrored()


def _save_small_parts(folder: str, look: Look, face: Shape, fringe: Shape) -> None:
    _queasy(look, face, fringe).save(f"{folder}/queasy")
    full_cheek(look, face).save(f"{folder}/cheek")
    iris(look).save(f"{folder}/iris")
    for name, line in BROWS.items():
        _brow(look, line).save(f"{folder}/brow_{name}")


def _head(kid: str, look: Look, face: Shape, hair: Hairstyle) -> Drawing:
    art = Drawing().put(hair.back)
    for side in (-1, 1):
        ear(art, look, side)
    skin(art, look, face, hair.fringe)
    _quirk(art, kid, look)
    return art.put(hair.front)


def skin(art: Drawing, look: Look, face: Shape, fringe: Shape, rosy: bool = True) -> None:
    skin = look.skin
    art.stroke(face.moved(1, 3), skin.line)
    lit = radial((-35, -30), 230, skin.light, mix(skin.light, skin.middle, 0.5), skin.middle)
    seen = face - fringe.grown(-2)
    art.fill(seen, lit)
    art.fill(seen - face.moved(-13, -15), skin.shadow)
    art.fill(seen & fringe.moved(5, 16), skin.shadow, opacity=0.75)
    for x in (-122, 122) * rosy:
        blush = radial((x, 56), 58, (look.blush, 0.55), (look.blush, 0.33), (look.blush, 0))
        art.fill(ellipse(x, 56, 58) & face, blush)
        art.fill(ellipse(0, 0, 9, 5).turned(-25).moved(x - 16, 40), "#ffffff", opacity=0.3)
    art.stroke(face, skin.line)


def ear(art: Drawing, look: Look, side: int) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.scaled(look.ears, about=_EAR_ROOT).scaled(side, 1)

    skin = look.skin
    art.fill(placed(path(_EAR)), skin.middle, skin.line)
    art.fill(placed(ellipse(194, 18, 15, 21)), mix(skin.shadow, look.blush, 0.25))
    art.fill(placed(brush("M182 8C200 -16 218 2 202 32", 6)), skin.line)


def _quirk(art: Drawing, kid: str, look: Look) -> None:
    match kid:
        case "billy":
            for x, y, size in ((132, 44, 3.8), (110, 52, 3.2), (124, 66, 3), (148, 58, 3)):
                art.fill(ellipse(x, y, size) | ellipse(-x, y + 2, size), "#cf7448")
        case "annie":
            for x in (-200, 200):
                art.fill(ellipse(x, 74, 19) - ellipse(x, 72, 10), "#ffd23f", "#96630e", 4)
        case "jerry":
            plaster = Drawing()
            plaster.shaded(box(-36, -14, 72, 28, 12), "#9fdcf7", "#6db8e6", "#2b6496", 4, 4)
            plaster.fill(box(-12, -10, 24, 20, 4), "#ffffff")
            art.put(plaster, (124, 58), 1, -24)
        case "melba":
            art.fill(ellipse(108, 84, 4.5), look.skin.line)
        case "kiki":
            star = figures.star(19, 9).turned(10)
            art.fill(star.moved(-120, 60), "#ffe14d", "#c98a1a", 3.5)


def _queasy(look: Look, face: Shape, fringe: Shape) -> Drawing:
    art = Drawing()
    ear = path(_EAR).scaled(look.ears, about=_EAR_ROOT)
    ears = (ear | ear.mirrored()).grown(-3) - face.grown(3)
    art.fill((face.grown(-3) | ears) - fringe.grown(3), QUEASY)
    return art


def full_cheek(look: Look, face: Shape) -> Drawing:
    """It bulges past the outline of the face, on the right of the screen."""
    art, skin = Drawing(), look.skin
    x = (face & box(0, 84, 300, 2)).bounds[2] - 30
    cheek = ellipse(x, 84, 56, 53)
    art.fill(cheek, linear((x - 52, 0), (x + 30, 0), (skin.middle, 0), skin.middle, skin.middle))
    art.fill(cheek, radial((x + 2, 80), 50, (look.blush, 0.6), (look.blush, 0)))
    art.fill(ellipse(0, 0, 13, 7).turned(-25).moved(x - 8, 58), "#ffffff", opacity=0.4)
    art.fill(brush(f"M{x + 6} 31C{x + 76} 38 {x + 74} 140 {x - 8} 137", 7, 0.4, 0.5), skin.line)
    return art


def _nose(look: Look) -> Drawing:
    art, skin = Drawing(), look.skin
    wide, tall = look.nose
    art.fill(ellipse(2, 38, wide + 1, tall - 2), skin.shadow, opacity=0.8)
    art.fill(ellipse(0, 29, wide, tall), mix(skin.light, look.blush, 0.2))
    art.fill(ellipse(-wide / 3, 29 - tall / 2.6, wide / 2.8, tall / 3.4), "#ffffff", opacity=0.6)
    bottom = 34 + tall * 1.1
    art.fill(
        brush(f"M{-wide} 34C{-wide * 0.7} {bottom} {wide * 0.7} {bottom} {wide} 34", 6), skin.line
    )
    return art


def iris(look: Look) -> Drawing:
    art = Drawing()
    dark, bright = look.iris
    art.fill(ellipse(0, 0, 33, 36), linear((0, -24), (0, 32), dark, bright), dark, 3.5)
    art.fill(brush("M-20 20Q0 36 20 20", 7), mix(bright, "#ffffff", 0.45))
    art.fill(ellipse(0, -1, 19.5, 21.5), "#1d1226")
    art.fill(ellipse(-12, -13, 11.5), "#ffffff")
    art.fill(ellipse(14, 12, 5.2), "#ffffff")
    return art


def _brow(look: Look, line: str) -> Drawing:
    """The one on the left of the screen."""
    art = Drawing()
    art.fill(brush(line, look.brow, 0.3, 0.7), look.hair.line)
    return art


def glasses(lens: Shape, outline: str, plastic: str, bridge: float = _EYE_Y - 8) -> Drawing:
    """`lens` is the one on the right of the screen, and `bridge` a height."""
    art = Drawing()
    frame = path(
        f"M-17 {bridge}Q0 {bridge - 14} 17 {bridge}M149 {bridge - 2}L170 -36"
        f"M-149 {bridge - 2}L-170 -36"
    )
    for colour, width in ((outline, 16), (plastic, 8.5)):
        for part in (frame, lens, lens.mirrored()):
            art.stroke(part, colour, width)
    for x in (-_EYE_X, _EYE_X):
        art.fill(brush(f"M{x + 18} 30Q{x + 44} 20 {x + 52} -8", 7), "#ffffff", opacity=0.45)
    return art
