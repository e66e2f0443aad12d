"""Between the rounds of a Cup: the points so far, and what comes next."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.cup import Cup, Row, standings
from game.engine.setup import Setup
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, Tween
from game.graphics.palette import DUSK, GOLD, INK, KID_COLOURS
from game.props.kid import Feeling, Gesture
from game.props.kid.cast import Cast
from game.scenes.menus.dialog import ask_to_leave
from game.scenes.results.ceremony import CeremonyScene
from game.scenes.services import Services
from game.ui.caption import Caption
from game.ui.layout import centred
from game.ui.menu import Choice, Item
from game.ui.names import display_name

_CARD_Y = 790
_LARGEST = 0.56  # leaves room for the rounds above the kids' heads


class StandingsScene(CeremonyScene):
    patience = 2.5
    starts_afresh = True

    def __init__(
        self, services: Services, cup: Cup, coming: Setup, cast: Cast, choices: Sequence[Choice]
    ) -> None:
        super().__init__(services, cast, choices)
        self.caption = Caption(services.audio, MODES[coming.mode].lines)
        self._cup = cup
        setups = (*(record.setup for record in cup.records), coming)
        self._games = [MODES[setup.mode].as_played(setup.house).id for setup in setups]
        self._rows = standings(cup, MODES)
        self._stage = services.stages.get(coming.stage)
        self._counted = Tween()

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu")
        for entry, place in zip(self._rows, self._stage.places(len(self._rows)), strict=True):
            kid = self.cast[entry.player.kid]
            kid.base, kid.size = Vector2(place.base), min(place.size, _LARGEST)
            kid.feel(Feeling.TRIUMPH if self._leads(entry) else Feeling.DETERMINED)

    def items(self) -> list[Item]:
        return [*super().items(), self.back_item()]

    def back(self) -> None:
        self.ask(ask_to_leave)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._counted.update(dt)

    def prepare(self, canvas: Canvas) -> None:
        self._stage.prepare(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        self._stage.draw_back(canvas, self.scenery_time)
        self._draw_rounds(canvas)
        width = min(340, 1700 / len(self._rows) - 14)
        for entry in self._rows:
            kid = self.cast[entry.player.kid]
            kid.draw(canvas)
            self._draw_card(canvas, entry, centred((kid.base.x, _CARD_Y), (width, 180)))

    def _leads(self, entry: Row) -> bool:
        return entry.place == 1 and bool(self._cup.records)

    def perform(self) -> Script:
        cup = self._cup
        if cup.records:
            self.caption.say("standings")
            yield 0.7
            self.services.audio.play(Effect.POINT)
            for entry in self._rows:
                if entry.gained:
                    self.cast[entry.player.kid].act(
                        Gesture.CHEER if self._leads(entry) else Gesture.HOP
                    )
            yield self._counted.to(1, 0.8) + 0.8
        if cup.past_last_round:
            self.caption.say("tie", "play_off")
        else:
            last = cup.round_number == cup.length
            self.caption.say(
                "final_round" if last else f"round_{cup.round_number}", f"game_{self._games[-1]}"
            )

    def _draw_rounds(self, canvas: Canvas) -> None:
        """Those played, the one to come, and blanks for the rest."""
        games = self._games[-9:]
        count = max(self._cup.length, len(games))
        for index in range(count):
            coming = index == len(games) - 1
            tile = centred((960 + 150 * (index - (count - 1) / 2), 226), (132, 124))
            canvas.panel(tile, *((GOLD, INK) if coming else (DUSK,)), rim=6 if coming else 4)
            if index < len(games):
                canvas.sprite(f"game/{games[index]}", tile.center, 0.4)
            else:
                canvas.text("?", tile.center, 70)
            if index < len(games) - 1:
                canvas.sprite("icon/yes", tile.bottomright - Vector2(16, 16), 0.4)

    def _draw_card(self, canvas: Canvas, entry: Row, card: FRect) -> None:
        canvas.panel(card, KID_COLOURS[entry.player.kid])
        canvas.text(
            display_name(entry.player), (card.centerx, card.top + 38), 38, width=card.width - 24
        )
        points = entry.points - round(entry.gained * (1 - self._counted.value))
        canvas.sprite(
            "icon/crown" if self._leads(entry) else "icon/star",
            (card.centerx - 52, card.top + 116),
            0.55,
        )
        canvas.text(str(points), (card.centerx + 34, card.top + 116), 76)
        if entry.gained:
            canvas.text(
                f"+{entry.gained}", card.bottomright - Vector2(26, 8), 44, colour=GOLD, outline=INK
            )
