"""The cards of the picker: a moving preview, a title, and what it takes to win."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.engine.mode import GameKind, Mode
from game.graphics.canvas import Canvas, Point
from game.graphics.motion import wave
from game.graphics.palette import CRUST, DUSK, INK, MINT, PAPER, SKY
from game.kit.parts import preview_of
from game.system.language import _, translatable
from game.ui.preview import PREVIEW_AREA, Preview

CARD_SIZE = 414, 314
KIND_NAMES = {
    GameKind.LUCK: translatable("Luck"),
    GameKind.MEMORY: translatable("Memory"),
    GameKind.NERVE: translatable("Nerve"),
    GameKind.SKILL: translatable("Skill"),
}

_BACKGROUNDS = {
    GameKind.LUCK: MINT,
    GameKind.MEMORY: "#dcc8f7",
    GameKind.NERVE: "#ffc4c9",
    GameKind.SKILL: SKY,
    None: "#5b3a86",
}
_MARGIN = 16
_BADGE = FRect(0, 0, 104, 104)


@dataclass(frozen=True)
class GameCard:
    title: str  # in English, like the blurb
    blurb: str
    preview: Preview
    kind: GameKind | None = None  # the Cup has all of them
    barred: bool = False  # some share a button, and it takes one each

    @classmethod
    def of(cls, mode: Mode, barred: bool) -> "GameCard":
        preview = preview_of(mode) or partial(_draw_emblem, mode.id)
        return cls(mode.title, mode.blurb, preview, mode.kind, barred)

    def draw(self, time: float, canvas: Canvas, area: FRect) -> None:
        window = PREVIEW_AREA.move_to(centerx=area.centerx, top=area.top + _MARGIN)
        window = window.clip(area.inflate(-2 * _MARGIN, 0))
        colour = DUSK if self.barred else _BACKGROUNDS[self.kind]
        canvas.panel(window, colour, colour, radius=18, rim=2)
        with canvas.clipped(window), canvas.shifted(window.center):
            if self.barred:
                _draw_no_sharing(canvas, self.preview)
            else:
                self.preview(canvas, time)
        words = FRect(window.left, window.bottom + 4, window.width, 66)
        if self.kind:
            badge = _BADGE.move_to(left=area.left + 6, bottom=area.bottom - 8)
            if area.width < CARD_SIZE[0]:  # a narrow card's title needs all of its line
                badge.bottom = words.top
            else:
                words = words.clip(words.move_to(left=badge.right + 6))
            canvas.panel(badge, PAPER, CRUST, radius=52, rim=4)
            draw_kind(canvas, self.kind, badge.center, 0.7)
        canvas.text(_(self.title), words.center, 40, width=words.width, lines=2, height=74)


def draw_kind(canvas: Canvas, kind: GameKind, at: Point, size: float) -> None:
    canvas.sprite(f"menu/kind_{kind}", at, size)


def _draw_emblem(game: str, canvas: Canvas, time: float) -> None:
    canvas.sprite(f"game/{game}", (0, 0), 0.75, angle=4 * wave(time, 2))


def _draw_no_sharing(canvas: Canvas, preview: Preview) -> None:
    """Two people on one button, crossed out, in front of the game standing still."""
    preview(canvas, 0)
    with canvas.shifted((84, 26)):
        canvas.panel(FRect(-100, -78, 200, 156), PAPER, INK, radius=26, rim=5)
        for x in (-38, 38):
            canvas.sprite("icon/person", (x, -30), 0.62)
        canvas.sprite("icon/pad", (0, 30), 0.85)
        canvas.sprite("icon/no", (-92, -56), 0.8)


def _draw_cup(canvas: Canvas, time: float) -> None:
    for place, kind in enumerate(GameKind):
        side, row = divmod(place, 2)
        at = Vector2(256 * side - 128, 100 * row - 50 + 8 * wave(time + place / 2, 2))
        draw_kind(canvas, kind, at, 0.6)
    canvas.sprite("menu/trophy", (0, 104), 0.5, angle=5 * wave(time, 2))


CUP_CARD = GameCard(
    translatable("The Pie Cup"),
    translatable("A whole evening of mixed games, with a trophy and a family portrait."),
    _draw_cup,
)
