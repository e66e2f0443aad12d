"""The break in a knock-out: who won the round, a wipe to the next arena, and the start lights."""

from pygame import FRect, Vector2
from pygame.math import clamp

from game.audio.output import Effect, Mood
from game.engine.rules import Step
from game.graphics.canvas import HEIGHT, SCREEN, WIDTH, Canvas
from game.graphics.palette import DUSK, GOLD, INK, PAPER
from game.kit.world import Depth, World
from game.modes.fight.drawing.knockout.custard import CUSTARD, draw_edges, gloss_on
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.play.events import ArenaChanged, RoundWon
from game.modes.fight.play.knockout import BREAK_TICKS, CHANGE_TICKS
from game.modes.fight.play.state import FightView
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling
from game.stage.floors import FLOOR
from game.ui.layout import centred

# Times are a view's `round_ticks`, which count up to 0 in a break.
CHANGES = CHANGE_TICKS - BREAK_TICKS
_COVERED, _UNCOVERS = CHANGES - 1, CHANGES + 5  # in between, the next arena is painted
_POUR_TICKS = 9
LIGHTS = -30, -20, -10
_GO_TICKS = 8

_WIPE_SIZE = 2
_SHEET = SCREEN.inflate(320, 160)  # its edges are out of sight when it covers the screen
_LIGHT_STEP, _LIGHT_RADIUS = 104, 42
_STAR_HEIGHT = 370  # over the winner's stool


class RoundChange:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        self._gloss = list(gloss_on(FRect(0, 0, WIDTH / _WIPE_SIZE, HEIGHT / _WIPE_SIZE)))
        self._enter_arena(picture.view)
        world.add(self._draw_stars, Depth.SIGNS)
        world.add(self._draw_wipe, Depth.HUD)
        world.add(self._draw_lights, Depth.HUD)

    @property
    def hides_stage(self) -> bool:
        """A highlight has no HUD, and so no wipe."""
        return self._context.prompting and self._poured == 0

    def show(self, step: Step[FightView]) -> None:
        view, audio = step.after, self._context.audio
        for event in step.events:
            match event:
                case RoundWon(winners) if not view.over:
                    audio.tension(0)
                    audio.play(FightEffect.ROUND_WON)
                    audio.babble(self._context.kids[winners[0]].id, Mood.CHEER)
                    for seat in winners:
                        self._context.kids[seat].feel(Feeling.TRIUMPH, 1.4)
                case ArenaChanged():
                    self._enter_arena(view)
                    self._clean_up()
        if view.rounds and view.ticks != step.before.ticks:
            if view.round_ticks in LIGHTS:
                audio.play(Effect.BEEP)
            elif view.round_ticks == 0:
                audio.play(Effect.GO)

    def _enter_arena(self, view: FightView) -> None:
        if view.rounds:
            self._context.enter_arena(*view.terms.arenas[view.rounds.arena])

    def _clean_up(self) -> None:
        context = self._context
        self._picture.traces.sweep()
        if context.prompting:  # a highlight has only its music
            context.audio.ambience(context.stage.ambience)

    @property
    def _poured(self) -> float | None:
        """The wipe's way down the screen, from -1 to 1. At 0 it covers all. None: out of sight."""
        view = self._picture.view
        if not _COVERED - _POUR_TICKS < view.round_ticks < _UNCOVERS + _POUR_TICKS:
            return None
        now = view.round_ticks + self._picture.ticks_on
        poured = (now - clamp(now, _COVERED, _UNCOVERS)) / _POUR_TICKS
        if self._world.calm:
            return 0 if abs(poured) < 0.5 else None
        return poured

    def _draw_wipe(self, canvas: Canvas) -> None:
        if (poured := self._poured) is None:
            return
        down = poured * _SHEET.height
        sheet = _SHEET.move(0, down)
        large = canvas.zoomed(_WIPE_SIZE)
        draw_edges(large, FRect([side / _WIPE_SIZE for side in sheet]), 0)
        canvas.fill(CUSTARD, sheet.clip(SCREEN))
        large.sprites(self._gloss, (0, down / _WIPE_SIZE))

    def _draw_stars(self, canvas: Canvas) -> None:
        view, screen = self._picture.view, self._picture.screen
        if view.rounds and view.round_ticks < CHANGES and not view.over:
            for seat in view.rounds.winners[-1]:
                around = screen.around(canvas, self._picture.fighters[seat].at)
                around.sprite("icon/star", (0, 10 * self._world.wave(0.7) - _STAR_HEIGHT), 1.6)

    def _draw_lights(self, canvas: Canvas) -> None:
        """In the middle of the floor, where nobody starts."""
        view, middle = self._picture.view, Vector2(FLOOR.center) - (0, 60)
        now = view.round_ticks
        if not (view.rounds and view.rounds.winners and _UNCOVERS <= now < _GO_TICKS):
            return
        if now >= 0:
            canvas.sprite("toy/burst", middle, 1.2)
            canvas.sprite("icon/play", middle, 0.9)
            return
        canvas.panel(centred(middle, (_LIGHT_STEP * len(LIGHTS) + 28, 124)), INK, PAPER, radius=62)
        for place, lit in enumerate(LIGHTS):
            at = middle + Vector2((place - 1) * _LIGHT_STEP, -2)
            colour, radius = (GOLD, _LIGHT_RADIUS) if now >= lit else (DUSK, _LIGHT_RADIUS / 4)
            canvas.disc(colour, at, radius)
