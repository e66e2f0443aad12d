"""After the last round: the bonus cherries, one by one, and then the totals."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.catalog import MODES
from game.engine.cup import standings
from game.engine.scoring import Cherry
from game.engine.standings import cherries
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, Tween, arc
from game.graphics.palette import CHERRY, GOLD, INK, PAPER
from game.props.effects.gala import draw_gala
from game.props.kid import Feeling, Gesture, body
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import READING_SECONDS
from game.scenes.cup.base import TowersScene, points_of
from game.scenes.cup.keeper import CupKeeper
from game.scenes.cup.towers import Tower
from game.scenes.services import Services
from game.system.language import _
from game.ui.honours import award_for, describe, icon_of
from game.ui.layout import centred, row
from game.ui.menu import Choice

_OPENING, _NAMING, _COUNTING, _FLYING, _CHEERING, _TOTALS = 2.4, 2.2, 1.2, 0.7, 2.1, 4  # seconds
_CHERRY_SECONDS = _NAMING + _COUNTING + _FLYING + _CHEERING
_GROWTH, _FINAL_GROWTH = 70, 220  # of the tallest tower
_CARD = centred((960, 262), (1040, 208))
_ON_CARD = Vector2(_CARD.right - 170, _CARD.centery + 30)
_SPRITE, _BIG, _SMALL = "menu/cherry", 1.7, 0.75
_COUNT, _COUNTS_Y = (170, 92), 962


class CherriesScene(TowersScene):
    largest_kid = 0.4

    def __init__(
        self, services: Services, keeper: CupKeeper, cast: Cast, choices: Sequence[Choice]
    ) -> None:
        super().__init__(services, keeper.cup, cast, choices)
        self._keeper = keeper
        self._cherries = cherries(self.cup, MODES)
        self._given = min(self.cup.cherries_shown, len(self._cherries))
        left = len(self._cherries) - self._given
        self.presses_count_from = _OPENING + left * _CHERRY_SECONDS + _TOTALS + READING_SECONDS
        self._most = max(1, standings(self.cup, MODES)[0].points)
        self._shown: Cherry | None = None
        self._counted = self._over = False
        self._flight = Tween()
        self._grow(_GROWTH, 0)

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu" if self._over else None)

    def update(self, dt: float) -> None:
        self._flight.update(dt)
        super().update(dt)

    def perform(self) -> Script:
        for seconds in self._hand_out():
            yield seconds
            if self._over:
                return
        self.skip()

    def skip(self) -> None:
        """On to the totals."""
        if self._over:
            return
        self._shown, self._over = None, True
        self._give(len(self._cherries))
        self._grow(_FINAL_GROWTH, 0.8)
        self.cast.compose()
        self.services.audio.music("menu")
        leaders = [tower for tower in self.towers.values() if tower.leads]
        if len(leaders) == 1:
            self.caption.say("standings", text=_("The totals!"))
        else:
            self.caption.say("tie", "play_off")
        for tower in leaders:
            tower.kid.act(Gesture.CHEER)

    def draw_scenery(self, canvas: Canvas) -> None:
        draw_gala(canvas, WIDTH // 2)
        self.towers.draw(canvas)
        for tower in self.towers.values():
            won = sum(tower.kid.id in cherry.winners for cherry in self._cherries[: self._given])
            for number in range(won):
                canvas.sprite(_SPRITE, _resting_place(tower, number), _SMALL)
        if self._shown:
            self._draw_cherry(canvas, self._shown)
        elif not self._over:
            for area in row(len(self._cherries) - self._given, (200, 200), _ON_CARD.y):
                canvas.sprite(_SPRITE, area.center, _BIG)

    def _hand_out(self) -> Script:
        audio = self.services.audio
        self.caption.say("cherries")
        yield _OPENING
        for cherry in self._cherries[self._given :]:
            self._shown, self._counted = cherry, False
            self._flight.set(0)
            words = _("Bonus cherry {n} of {count}").format(
                n=self._given + 1, count=len(self._cherries)
            )
            self.caption.say(f"number_{self._given + 1}", text=words)
            audio.play(Effect.DRUMROLL)
            for tower in self.towers.values():
                tower.kid.feel(Feeling.NERVOUS)
                body.lean_towards(tower.kid, _ON_CARD)
            yield _NAMING
            self._counted = True
            audio.play(Effect.DING)
            yield _COUNTING
            audio.play(Effect.WHOOSH)
            self._flight.to(1, self.travel_seconds(_FLYING))
            yield _FLYING
            self._give(self._given + 1)
            self._grow(_GROWTH, 0.6)
            self._react(cherry)
            yield _CHEERING

    def _give(self, count: int) -> None:
        self._given = count
        shown = count if count < len(self._cherries) else self.cup.scoring.cherries
        self._keeper.keep(replace(self._keeper.cup, cherries_shown=shown))

    def _grow(self, growth: float, seconds: float) -> None:
        points = points_of(standings(self.cup, MODES, self._given))
        self.towers.grow(points, growth / self._most, self.travel_seconds(seconds))

    def _react(self, cherry: Cherry) -> None:
        winner = self.cast[cherry.winners[0]]
        self.services.audio.play(Effect.POINT)
        self.services.audio.babble(winner.id, Mood.CHEER)
        for kid, tower in self.towers.items():
            if kid in cherry.winners:
                tower.kid.look_at(None)
                tower.kid.act(Gesture.CHEER)
            else:
                body.point_at(tower.kid, winner.face)

    def _draw_cherry(self, canvas: Canvas, cherry: Cherry) -> None:
        award = award_for(cherry.feat, max(cherry.counts.values()), MODES)
        (title, reason), icon = describe(award), icon_of(award)
        canvas.panel(_CARD, radius=48)
        canvas.sprite(icon, (_CARD.left + 130, _CARD.centery), 1.3)
        x, width = _CARD.centerx, _CARD.width - 500
        canvas.text(title, (x, _CARD.top + 74), 76, width=width, height=96)
        worth = _ON_CARD + Vector2(112, 10)
        canvas.text(f"+{self.cup.scoring.cherry_points}", worth, 56, colour=CHERRY)
        if self._counted:
            canvas.text(reason, (x, _CARD.top + 152), 42, width=width, lines=2, height=72)
            for kid, tower in self.towers.items():
                count = centred((tower.x, _COUNTS_Y), _COUNT)
                _draw_count(canvas, count, icon, cherry.counts[kid], kid in cherry.winners)
        flown = self._flight.value
        for kid in cherry.winners if flown < 1 else ():
            at = _ON_CARD.lerp(_resting_place(self.towers[kid], 0), flown) - (0, 120 * arc(flown))
            canvas.sprite(_SPRITE, at, _BIG, stretch=1 - flown * (1 - _SMALL / _BIG))


def _resting_place(tower: Tower, number: int) -> Vector2:
    return Vector2(tower.score.right + 12, tower.score.centery + 22 - 36 * number)


def _draw_count(canvas: Canvas, area: FRect, icon: str, count: int, most: bool) -> None:
    canvas.panel(area, GOLD if most else PAPER, INK, radius=30, rim=9 if most else 4)
    canvas.sprite(icon, (area.left + 44, area.centery), 0.45)
    canvas.text(str(count), (area.left + 116, area.centery), 52, width=84, height=70)
