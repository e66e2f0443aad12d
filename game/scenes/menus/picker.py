"""Which game?"""

import math
from functools import partial

from pygame import FRect

from game.audio.output import Effect
from game.catalog import MODES
from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import CHERRY, INK
from game.input.seating import Party
from game.scenes.evening import start_cup, start_match
from game.scenes.match.lesson import lesson_scene
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.menus.game_cards import CARD_SIZE, CUP_CARD, KIND_NAMES, GameCard, draw_kind
from game.scenes.menus.helps import HelpsScene
from game.scenes.menus.house import HouseScene
from game.scenes.menus.last_question import CupLengthScene, PlacesScene
from game.scenes.menus.option_rows import CUP, known_game
from game.scenes.menus.question import ask_first
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import centred, row
from game.ui.menu import Item

_BUTTONS = row(3, (460, 110), 968, gap=30)
_ROWS = 315, 645
_GAP = 24
_STRIP = centred((960, 858), (SAFE.width, 84))
_KIND_ROOM = 340


class PickerScene(MenuScene):
    patience = DOUBLE_PRESS

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services)
        self._party = party
        self._game = known_game(services.settings.mode)
        self._cards: dict[str, GameCard] = {}

    def enter(self) -> None:
        sharing = self._party.shares_a_device  # that can change in a match
        self._cards = {
            **{key: GameCard.of(mode, mode.own_buttons and sharing) for key, mode in MODES.items()},
            CUP: CUP_CARD,
        }
        if self._cards[self._game].barred:  # or those with one button could go no further
            self._game = next(game for game, card in self._cards.items() if not card.barred)
        self.menu.focus = self._game
        self.menu.scanning = self._party.scans
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)
        self.caption.say("pick_game")

    def items(self) -> list[Item]:
        house = self.opens(lambda services: HouseScene(services, self._game))
        helps = self.opens(lambda services: HelpsScene(services, self._game, self._party))
        return [
            *(
                Item(game, area, partial(self._choose, game), face=partial(self._draw_card, game))
                for game, area in zip(self._cards, _card_areas(len(self._cards)), strict=True)
            ),
            Item("help", _BUTTONS[0], self._teach, "help", _("How to play")),
            Item("house", _BUTTONS[1], house, "house", _("House rules")),
            Item("helps", _BUTTONS[2], helps, "head_start", _("A little help")),
            self.back_item(),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.menu.focus in self._cards and self.menu.focus != self._game:
            self._game = self.menu.focus
            self.services.audio.say(f"game_{self._game}")

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if self.menu.focus in self._cards:  # among so many pictures, a thin rim would be lost
            canvas.panel(self.menu.items[self.menu.focus].area.inflate(40, 36), INK, INK, radius=44)
        card, words = self._cards[self._game], _STRIP.inflate(-80, -8)
        canvas.panel(_STRIP, radius=40)
        if card.kind:
            draw_kind(canvas, card.kind, (words.left + 26, words.centery), 0.5)
            name_at = words.left + 70, words.centery
            name = _(KIND_NAMES[card.kind])
            canvas.text(name, name_at, 42, colour=CHERRY, width=_KIND_ROOM - 90, align=0)
            words = words.clip(words.move(_KIND_ROOM, 0))
        text = self.caption.written(["own_buttons"]) if card.barred else _(card.blurb)
        canvas.text(text, words.center, 42, width=words.width, lines=2, height=words.height)

    def _draw_card(self, game: str, canvas: Canvas, area: FRect) -> None:
        self._cards[game].draw(self.scenery_time, canvas, area)

    def _teach(self) -> None:
        stack = self.services.stack
        mode = MODES.get(self._game) or next(iter(MODES.values()))
        stack.push(lesson_scene(self.services, mode, self._party, stack.pop))

    def _choose(self, game: str) -> None:
        services, party = self.services, self._party
        if self._cards[game].barred:
            services.audio.play(Effect.NOPE)
            services.audio.say("own_buttons")
            self._game = game
            return
        services.settings.mode = self._game = game
        if game == CUP:
            services.stack.push(
                CupLengthScene(services, party, partial(start_cup, services, party))
            )
        else:
            places = PlacesScene(services, party, partial(start_match, services, party))
            services.stack.push(ask_first(services, party, MODES[game].options, places))


def _card_areas(count: int) -> list[FRect]:
    """In two rows, in reading order."""
    across = math.ceil(count / 2)
    size = min(CARD_SIZE[0], (SAFE.width + _GAP) / across - _GAP), CARD_SIZE[1]
    return row(across, size, _ROWS[0], _GAP) + row(count - across, size, _ROWS[1], _GAP)
