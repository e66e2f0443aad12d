"""The ladder: a row of rivals for one player alone, each harder than the last."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.audio.output import Mood
from game.engine.history import RUNG, count_name
from game.engine.ladder import RUNGS, Rung
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, KID_COLOURS, PAPER
from game.input.seating import Chair
from game.props.kid import Feeling, Gesture, Kid
from game.props.kid.cast import Cast
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.system.language import _, translatable
from game.ui.fitting import draw_fitted
from game.ui.menu import Item
from game.ui.names import first_name

# How each plays follows from their game and level, as docs/developers/bots.md has them.
_MANNERS = {
    "billy": (translatable("Billy always cranks all the way."), Feeling.DETERMINED),
    "benny": (translatable("Benny dreams, and forgets every slice."), Feeling.RELIEF),
    "melba": (translatable("Melba pulls out whenever she feels like it."), Feeling.NERVOUS),
    "annie": (translatable("Annie trusts her luck."), Feeling.HOPEFUL),
    "lenny": (translatable("Lenny has a habit. Can you spot it?"), Feeling.HAPPY),
    "jerry": (translatable("Jerry never stops pushing."), Feeling.DETERMINED),
    "greta": (translatable("Greta forgets nothing."), Feeling.TRIUMPH),
    "kiki": (translatable("Kiki aims where you will be."), Feeling.SILLY),
}
_KING = translatable("The Sock King comes with the last wave!")
_FIRST_STEP, _NEXT_STEP = FRect(96, 720, 180, 170), (193.5, -42)
_KID_SIZE = 0.36


class LadderScene(MenuScene):
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, chair: Chair, on_rung: Callable[[Rung], None]) -> None:
        super().__init__(services)
        self.climbed = 0
        self._chair, self._on_rung = chair, on_rung
        self._rivals: dict[int, Kid] = {}  # by rung
        self._announced = ""

    def enter(self) -> None:
        beaten = [
            bool(self._chair.person.times(count_name(RUNG, place))) for place in range(len(RUNGS))
        ]
        self.climbed = [*beaten, False].index(False)
        self.menu.focus, self._announced = "", ""
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)
        for place, rung in enumerate(RUNGS):
            if rung.rival and (rival := rung.rival_of(self._chair.player)):
                cast = Cast(self.services.settings)  # its own, as two rungs can have one kid
                kid = self._rivals[place] = cast[rival.kid]
                kid.base.update(_step(place).midtop)
                kid.size = _KID_SIZE
                kid.feel(
                    Feeling.GOOD_LOSER if place < self.climbed else _MANNERS[rung.rival.kid][1]
                )
                cast.mess_up(rival.kid, int(place < self.climbed))

    def items(self) -> list[Item]:
        """The next rival comes first. Those who are beaten can be played again."""
        reached = range(min(self.climbed, len(RUNGS) - 1), -1, -1)
        steps = (
            Item(
                str(place),
                _step(place),
                partial(self._on_rung, RUNGS[place]),
                face=partial(self._draw_step, place),
                colour=KID_COLOURS[self._rivals[place].id] if place in self._rivals else PAPER,
            )
            for place in reached
        )
        return [*steps, self.back_item()]

    def update(self, dt: float) -> None:
        super().update(dt)
        for kid in self._rivals.values():
            kid.update(dt)
        if self.menu.focus != self._announced and self.menu.focus.isdigit():
            self._announced = self.menu.focus
            self._introduce(int(self.menu.focus))

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        for kid in self._rivals.values():
            kid.draw(canvas)
        top = _step(len(RUNGS) - 1)
        king = "siege/king_hurt" if self.climbed == len(RUNGS) else "siege/king_0"
        draw_fitted(canvas, king, (top.centerx, top.top - 112), 230)
        for place in range(self.climbed + 1, len(RUNGS)):
            canvas.panel(_step(place), DUSK)
            self._draw_step(place, canvas, _step(place))

    def _draw_step(self, place: int, canvas: Canvas, area: FRect) -> None:
        alpha = 0.5 if place > self.climbed else 1
        draw_fitted(canvas, f"game/{RUNGS[place].mode}", area.center, 140, alpha)
        if place < self.climbed:
            canvas.sprite("icon/yes", (area.right - 34, area.bottom - 34), 0.5)

    def _introduce(self, place: int) -> None:
        rung, words = RUNGS[place], _(_KING)
        for kid in self._rivals.values():
            kid.rest()
        if rung.rival:
            rival = self._rivals[place]
            words = _(_MANNERS[rung.rival.kid][0])
            words = words.replace(first_name(rung.rival.kid), first_name(rival.id))
            rival.act(Gesture.VICTORY)
            self.services.audio.babble(rival.id, Mood.HELLO)
        self.caption.say(f"game_{rung.mode}", text=words)


def _step(place: int) -> FRect:
    return _FIRST_STEP.move(_NEXT_STEP[0] * place, _NEXT_STEP[1] * place)
