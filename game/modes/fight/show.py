"""Food Fight on screen: its start, its announcements, its end, and its last hit again."""

from collections import deque

from game.audio.output import Effect, Mood
from game.engine.rules import CLOCK, Step
from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.motion import Script
from game.kit.celebration import celebrate
from game.kit.context import ShowContext
from game.kit.show import Show
from game.kit.world import Depth
from game.modes.fight.drawing.call_outs import call_out
from game.modes.fight.drawing.furniture import Furniture
from game.modes.fight.drawing.hud import HURRY_SECONDS, Scorebar, seconds_left
from game.modes.fight.drawing.picture import FloorPicture, Part
from game.modes.fight.drawing.pies_and_treats import PiesAndTreats
from game.modes.fight.drawing.reactions import Reactions
from game.modes.fight.drawing.siege import SiegePicture
from game.modes.fight.feats import waves_cleared
from game.modes.fight.play.events import Pied, SockPied
from game.modes.fight.play.state import FightView, Format
from game.modes.fight.rules import TICK_SECONDS, FightRules
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling, Gesture

_COUNT_AT, _COUNT_SIZE, _COUNT_SECONDS = (WIDTH / 2, HEIGHT / 2 + 40), 1.6, 0.6
_TICKS_BEFORE, _TICKS_AFTER = 12, 22  # of the last hit, when it is shown again
_CLOSE_UP = 2


class FightShow(Show[FightView]):
    def __init__(self, context: ShowContext, view: FightView) -> None:
        super().__init__(context, view)
        world = self.world
        self.picture = FloorPicture(world, view)
        parts = Furniture, PiesAndTreats, SiegePicture, Reactions
        self._parts: list[Part] = [part(world, self.picture) for part in parts]
        figure = waves_cleared(view)
        best = context.settings.bests.get(figure[0], 0) if figure else 0
        self._scorebar = Scorebar(world, view.points, best)
        self._recent: deque[Step[FightView]] = deque(maxlen=_TICKS_BEFORE)
        self._last_hit: list[Step[FightView]] = []
        self._replaying = False
        world.add(self._draw_scorebar, Depth.HUD)

    def opening(self, fresh: bool) -> Script:
        if self.view.terms.format is Format.PRACTICE:
            return
        self.context.say("fight_socks" if self.view.siege else "game_fight")
        yield 1.4 if fresh else 0.3
        yield from self._count_down()

    def resumption(self) -> Script | None:
        return self._count_down()

    def perform(self, step: Step[FightView]) -> Script:
        self.view = step.after
        self._scorebar.scoreboard.show(step.after.points)
        self._show(step)
        if step.move.seat == CLOCK:
            self._remember(step)
            self._announce(step.before, step.after)
        if step.after.over:
            yield from self._finish(step.after)

    def fidget(self, seat: int) -> None:
        """Before the start, a press shows a player which kid is theirs."""
        if not self.view.over:
            self.picture.fighters[seat].jolt(36)
            self.kids[seat].feel(Feeling.SILLY, 0.5)
            self.context.audio.babble(self.kids[seat].id, Mood.HELLO)

    def encore(self) -> Script | None:
        return self._replay(self._last_hit) if self._last_hit else None

    def _show(self, step: Step[FightView]) -> None:
        self.picture.show(step.after)
        for part in self._parts:
            part.show(step)

    def _draw_scorebar(self, canvas: Canvas) -> None:
        # Below the opening's caption it would hide the buttons over the back row.
        opening = not self.view.ticks and self.context.caption.text
        close = self._replaying or self.context.camera.shot != WIDE
        if not (opening or close or self.view.terms.format is Format.PRACTICE):
            self._scorebar.draw(canvas, self.view)

    def _count_down(self) -> Script:
        return self.world.countdown.run(_COUNT_AT, _COUNT_SIZE, seconds_each=_COUNT_SECONDS)

    def _remember(self, step: Step[FightView]) -> None:
        self._recent.append(step)
        if any(isinstance(event, Pied | SockPied) for event in step.events):
            self._last_hit = list(self._recent)
        elif self._last_hit and len(self._last_hit) < _TICKS_BEFORE + _TICKS_AFTER:
            self._last_hit.append(step)

    def _announce(self, before: FightView, after: FightView) -> None:
        audio = self.context.audio
        if after.over or after.siege or after.terms.format is Format.PRACTICE:
            return
        if after.tied and not before.tied:
            audio.play(FightEffect.WHISTLE)
            call_out(self.world, "fight_tie_break")
        elif seconds_left(before) != (seconds := seconds_left(after)) <= HURRY_SECONDS:
            self._scorebar.bounce_middle()
            audio.play(FightEffect.LAST_SECONDS)
            audio.tension(1)
            if seconds == HURRY_SECONDS:
                audio.say("fight_ten_seconds")

    def _finish(self, view: FightView) -> Script:
        context, standing = self.context, FightRules().standing(view)
        self.world.countdown.clear()
        context.audio.play(FightEffect.WHISTLE)
        if not view.siege:
            context.say("fight_time" if not view.tied else "splat")
        self.picture.wind_down()
        yield 0.7
        if len(standing.winners) == 1 and not (standing.lost or context.teaching):
            face = self.kids[standing.winners[0]].face
            context.camera.move_to(Shot((face.x, face.y), _CLOSE_UP, blur=1), 0.6)
        yield 0.4
        for fighter in self.picture.fighters:
            fighter.let_go()
        if standing.lost:
            yield from self._mourn()
        else:
            together = "fight_saved" if view.siege else "team_wins" if standing.teams else "tie"
            yield from celebrate(context, standing.winners, together)

    def _mourn(self) -> Script:
        self.context.audio.tension(0)
        self.context.audio.play(Effect.STINK)
        self.context.say("fight_eaten")
        for kid in self.kids:
            kid.feel(Feeling.GOOD_LOSER)
            kid.act(Gesture.HOLD_NOSE)
        yield 2.2

    def _replay(self, steps: list[Step[FightView]]) -> Script:
        self._replaying = True
        hits = (e for step in steps for e in step.events if isinstance(e, Pied | SockPied))
        *_earlier, hit = hits
        if isinstance(hit, Pied):
            self.kids[hit.victim].cream.wipe()
        for fighter in self.picture.fighters:
            fighter.take_over()
        self.picture.show(steps[0].before)
        x, y = self.picture.screen.above(hit.pie.x + hit.pie.vx, hit.pie.y + hit.pie.vy)
        yield self.context.camera.move_to(Shot((x, y), _CLOSE_UP, blur=1), 0.2) + 0.1
        for step in steps:
            self._show(step)
            yield TICK_SECONDS
        self.picture.wind_down()
        yield 0.5
        for fighter in self.picture.fighters:
            fighter.let_go()
        self.context.camera.move_to(WIDE)
