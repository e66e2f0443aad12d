"""The paper on which a photo is stuck, and the mouth behind its puppet's jaw."""

from game.props.kid.cut_outs import AREA, JAW
from tools.art.drawing import Drawing
from tools.art.kit.sketch import INK
from tools.art.shapes import box, ellipse, polar, polygon

_PAPER = "#fffdf6"
_MARGIN, _SNIPS = 15, 26
_LOWEST_DROP = 58


def draw_all() -> None:
    oval = ellipse(AREA.centerx, AREA.centery, AREA.width / 2, AREA.height / 2)
    snips = (polar(1 + 0.012 * (snip * 7 % 3), 360 * snip / _SNIPS) for snip in range(_SNIPS))
    sheet = polygon(snips).scaled(AREA.width / 2 + _MARGIN, AREA.height / 2 + _MARGIN)
    sheet = sheet.moved(*AREA.center)
    paper = Drawing().flat(sheet.moved(7, 10), INK, opacity=0.22)
    paper.fill(sheet, _PAPER, INK, 5)
    paper.save("people/paper")

    gap = Drawing().flat(box(JAW.left, JAW.top, JAW.width, _LOWEST_DROP + 10, 12), "#8f1d3c")
    gap.fill(ellipse(0, JAW.top + 52, 44, 26), "#ff7f96")
    gap.fill(box(JAW.left + 8, JAW.top, JAW.width - 16, 13, 5), "#ffffff")
    gap.stroke(box(JAW.left, JAW.top, JAW.width, _LOWEST_DROP + 10, 12), _PAPER, 7)
    gap.save("people/jaw_gap")
    chin = Drawing()
    chin.fill((oval & box(JAW.left, JAW.top, JAW.width, JAW.height)).grown(7), _PAPER, INK, 3)
    chin.save("people/jaw_paper")
    Drawing().flat(oval, "#6fd04a", opacity=0.5).save("people/queasy_photo")
