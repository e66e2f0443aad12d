"""Food Fight in the menus: its emblem, its ways to play, and its awards."""

from tools.art.kit import motifs
from tools.art.kit.figures import pen, soft, star
from tools.art.kit.sketch import BLUE, COCOA, GOLD, ORANGE, RED, STEEL, Sketch
from tools.art.sets.fight import aiming, birthday, pies, socks, stools, things
from tools.art.shapes import box, ellipse, polar


def emblem() -> Sketch:
    sketch = Sketch().solid(star(74, 46, 9).grown(2).moved(0, -62), GOLD, gloss=0)
    for side, kid, hair in ((-1, "jerry", COCOA), (1, "billy", ORANGE)):
        rider = Sketch().put(stools.seat(kid)).put(motifs.face(hair), (0, -98), 1.3)
        sketch.put(rider.put(stools.stool(kid)), (side * 74, 96), 0.82, side * 10)
        sketch.put(pies.pie(), (side * 42, -66), 0.92, side * -52)
    return sketch


def free_for_all() -> Sketch:
    sketch = Sketch()
    for angle, material in ((-45, RED), (45, BLUE), (135, GOLD), (225, ORANGE)):
        sketch.small(soft("M24 -6H44V-17L66 0L44 17V6H24Z", 3).turned(angle), material)
    return sketch.put(pies.pie(), (0, 4), 0.72)


def teams() -> Sketch:
    return Sketch().put(aiming.sun(), (-25, -21), 1.15).put(aiming.moon(), (26, 24), 1.15)


def against_socks() -> Sketch:
    return Sketch().put(socks.plain(0), (30, 40), 0.29).put(birthday.cake(0), (-24, 42), 0.42)


def knockout() -> Sketch:
    sketch = Sketch().solid(star(62, 40, 9).grown(2), GOLD, gloss=0)
    return sketch.put(motifs.face(ORANGE), (0, 6), 0.9, -16).put(pies.pie(), (26, -26), 0.6, -130)


def tap_twice() -> Sketch:
    sketch = Sketch().small(box(-50, 40, 72, 16, 7), STEEL).small(box(-40, 24, 52, 18, 8), RED)
    sketch.put(motifs.pointing_hand(), (-14, 27), 0.66)
    for y in (6, 36):
        sketch.small(ellipse(44, y, 12), GOLD)
    return sketch


def bullseye() -> Sketch:
    return Sketch().put(things.rings(52)).put(pies.pie(), (0, 2), 0.62, 14)


def dodge() -> Sketch:
    sketch = Sketch().put(motifs.face(ORANGE), (-18, 22), 0.82, -24)
    for y in (-50, -36, -22):
        sketch.flat(pen(f"M{-44 + abs(y + 36)} {y}H2", 6), BLUE.shadow)
    return sketch.put(pies.pie(), (30, -32), 0.62, 70)


def treat() -> Sketch:
    sketch = Sketch().put(pies.fan(), (0, 12), 0.86)
    return sketch.small(star(15, 7).grown(1).moved(*polar(58, -48)), GOLD)


def chef() -> Sketch:
    return Sketch().put(things.hat(), (0, 44), 0.88)


ICONS = (free_for_all, teams, against_socks, knockout, tap_twice, bullseye, dodge, treat, chef)
