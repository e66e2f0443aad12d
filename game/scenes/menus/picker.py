"""Which game?"""

from functools import partial

from pygame import FRect

from game.catalog import MODES
from game.graphics.canvas import Canvas
from game.input.seating import Party
from game.scenes.evening import start_cup, start_match
from game.scenes.match.lesson import lesson_scene
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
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
_EMBLEM_ROOM = 310  # a narrower card gets a smaller emblem


class PickerScene(MenuScene):
    patience = DOUBLE_PRESS

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services)
        self._party = party
        self._game = known_game(services.settings.mode)

    def enter(self) -> None:
        self.menu.focus = self._game
        self.menu.scanning = self._party.scans
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)
        self.caption.say("pick_game")

    def items(self) -> list[Item]:
        games = _games()
        areas = row(len(games), (1728 / len(games) - 26, 480), 450, gap=26)
        house = self.opens(lambda services: HouseScene(services, self._game))
        helps = self.opens(lambda services: HelpsScene(services, self._game, self._party))
        return [
            *(
                Item(game, area, partial(self._choose, game), face=partial(_draw_card, game, title))
                for (game, (title, _blurb)), area in zip(games.items(), areas, strict=True)
            ),
            Item("help", _BUTTONS[0], self._teach, "help", _("How to play")),
            Item("house", _BUTTONS[1], house, "house", _("House rules")),
            Item("helps", _BUTTONS[2], helps, "head_start", _("A little help")),
            self.back_item(),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.menu.focus in _games() and self.menu.focus != self._game:
            self._game = self.menu.focus
            self.services.audio.say(f"game_{self._game}")

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        strip = centred((960, 800), (1500, 130))
        canvas.panel(strip, radius=40)
        width, height = strip.inflate(-80, -24).size
        canvas.text(_games()[self._game][1], strip.center, 42, width=width, lines=2, height=height)

    def _teach(self) -> None:
        stack = self.services.stack
        mode = MODES.get(self._game) or next(iter(MODES.values()))
        stack.push(lesson_scene(self.services, mode, self._party, stack.pop))

    def _choose(self, game: str) -> None:
        services, party = self.services, self._party
        services.settings.mode = self._game = game
        if game == CUP:
            services.stack.push(
                CupLengthScene(services, party, partial(start_cup, services, party))
            )
        else:
            places = PlacesScene(services, party, partial(start_match, services, party))
            services.stack.push(ask_first(services, party, MODES[game].options, places))


def _games() -> dict[str, tuple[str, str]]:
    """Titles and blurbs."""
    cup = (
        _("The Pie Cup"),
        _("A whole evening of mixed games, with a trophy and a family portrait."),
    )
    return {**{key: (_(mode.title), _(mode.blurb)) for key, mode in MODES.items()}, CUP: cup}


def _draw_card(game: str, title: str, canvas: Canvas, area: FRect) -> None:
    size = min(1, round(area.width / _EMBLEM_ROOM, 2))
    canvas.sprite(f"game/{game}", (area.centerx, area.top + 180), size)
    canvas.text(title, (area.centerx, area.bottom - 84), 44, width=area.width - 30, lines=2)
