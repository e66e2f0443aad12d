"""Tonight's rivalry or score to beat, in faces and numbers."""

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK, KID_COLOURS
from game.props.kid import Feeling, draw_portrait
from game.scenes.title.family import BestScore, Challenge, Rivalry
from game.ui.fitting import draw_fitted
from game.ui.layout import centred

_CARD = FRect(96, 100, 424, 270)
_LEFT, _RIGHT = _CARD.left + 98, _CARD.right - 98
_FACE_Y, _FACE_SIZE = _CARD.top + 112, 0.27
_NUMBER_Y = _CARD.bottom - 54


def draw_challenge(canvas: Canvas, challenge: Challenge) -> None:
    canvas.panel(_CARD, rim=5)
    if isinstance(challenge, Rivalry):
        _draw_rivalry(canvas, challenge)
    else:
        _draw_best_score(canvas, challenge)


def _draw_rivalry(canvas: Canvas, rivalry: Rivalry) -> None:
    for x, player, pies in zip((_LEFT, _RIGHT), rivalry.players, rivalry.pies, strict=True):
        draw_portrait(canvas, player, (x, _FACE_Y), _FACE_SIZE, Feeling.LAUGH)
        _draw_number(canvas, pies, centred((x, _NUMBER_Y), (150, 80)), KID_COLOURS[player.kid])
    draw_fitted(canvas, "fight/pie", (_CARD.centerx, _FACE_Y), 84)
    draw_fitted(canvas, "icon/swap", (_CARD.centerx, _NUMBER_Y), 64)


def _draw_best_score(canvas: Canvas, best: BestScore) -> None:
    draw_fitted(canvas, f"game/{best.game}", (_LEFT + 12, _FACE_Y - 16), 150)
    draw_portrait(canvas, best.holder, (_RIGHT - 12, _FACE_Y), _FACE_SIZE, Feeling.TRIUMPH)
    plate = centred((_CARD.centerx + 30, _NUMBER_Y), (200, 80))
    _draw_number(canvas, best.score, plate, GOLD)
    draw_fitted(canvas, "menu/medal_1", (plate.left - 44, plate.centery), 84)


def _draw_number(canvas: Canvas, number: int, plate: FRect, colour: str) -> None:
    canvas.panel(plate, colour, INK, radius=24, rim=4)
    canvas.text(str(number), plate.center, 68, width=plate.width - 20)
