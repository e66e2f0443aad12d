"""Each player's big button, standing on (0, 0), and the empty place for a round's star."""

from game.graphics.palette import KID_COLOURS
from tools.art.drawing import Drawing, mix, radial
from tools.art.kit.figures import beads, star
from tools.art.kit.plastic import GREEN, PLUM, RED, SHADOW, STEEL, WHITE, YELLOW, Plastic, gloss
from tools.art.shapes import box, ellipse, path, polar, polygon, union

UNLIT = Plastic("#b9b0c8", "#948aa8", "#766b8e", "#4a4062")


def draw_all() -> None:
    for kid, colour in KID_COLOURS.items():
        darker = (mix(colour, PLUM.outline, share) for share in (0.25, 0.72))
        plinth(Plastic(mix(colour, WHITE, 0.5), colour, *darker)).save(f"duel/plinth_{kid}")
    for name, plastic in (("ready", RED), ("beat", YELLOW), ("unlit", UNLIT)):
        dome(plastic).save(f"duel/dome_{name}")
    sparks().save("duel/sparks")
    socket().save("duel/socket")
    ball().save("duel/ball")
    halo().save("duel/halo")


def plinth(plastic: Plastic) -> Drawing:
    drawing = Drawing()
    drawing.fill(ellipse(8, 0, 104, 14), SHADOW, opacity=0.22)
    STEEL.mould(drawing, box(-78, -94, 156, 26, 11), depth=5, width=5)
    body = path(
        "M-66 -80H66Q86 -80 89 -58L94 -22Q96 2 70 2H-70Q-96 2 -94 -22L-89 -58Q-86 -80 -66 -80Z"
    )
    plastic.mould(drawing, body, depth=8)
    gloss(drawing, "M-82 -30Q-82 -68 -58 -70", 7)
    return drawing


def dome(plastic: Plastic) -> Drawing:
    """Stands on its own (0, 0), so that it squashes down into the plinth."""
    drawing = Drawing()
    cap = path("M-68 4V-14C-68 -80 68 -80 68 -14V4Z")
    lit = radial((-24, -48), 84, plastic.light, plastic.body, plastic.body)
    drawing.shaded(cap, lit, plastic.shadow, plastic.outline, depth=9)
    gloss(drawing, "M-52 -24Q-44 -50 -12 -53", 11, 0.85)
    return drawing


def sparks() -> Drawing:
    """Around a dome that has just been hit."""
    drawing = Drawing()
    for angle in (200, 232, 270, 308, 340):
        ray = polygon([polar(70, angle), polar(98, angle - 4), polar(98, angle + 4)])
        drawing.fill(ray.grown(3).scaled(1, 0.85), YELLOW.light, YELLOW.outline, 3)
    return drawing


def ball() -> Drawing:
    """It stands on (0, 0). A white rim sets it off from the track behind."""
    drawing = Drawing()
    drawing.fill(ellipse(0, -36, 43), WHITE)
    GREEN.ball(drawing, (0, -36), 35)
    stem = path("M1 -26V-58Q6 -50 16 -48Q22 -40 16 -32Q16 -42 7 -43V-24Z")
    drawing.fill(stem | ellipse(-4, -23, 11, 9).turned(-20, (-4, -23)), PLUM.outline)
    return drawing


def halo() -> Drawing:
    """Behind the plunger whose go it is."""
    drawing = Drawing()
    glow = radial((0, -100), 110, WHITE, WHITE, YELLOW.light, YELLOW.body)
    disc = ellipse(0, 0, 84) | union(beads(84, 19, 14, first=90))
    drawing.fill(disc.moved(0, -100), glow, YELLOW.outline, 5)
    return drawing


def socket() -> Drawing:
    """Small and dark, so that it is never taken for a star that has been won."""
    drawing = Drawing()
    hollow = star(21, 11).grown(2)
    drawing.fill(hollow, PLUM.light)
    drawing.fill(hollow - hollow.moved(3, 4), PLUM.shadow)
    drawing.stroke(hollow, PLUM.outline, 2)
    return drawing
