"""After a round of a Cup: what it gave, the totals, and what is still to come."""

from collections.abc import Sequence

from pygame import FRect

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.cup import Cup, game_of, next_setup, standings
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.graphics.palette import CHERRY, DUSK, GOLD, INK, PAPER
from game.props.kid import Gesture, body
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import READING_SECONDS
from game.scenes.cup.base import TowersScene, points_of
from game.scenes.cup.towers import Tower
from game.scenes.services import Services
from game.ui.caption import Caption
from game.ui.layout import centred, row
from game.ui.menu import Choice

STANDINGS_SECONDS = 5

_GROWTH = 140  # of the tallest tower
_GAIN = 104, 58
_ROUND_TILE, _ROUNDS_Y = (96, 88), 196


class StandingsScene(TowersScene):
    presses_count_from = STANDINGS_SECONDS + READING_SECONDS
    largest_kid = 0.46

    def __init__(self, services: Services, cup: Cup, cast: Cast, choices: Sequence[Choice]) -> None:
        super().__init__(services, cup, cast, choices)
        self._rows = standings(cup, MODES, cup.cherries_shown)
        self._games = [game_of(record.setup, MODES) for record in cup.records[: cup.length]]
        self._coming = next_setup(cup, MODES)
        if self._coming and not (cup.voting or cup.past_last_round):
            self._games.append(game_of(self._coming, MODES))
            self.caption = Caption(services.audio, MODES[self._coming.mode].lines)
        self._stage = services.stages.get(
            cup.records[-1].setup.stage if cup.records else cup.stages[0]
        )
        self._a_point = _GROWTH / max(1, self._rows[0].points)
        before = {entry.player.kid: entry.points - entry.gained for entry in self._rows}
        self.towers.grow(before, self._a_point)

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu")

    def draw_scenery(self, canvas: Canvas) -> None:
        self._stage.draw_back(canvas, self.scenery_time)
        self._draw_rounds(canvas)
        self.towers.draw(canvas)
        for entry in self._rows:
            self._draw_gain(canvas, self.towers[entry.player.kid], entry.gained)

    def perform(self) -> Script:
        cup = self.cup
        if cup.records:
            doubled = len(cup.records) == cup.length and cup.scoring.last_round > 1
            self.caption.say("counts_double" if doubled else "standings")
            yield 1
            self.services.audio.play(Effect.POINT)
            self.towers.grow(points_of(self._rows), self._a_point, self.travel_seconds(1))
            self._react()
            yield 2
        self._say_what_comes()

    def _react(self) -> None:
        leader = self.cast.of(self._rows[0].player)
        for entry in self._rows:
            kid = self.cast.of(entry.player)
            if entry.place == 1:
                kid.act(Gesture.CHEER)
            elif entry.gained > self._rows[0].gained:
                kid.act(Gesture.HOP)
            else:
                body.lean_towards(kid, leader.face)

    def _say_what_comes(self) -> None:
        cup = self.cup
        if cup.past_last_round:
            if self._coming and cup.cherries_shown >= cup.scoring.cherries:
                self.caption.say("tie", "play_off")
        elif not cup.voting:
            last = cup.round_number == cup.length
            number = "final_round" if last else f"round_{cup.round_number}"
            self.caption.say(number, f"game_{self._games[-1]}")

    def _draw_gain(self, canvas: Canvas, tower: Tower, gained: int) -> None:
        sign = centred(tower.score.move(-10, -18).topright, _GAIN)
        if tower.kid.id in self.cup.stood_in(len(self.cup.records)):
            canvas.panel(sign, DUSK, INK, radius=28, rim=4)
            canvas.sprite("icon/bot", sign.center, 0.45)
        elif gained:
            canvas.panel(sign, CHERRY, INK, radius=28, rim=4)
            canvas.text(f"+{gained}", sign.center, 46, colour=PAPER)

    def _draw_rounds(self, canvas: Canvas) -> None:
        """Those played, those to come, and the cherries."""
        cup = self.cup
        tiles = row(cup.length + bool(cup.scoring.cherries), _ROUND_TILE, _ROUNDS_Y, gap=14)
        for index, tile in enumerate(tiles):
            coming = index == min(len(cup.records), cup.length)
            canvas.panel(tile, *((GOLD, INK) if coming else (DUSK,)), radius=22, rim=5)
            self._draw_round(canvas, index, tile)

    def _draw_round(self, canvas: Canvas, index: int, tile: FRect) -> None:
        cup = self.cup
        if index < len(self._games):
            canvas.sprite(f"game/{self._games[index]}", tile.center, 0.28)
        elif index == cup.length:
            canvas.sprite("menu/cherry", tile.move(-4, 10).center, 0.7)
        elif index == cup.length - 1 and cup.scoring.last_round > 1:
            canvas.text(f"\N{MULTIPLICATION SIGN}{cup.scoring.last_round}", tile.center, 52)
        else:
            canvas.text("?", tile.center, 52)
