"""The ladder: a row of rivals for one player alone, each harder than the last."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.audio.output import Mood
from game.catalog import MODES
from game.engine.history import RUNG, RUNG_LOST, count_name
from game.engine.ladder import RUNGS, Rung, help_after, help_option
from game.graphics.canvas import Canvas
from game.graphics.motion import arc, smooth
from game.graphics.palette import DUSK, INK, KID_COLOURS, PAPER
from game.input.seating import Chair
from game.props.kid import Feeling, Gesture, Kid, draw_portrait
from game.props.kid.cast import Cast
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.system.language import _, translatable
from game.ui.fitting import draw_fitted
from game.ui.layout import centred
from game.ui.menu import Item
from game.ui.names import first_name
from game.ui.stars import draw_stars

# How each plays follows from their game and level, as docs/developers/bots.md has them.
_MANNERS = {
    "billy": (translatable("Billy always cranks all the way."), Feeling.DETERMINED),
    "benny": (translatable("Benny dreams, and forgets every slice."), Feeling.RELIEF),
    "melba": (translatable("Melba pulls out whenever she feels like it."), Feeling.NERVOUS),
    "annie": (translatable("Annie trusts her luck."), Feeling.HOPEFUL),
    "lenny": (translatable("Lenny has a habit. Can you spot it?"), Feeling.HAPPY),
    "jerry": (translatable("Jerry never stops pushing."), Feeling.DETERMINED),
    "greta": (translatable("Greta is ready for anything."), Feeling.TRIUMPH),
    "kiki": (translatable("Kiki aims where you will be."), Feeling.SILLY),
}
_KING = translatable("The Sock King comes with the last wave!")
_FIRST_STEP, _NEXT_STEP = FRect(96, 530, 180, 180), Vector2(193.5, -24)
_KID_SIZE = 0.36
_CLIMBER_BELOW, _CLIMBER_RADIUS = Vector2(0, 104), 84  # from the foot of a step
_CLIMB_AFTER, _CLIMB_SECONDS = 0.6, 0.6
_HELP = centred((960, 951), (820, 150))


class LadderScene(MenuScene):
    presses_count_from = DOUBLE_PRESS

    def __init__(
        self, services: Services, chair: Chair, on_rung: Callable[[Rung, int], None]
    ) -> None:
        """`on_rung` is also given the steps of help."""
        super().__init__(services)
        self._chair, self._on_rung = chair, on_rung
        self._rivals: dict[int, Kid] = {}  # by rung
        self._announced = ""
        self.climbed = self._count_climbed()
        self._came_from, self._entered_at = self._next, 0.0

    def enter(self) -> None:
        self._came_from, self._entered_at = self._next, self.time
        self.climbed = self._count_climbed()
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
        """The next rival comes first, with any help that is due, unless that has to be chosen."""
        items = [self._step_item(place) for place in range(self._next, -1, -1)]
        if self._help:
            rung = RUNGS[self._next]
            climb = partial(self._on_rung, rung, self._help)
            must_be_chosen = rung.table_game or not self.services.settings.fair_play
            items.insert(int(must_be_chosen), Item("help", _HELP, climb, face=self._draw_help))
        return [*items, self.back_item()]

    def update(self, dt: float) -> None:
        super().update(dt)
        for kid in self._rivals.values():
            kid.update(dt)
        focus = str(self._next) if self.menu.focus == "help" else self.menu.focus
        if focus != self._announced and focus.isdigit():
            self._announced = focus
            self._introduce(int(focus))

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        for kid in self._rivals.values():
            kid.draw(canvas)
        top = _step(len(RUNGS) - 1)
        king = "siege/king_hurt" if self.climbed == len(RUNGS) else "siege/king_0"
        draw_fitted(canvas, king, (top.centerx, top.top - 112), 230)
        for place in range(self.climbed + 1, len(RUNGS)):
            canvas.panel(_step(place), DUSK)
            draw_fitted(canvas, f"game/{RUNGS[place].mode}", _step(place).center, 140, 0.5)
        self._draw_climber(canvas)

    @property
    def _next(self) -> int:
        return min(self.climbed, len(RUNGS) - 1)

    @property
    def _help(self) -> int:
        """Only for a rung that was never won, so all its losses came one after another."""
        return help_after(self._chair.person.times(count_name(RUNG_LOST, self.climbed)))

    def _count_climbed(self) -> int:
        return [*map(self._stars, range(len(RUNGS))), 0].index(0)

    def _stars(self, place: int) -> int:
        """A win from before there were stars has one."""
        person, name = self._chair.person, count_name(RUNG, place)
        return max(1, person.bests.get(name, 0)) if person.times(name) else 0

    def _step_item(self, place: int) -> Item:
        return Item(
            str(place),
            _step(place),
            partial(self._on_rung, RUNGS[place], 0),
            face=partial(self._draw_step, place),
            colour=KID_COLOURS[self._rivals[place].id] if place in self._rivals else PAPER,
        )

    def _draw_step(self, place: int, canvas: Canvas, area: FRect) -> None:
        draw_fitted(canvas, f"game/{RUNGS[place].mode}", (area.centerx, area.top + 64), 112)
        draw_stars(canvas, self._stars(place), (area.centerx, area.bottom - 37), 0.38)

    def _draw_climber(self, canvas: Canvas) -> None:
        """Under the next rung. After a win they hop there from the last."""
        player, since = self._chair.player, self.time - self._entered_at - _CLIMB_AFTER
        is_climbing = self._came_from != self._next and not self.services.settings.reduced_motion
        way = min(1, max(0, since / _CLIMB_SECONDS)) if is_climbing else 1
        foot = Vector2(_step(self._came_from).midbottom).lerp(
            _step(self._next).midbottom, smooth(way)
        )
        at = foot + _CLIMBER_BELOW - (0, 30 * arc(way))
        canvas.disc(INK, at, _CLIMBER_RADIUS + 6)
        canvas.disc(KID_COLOURS[player.kid], at, _CLIMBER_RADIUS)
        feeling = Feeling.TRIUMPH if self.climbed == len(RUNGS) else Feeling.HAPPY
        draw_portrait(canvas, player, (at.x, at.y + 18), 0.32, feeling)

    def _draw_help(self, canvas: Canvas, area: FRect) -> None:
        """The game, and a picture for each step of help."""
        mode = MODES[RUNGS[self._next].mode]
        option = help_option(mode)
        draw_fitted(canvas, f"game/{mode.id}", (area.left + 86, area.centery), 116)
        for step in range(self._help):
            at = area.right - 80 - 96 * step, area.centery
            draw_fitted(canvas, f"icon/{option.icon}", at, 100)
        room = area.width - 210 - 96 * self._help
        canvas.text(
            _(option.label), (area.left + 166, area.centery), 48, width=room, lines=2, align=0
        )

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
    return _FIRST_STEP.move(_NEXT_STEP * place)
