"""Which game, and where? Play follows the choice of a game at once."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.mode import Mode
from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import CHERRY, INK, PAPER
from game.input.devices import DIRECTIONS, Action, Press
from game.input.seating import Party
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene, start_as_go
from game.scenes.menus.game_cards import CARD_SIZE, CUP_CARD, KIND_NAMES, GameCard, draw_kind
from game.scenes.menus.option_rows import CUP, known_game
from game.scenes.picker.choices import parts_item, way_item
from game.scenes.picker.cup_length import CupLengthScene
from game.scenes.picker.fair_pick import FairPick
from game.scenes.picker.helps import HelpsScene
from game.scenes.picker.house import HouseScene
from game.scenes.picker.parts import PartsScene
from game.scenes.picker.stage_choice import StageChoice
from game.scenes.services import Services
from game.system.language import _
from game.ui.bar import draw_bar
from game.ui.layout import TOP_LEFT, centred, row
from game.ui.menu import Item

_STAGE = FRect(226, 916, 578, 110)
_BUTTONS = [FRect(824 + 340 * place, 916, 320, 110) for place in range(3)]
_ROWS = 315, 645
_GAP = 24
_STRIP = centred((960, 858), (SAFE.width, 84))
_WAY_WIDTH = 480
_KIND_ROOM = 340
_QUESTIONS = {"stage": "pick_stage", "way": "pick_way"}  # said as the cursor comes to these
_RESTING_SECONDS = 0.5  # a cursor that only crosses a card on its way down changes nothing


class PickerScene(MenuScene):
    presses_count_from = DOUBLE_PRESS
    takes_photos = True

    def __init__(
        self,
        services: Services,
        party: Party,
        *,
        on_game: Callable[[str], None],
        on_lesson: Callable[[Mode], None],
        on_ladder: Callable[[], None],
    ) -> None:
        """`on_game` is given the id of a game, or `CUP`."""
        super().__init__(services)
        self.party = party
        self._on_game, self._on_lesson, self._on_ladder = on_game, on_lesson, on_ladder
        self._game = known_game(services.settings.mode)
        self._cards: dict[str, GameCard] = {}
        self._stage = StageChoice(services)
        self._fair = FairPick(party, self.menu)
        self._resting = "", 0.0  # on which item, and since when

    def enter(self) -> None:
        settings = self.services.settings
        for parts in filter(None, (mode.parts for mode in MODES.values())):  # practice is over
            settings.house = parts.option.set(settings.house, parts.option.default)
        sharing = self.party.shares_a_device  # that can change in a match
        self._cards = {
            **{
                key: GameCard.of(mode, mode.rules.has_sealed_moves and sharing)
                for key, mode in MODES.items()
            },
            CUP: CUP_CARD,
        }
        if self._cards[self._game].barred:  # or those with one button could go no further
            self._game = next(game for game, card in self._cards.items() if not card.barred)
        self.menu.focus = self._game
        self.menu.scanning = self.party.scans
        self._fair = FairPick(self.party, self.menu)
        self._stage.enter(self._game)
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)
        self.caption.say("pick_game")

    def leave(self) -> None:
        self._stage.leave()
        self.services.save()

    def items(self) -> list[Item]:
        """A game's own choice comes straight after its card, for whoever is scanning."""
        items = []
        for game, area in zip(self._cards, _card_areas(len(self._cards)), strict=True):
            face = partial(self._draw_card, game)
            items.append(Item(game, area, partial(self._choose, game), face=face))
            if game == self._game and (way := self._way_item(_way_under(area))):
                items.append(way)
        if self._game != CUP or self.menu.scanning:  # a Cup visits every stage
            items += self._stage.items(_STAGE)
        house = self.opens(lambda services: HouseScene(services, self._game))
        helps = self.opens(lambda services: HelpsScene(services, self._game, self.party))
        return [
            *items,
            *self._ladder_items(),
            Item("help", _BUTTONS[0], self._teach, "help", _("How to play")),
            Item("house", _BUTTONS[1], house, "house", _("House rules")),
            Item("helps", _BUTTONS[2], helps, "head_start", _("A little help")),
            self.back_item(),
        ]

    def press(self, press: Press) -> None:
        press, before = start_as_go(press), self.menu.focus
        if press.action is Action.GO and not press.at and not self._fair.counts(press.device):
            self._fair.pending = before in self._cards and not self.menu.scanning
            return
        has_ladder = "ladder" in self.menu.items
        if press.action is Action.UP and before in self._top_row and has_ladder:
            self._show(before)
            self.menu.focus, self.menu.scanning = "ladder", False
            self.menu.follow(press.device)
        elif press.action is Action.UP and before in (*self._top_row, "ladder"):
            self._show(before)  # round to this game's own choices, past no other game
            self.menu.focus = "way" if "way" in self.menu.items else "house"
            self.menu.scanning = False
            self.menu.follow(press.device)
        else:
            super().press(press)
        if press.action in DIRECTIONS or self.menu.focus != before:
            self._fair.steered()
        if press.action in (Action.LEFT, Action.RIGHT):
            self._show(self.menu.focus)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._stage.update(self._game)
        if mode := MODES.get(self._game):
            self.services.art.expect_game(mode.variant_for(self.services.settings.house))
        self._fair.update(dt)
        focus = self.menu.focus
        if focus != self._resting[0]:
            self._resting = focus, self.time
            if focus in _QUESTIONS:
                self.services.audio.say(_QUESTIONS[focus])
        if self.menu.scanning or self.time - self._resting[1] >= _RESTING_SECONDS:
            self._show(focus)
        if self._fair.pending and self._fair.share == 1:
            self._fair.pending = False
            self.menu.items[focus].act()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.menu.focus in ("stage", "stage back"):
            self._stage.draw_large(canvas)
        if self._fair.pending:
            card = self.menu.items[self.menu.focus].area
            bar = centred((card.centerx, card.top + 40), (card.width - 70, 36))
            draw_bar(canvas, bar, self._fair.share, PAPER, rim=4)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        # Among so many pictures, a thin rim would be lost.
        marked = self.menu.focus if self.menu.focus in self._cards else self._game
        canvas.panel(self.menu.items[marked].area.inflate(40, 36), INK, INK, radius=44)
        strip = _STRIP.copy()
        if way := self.menu.items.get("way"):
            strip.width -= _WAY_WIDTH + _GAP
            strip.left += (_WAY_WIDTH + _GAP) * (way.area.left == _STRIP.left)
        card, words = self._cards[self._game], strip.inflate(-80, -8)
        canvas.panel(strip, radius=40)
        if card.kind:
            draw_kind(canvas, card.kind, (words.left + 26, words.centery), 0.5)
            name_at = words.left + 70, words.centery
            name = _(KIND_NAMES[card.kind])
            canvas.text(name, name_at, 42, colour=CHERRY, width=_KIND_ROOM - 90, align=0)
            words = words.clip(words.move(_KIND_ROOM, 0))
        text = self.caption.written(["own_buttons"]) if card.barred else _(card.blurb)
        canvas.text(text, words.center, 42, width=words.width, lines=2, height=words.height)

    @property
    def _top_row(self) -> list[str]:
        return list(self._cards)[: math.ceil(len(self._cards) / 2)]

    def _show(self, item: str) -> None:
        """The strip and the buttons are about this game from now on, if it is one."""
        if item in self._cards and item != self._game:
            self._game = item
            self.services.audio.say(f"game_{item}")
            self.refresh()

    def _way_item(self, area: FRect) -> Item | None:
        if self._game == CUP:
            return None
        if MODES[self._game].parts:
            return parts_item(area, self._teach)
        return way_item(self.services.settings, self._game, area)

    def _ladder_items(self) -> list[Item]:
        """For one player alone."""
        if not self.party.opponent:
            return []
        return [Item("ladder", TOP_LEFT, self._on_ladder, "ladder", _("Ladder"))]

    def _draw_card(self, game: str, canvas: Canvas, area: FRect) -> None:
        self._cards[game].draw(self.scenery_time, canvas, area)

    def _teach(self) -> None:
        """A game with parts is learnt by practising them."""
        mode = MODES.get(self._game) or next(iter(MODES.values()))
        if mode.parts:
            play = partial(self._choose, mode.id)
            self.open(PartsScene(self.services, mode.parts, self.party.shares_a_device, play))
        else:
            self._on_lesson(mode)

    def _choose(self, game: str) -> None:
        services = self.services
        if self._cards[game].barred:
            services.audio.play(Effect.NOPE)
            services.audio.say("own_buttons")
            self._game = game
            return
        services.settings.mode = self._game = game
        if game == CUP:
            question = CupLengthScene(services, partial(self._on_game, CUP))
            question.menu.scanning = self.menu.scanning
            self.open(question)
        else:
            self._on_game(game)


def _way_under(card: FRect) -> FRect:
    """At the end of the strip that is nearer to its game."""
    area = FRect(_STRIP.topleft, (_WAY_WIDTH, _STRIP.height))
    return area if card.centerx < _STRIP.centerx else area.move_to(right=_STRIP.right)


def _card_areas(count: int) -> list[FRect]:
    """In two rows, in reading order."""
    across = math.ceil(count / 2)
    size = min(CARD_SIZE[0], (SAFE.width + _GAP) / across - _GAP), CARD_SIZE[1]
    return row(across, size, _ROWS[0], _GAP) + row(count - across, size, _ROWS[1], _GAP)
