"""Who is on which team? Each press of a player's own button takes them to the other side."""

import math
from collections.abc import Callable

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.engine.teams import TEAM, TEAM_NAMES, teams_of
from game.graphics.canvas import Canvas
from game.graphics.palette import INK, PAPER, TEAM_COLOURS
from game.input.devices import Action, Press
from game.input.seating import Chair, Party
from game.props.kid import draw_portrait
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.ui.layout import centred
from game.ui.menu import Item
from game.ui.prompt import draw_prompt

_SECONDS, _SECONDS_AFTER_A_CHANGE = 7, 4
_MOST_SECONDS = 20  # or a child who loves the button would keep everybody here
_SIDES = (FRect(96, 230, 780, 660), FRect(1044, 230, 780, 660))
_PER_ROW = 4
_STEP = Vector2(186, 280)
_FACE_SIZE = 0.34


class TeamsScene(MenuScene):
    shared_keyboard = True
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, party: Party, then: Callable[[], None]) -> None:
        super().__init__(services)
        self._then = then
        self._ends_at: float | None = _SECONDS
        self._picks = dict(zip(party.chairs, teams_of(party.players), strict=True))
        self._shown = self._places()

    def enter(self) -> None:
        super().enter()
        self.caption.say("pick_team")

    def items(self) -> list[Item]:
        """None: each player's button is busy here."""
        return []

    def press(self, press: Press) -> None:
        if press.action is not Action.GO:
            super().press(press)
        elif self.time >= self.presses_count_from and self._ends_at is not None:
            movers = [chair for chair in self._picks if chair.device == press.device]
            for chair in movers:
                self._picks[chair] ^= 1
                self.services.audio.babble(chair.kid, Mood.HELLO)
                self._extend()
                if self._picks[chair]:  # those who share a button count through every line-up
                    break
            self._even_out()

    def update(self, dt: float) -> None:
        before = self._seconds_left
        super().update(dt)
        glide = 1 if self.services.settings.reduced_motion else min(1, 12 * dt)
        self._shown = {c: self._shown[c].lerp(at, glide) for c, at in self._places().items()}
        if self._ends_at is not None and len(set(self._picks.values())) == 1:
            self._extend()  # a team is empty
        if self._ends_at is not None and self._seconds_left <= 0:
            self._ends_at = None
            for chair, pick in self._picks.items():
                chair.person.options = TEAM.set(chair.person.options, pick + 1)
            self._then()
        elif self._seconds_left < before <= 4:
            self.services.audio.play(Effect.BEEP)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        for side, name, colour in zip(_SIDES, TEAM_NAMES, TEAM_COLOURS, strict=True):
            canvas.panel(side, colour, INK, radius=44)
            canvas.sprite(f"fight/badge_{name}", side.midtop, 2.4)
        for chair, at in self._shown.items():
            draw_portrait(canvas, chair.player, at, _FACE_SIZE)
            button = self.services.input.button(chair.device) if chair.device else None
            draw_prompt(canvas, button, at + Vector2(0, 112), 0.7)
        clock = centred((960, 560), (130, 130))
        canvas.panel(clock, PAPER, INK, radius=65)
        canvas.text(str(max(1, self._seconds_left)), clock.center, 90)

    @property
    def _seconds_left(self) -> int:
        return math.ceil((self._ends_at or 0) - self.time)

    def _extend(self) -> None:
        later = max(self._ends_at or 0, self.time + _SECONDS_AFTER_A_CHANGE)
        self._ends_at = min(_MOST_SECONDS, later)

    def _even_out(self) -> None:
        """Bots go wherever they are needed."""
        picks = self._picks
        bots = [chair for chair in picks if chair.person.bot]
        sides = [pick for chair, pick in picks.items() if chair not in bots]
        for chair in bots:
            picks[chair] = int(sides.count(1) < sides.count(0))
            sides.append(picks[chair])

    def _places(self) -> dict[Chair, Vector2]:
        places = {}
        for team, side in enumerate(_SIDES):
            members = [chair for chair, pick in self._picks.items() if pick == team]
            rows = [members[start:][:_PER_ROW] for start in range(0, len(members), _PER_ROW)]
            for down, row in enumerate(rows):
                for across, chair in enumerate(row):
                    steps = Vector2(across - (len(row) - 1) / 2, down - (len(rows) - 1) / 2)
                    places[chair] = side.center + _STEP.elementwise() * steps
        return places
