"""Food Fight on screen: its start, its announcements, its end, and its last hit again."""

from game.audio.output import Effect, Mood
from game.engine.rules import CLOCK, Step
from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.motion import Script
from game.kit.celebration import celebrate, end_final
from game.kit.context import ShowContext
from game.kit.lid_giving import give_lids
from game.kit.show import Show
from game.kit.world import Depth
from game.modes.fight.drawing.announcements import Announcements
from game.modes.fight.drawing.furniture import Furniture
from game.modes.fight.drawing.hud import Scorebar
from game.modes.fight.drawing.knockout.custard import Custard
from game.modes.fight.drawing.knockout.framing import Framing
from game.modes.fight.drawing.knockout.round_change import CHANGES, LIGHTS, RoundChange
from game.modes.fight.drawing.last_hit import LastHit
from game.modes.fight.drawing.picture import FloorPicture, Part
from game.modes.fight.drawing.pies_and_treats import PiesAndTreats
from game.modes.fight.drawing.reactions import Reactions
from game.modes.fight.drawing.socks.siege import SiegePicture, coming_art
from game.modes.fight.feats import waves_cleared
from game.modes.fight.play.events import RoundWon
from game.modes.fight.play.state import FightView, Format
from game.modes.fight.rules import TICK_SECONDS, FightRules
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling, Gesture

_COUNT_AT, _COUNT_SIZE, _COUNT_SECONDS = (WIDTH / 2, HEIGHT / 2 + 40), 1.6, 0.6
_CLOSE_UP = 2
_TROPHY_AT = WIDTH / 2, HEIGHT / 2 + 20
_OPENING_LINES = {Format.SOCKS: "fight_socks", Format.KNOCKOUT: "fight_knockout"}


class FightShow(Show[FightView]):
    def __init__(self, context: ShowContext, view: FightView) -> None:
        super().__init__(context, view)
        world = self.world
        self.picture = FloorPicture(world, view)
        self._round_change = RoundChange(world, self.picture)
        parts = Furniture, Custard, PiesAndTreats, SiegePicture, Reactions
        self._parts: list[Part] = [part(world, self.picture) for part in parts]
        Framing(world, self.picture)
        figure = waves_cleared(view)
        best = context.settings.bests.get(figure[0], 0) if figure else 0
        self._scorebar = Scorebar(world, view, best)
        self._announcements = Announcements(world, self._scorebar)
        self._last_hit = LastHit()
        self._replaying = self._round_ended = False
        world.add(self._draw_scorebar, Depth.HUD)

    @property
    def coming_art(self) -> tuple[str, ...]:
        arenas = (self.context.find_arena(*arena) for arena in self.view.terms.arenas)
        return (*coming_art(self.view), *(name for arena in arenas for name in arena.art))

    @property
    def hides_stage(self) -> bool:
        return self._round_change.hides_stage

    def opening(self, fresh: bool) -> Script:
        if self.view.terms.format is Format.PRACTICE:
            return
        line = _OPENING_LINES.get(self.view.terms.format, "game_fight")
        if fresh and self.view.terms.is_final:
            spots = [fighter.at for fighter in self.picture.fighters]
            lids = self.view.terms.final_lids
            yield from give_lids(self.world, lids, _TROPHY_AT, spots, self._show_lids)
        self.context.say(line)
        yield (2 if self.view.rounds else 1.4) if fresh else 0.3
        self.context.say()
        yield from self.resumption() or ()

    def resumption(self) -> Script | None:
        """A break between rounds has start lights of its own."""
        if self.view.round_ticks < LIGHTS[0]:
            return None
        return self.world.countdown.run(_COUNT_AT, _COUNT_SIZE, seconds_each=_COUNT_SECONDS)

    def perform(self, step: Step[FightView]) -> Script:
        if self._outlasts_highlight(step):
            return
        self.view = step.after
        self._scorebar.scoreboard.show(step.after.points)
        self._round_change.show(step)
        self._show(step)
        if step.move.seat == CLOCK:
            self._last_hit.remember(step)
            self._announcements.tick(step.before, step.after)
        if step.after.over:
            yield from self._finish(step.after)

    def fidget(self, seat: int) -> None:
        """Before the start, a press shows a player which kid is theirs."""
        if not self.view.over:
            self.picture.fighters[seat].jolt(36)
            self.kids[seat].feel(Feeling.SILLY, 0.5)
            self.context.audio.babble(self.kids[seat].id, Mood.HELLO)

    def encore(self) -> Script | None:
        """A final has none, as the crowning follows at once."""
        wanted = self._last_hit.steps and not self.view.terms.is_final
        return self._replay(self._last_hit) if wanted else None

    def _show_lids(self, lids: tuple[int, ...]) -> None:
        held = zip(self.view.pitchers, lids, strict=True)
        self.view = self.view._replace(pitchers=tuple(one._replace(lids=n) for one, n in held))
        self.picture.show(self.view)

    def _outlasts_highlight(self, step: Step[FightView]) -> bool:
        """The highlight of a round's last hit stays in that round's arena."""
        self._round_ended |= any(isinstance(event, RoundWon) for event in step.events)
        is_highlight = not self.context.prompting
        return is_highlight and self._round_ended and step.after.round_ticks >= CHANGES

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

    def _finish(self, view: FightView) -> Script:
        context, standing = self.context, FightRules().standing(view)
        self.world.countdown.clear()
        context.audio.play(FightEffect.WHISTLE)
        if view.rounds:
            context.audio.play(FightEffect.ROUND_WON)
            context.say()
        elif not view.siege:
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
        elif view.terms.is_final:
            yield from end_final(context, standing.winners)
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

    def _replay(self, hit: LastHit) -> Script:
        self._replaying = True
        for seat in hit.victims:
            self.kids[seat].cream.wipe()
        for fighter in self.picture.fighters:
            fighter.take_over()
        self.picture.show(hit.steps[0].before)
        x, y = self.picture.screen.above(*hit.place)
        yield self.context.camera.move_to(Shot((x, y), _CLOSE_UP, blur=1), 0.2) + 0.1
        for step in hit.steps:
            self._show(step)
            yield TICK_SECONDS
        self.picture.wind_down()
        yield 0.5
        for fighter in self.picture.fighters:
            fighter.let_go()
        self.context.camera.move_to(WIDE)
