"""A giant's breakfast things. Each stands on its (0, 0), unless it says."""

from tools.art.kit.figures import beads, heart
from tools.art.kit.sketch import INK
from tools.art.sets.stages.arenas.arena import Furniture
from tools.art.sets.stages.arenas.flat import EYE, FlatScene, face
from tools.art.sets.stages.scene import Scene, darker, lighter
from tools.art.shapes import box, ellipse, path, union

CHINA = "#fdf0d8"
JAM = "#e4506c"
_MINT = "#7fc4b4"
_YOLK = "#ffd45e"
_STEEL = "#c4cce0"
_FUR = "#a8a0c0"


def egg_cup() -> Furniture:
    """On a saucer, which is its footprint."""
    radius, shell = 45, "#f6d4ac"
    scene = FlatScene().flat(ellipse(7, 4, radius + 4, radius + 2), INK, 0.25)
    scene.fill(ellipse(0, 0, radius), CHINA, darker(JAM, 0.38), 4)
    scene.plain(path("M-7 -14Q-6 4 -25 12Q0 32 25 12Q6 4 7 -14Z"), JAM)
    scene.fill(path("M-33 -48C-42 -134 42 -134 33 -48Q0 -10 -33 -48Z"), shell, "#8c5838", 4)
    scene.cord("M-19 -78q2 -12 10 -19", CHINA, 6)
    scene.solid(path("M-39 -54Q0 -36 39 -54C40 8 -40 8 -39 -54Z"), JAM, 6)
    scene.flat(union(ellipse(x, y, 5) for x, y in ((-22, -34), (0, -28), (22, -34))), CHINA)
    return Furniture(scene, 2 * radius, 2 * radius, is_round=True)


def cat() -> Scene:
    """Peers over the table. Its (0, 0) is between its eyes, which are a prop."""
    ear = path("M-112 0Q-134 -50 -126 -84Q-76 -80 -44 -52Z")
    scene = FlatScene().plain(ear | ear.mirrored(), _FUR)
    inner = ear.scaled(0.55, about=(-104, -50))
    scene.flat(inner | inner.mirrored(), "#ffb3b0").solid(ellipse(0, 14, 124, 80), _FUR, 10)
    scene.cord("M-24 -58v18M0 -60v26M24 -58v18", darker(_FUR, 0.2), 9)
    scene.flat(ellipse(0, 42, 44, 26), CHINA).flat(path("M-11 18H11L0 31Z").grown(2), "#e06a80")
    scene.cord("M-20 42q14 10 20 -10q6 20 20 10", EYE, 4)
    return scene.cord("M-76 26l-70 -10M-76 38l-68 6M76 26l70 -10M76 38l68 6", CHINA, 3)


def paws() -> Scene:
    scene = FlatScene()
    for x in (-96, 96):
        scene.small(box(x - 34, -14, 68, 46, 22), CHINA)
        scene.cord(f"M{x - 11} 14v16m22 0v-16", darker(CHINA, 0.38))
    return scene


def cereal() -> Scene:
    card = "#f08454"
    scene = FlatScene().plain(box(-110, -300, 220, 300), darker(card, 0.14))
    scene.plain(box(-110, -300, 186, 300), card).flat(box(-108, -36, 182, 14), CHINA)
    scene.flat(union(beads(66, 11, 12)).moved(-17, -124), CHINA)
    scene.plain(ellipse(-17, -124, 56), _YOLK).put(face(), (-17, -132), 1.2)
    return scene.flat(box(-108, -270, 182, 44), CHINA)


def hoop() -> Scene:
    """Centred."""
    return FlatScene().plain(ellipse(0, 0, 18) - ellipse(0, 0, 7), "#ffdc94")


def bowl() -> Scene:
    scene = FlatScene()
    for at in ((0, -102), (-54, -80), (-18, -80), (18, -80), (54, -80)):
        scene.put(hoop(), at)
    scene.solid(path("M-88 -76H88Q84 -14 36 0H-36Q-84 -14 -88 -76Z"), "#7fa6dc", 9)
    return scene.cord("M-76 -56H76", CHINA, 8)


def teapot() -> Scene:
    scene = FlatScene().rod("M-84 -136C-170 -160 -164 -36 -88 -46", _MINT, 18)
    scene.solid(
        path("M84 -38Q146 -52 150 -118Q154 -140 174 -154L136 -160Q108 -112 80 -108Z"), _MINT
    )
    scene.plain(ellipse(0, -206, 17), CHINA).plain(ellipse(0, -170, 58, 26), CHINA)
    scene.solid(path("M-60 0C-140 -46 -122 -170 -46 -170H46C122 -170 140 -46 60 0Z"), _MINT, 14)
    spots = ((-56, -62), (-4, -110), (14, -40), (60, -92), (-62, -126))
    return scene.flat(union(ellipse(x, y, 14) for x, y in spots), CHINA)


def cup() -> Scene:
    scene = FlatScene().rod("M50 -84C104 -92 98 -30 40 -34", _YOLK, 11)
    scene.solid(path("M-62 -104H62Q64 -10 22 -10H-22Q-64 -10 -62 -104Z"), _YOLK, 9)
    return scene.flat(heart(22).moved(-2, -60), JAM).plain(box(-84, -12, 168, 12), CHINA)


def toast() -> Scene:
    crust = box(-56, -100, 112, 100, 8) | box(-68, -136, 136, 56, 28)
    scene = FlatScene()
    for x, y in ((26, -12), (-14, 0)):
        scene.plain(crust.moved(x, y), "#c4803c").flat(crust.grown(-10).moved(x, y), "#f8d494")
    scene.plain(box(-36, -96, 42, 34, 7), "#fff0a0")
    return scene.plain(box(-90, -12, 190, 12), CHINA)


def jar(filling: str, lid: str) -> Scene:
    scene = FlatScene().plain(box(-64, -160, 128, 160, 28), "#dff3f0")
    scene.flat(box(-56, -124, 112, 116, 22), filling).flat(ellipse(4, -66, 32, 28), CHINA)
    scene.flat(heart(19).moved(4, -66), filling).cord("M-43 -106v66", lighter(filling, 0.6), 8)
    frill = union(
        [box(-58, -180, 116, 36, 10), *(ellipse(x, -146, 15) for x in range(-56, 57, 28))]
    )
    return scene.plain(frill, lid).cord("M-56 -160H56", CHINA, 5)


def spoon() -> Scene:
    scene = FlatScene().solid(box(-13, -360, 26, 360, 13) | ellipse(0, -410, 42, 66), _STEEL, 6)
    return scene.cord("M-22 -404q-2 -32 14 -48", lighter(_STEEL, 0.8), 7)


def knife() -> Scene:
    scene = FlatScene().solid(path("M16 -180V-440C16 -490 -34 -490 -34 -420L-18 -180Z"), _STEEL, 6)
    return scene.solid(box(-18, -190, 38, 190, 16), _MINT, 6)


def bee() -> Scene:
    """Centred."""
    body = ellipse(0, 0, 27, 20)
    scene = FlatScene().plain(ellipse(-10, -24, 10, 14) | ellipse(6, -25, 10, 14), "#dff3f0")
    scene.flat(body, _YOLK).flat((box(-18, -20, 8, 40) | box(-3, -20, 8, 40)) & body, EYE)
    return scene.edge(body, _YOLK, 3).flat(ellipse(15, -4, 3.5), EYE).cord("M12 6q5 4 9 -1", EYE, 2)
