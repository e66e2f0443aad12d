"""The first screen."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect, Vector2

from game.engine.history import CUP
from game.engine.record import Saved
from game.engine.setup import MIN_PLAYERS
from game.graphics.canvas import Canvas
from game.graphics.motion import arc, wave
from game.input.devices import Action, Device, Kind, Press
from game.scenes.menus.base import HOLD_TO_SCAN, MenuScene, start_as_go
from game.scenes.menus.dialog import ask_to_quit
from game.scenes.menus.options import OptionsScene
from game.scenes.services import Services
from game.scenes.title.challenge_card import draw_challenge
from game.scenes.title.credits import CreditsScene
from game.scenes.title.family import Challenge, challenge_for, dressed, family_of
from game.scenes.title.table import Table
from game.system.language import _
from game.ui.menu import Choice, Item, side_by_side
from game.ui.prompt import draw_prompt
from game.ui.save_card import CARD_SIZE, draw_save_card

_LOGO = Vector2(960, 218)
_MAIN_Y, _MAIN_GAP = 786, 30
_ANTIC_SECONDS = 2.2
_PEEK_EVERY, _PEEK_SECONDS = 5 * _ANTIC_SECONDS, 2 * _ANTIC_SECONDS
_SOCK_SIZE = 0.8
_SOCK_HIDDEN, _SOCK_SEEN = Vector2(2080, 380), Vector2(1846, 280)


class TitleScene(MenuScene):
    frame_rate = 30  # it may be left on for hours
    resets_focus = takes_photos = True

    def __init__(
        self,
        services: Services,
        *,
        find_saves: Callable[[], list[Saved]],
        on_play: Callable[[Device | None], None],
        on_another_cup: Callable[[], None],
        on_continue: Callable[[Saved], None],
        on_replays: Callable[[], None],
        on_album: Callable[[], None],
    ) -> None:
        """`on_play` is given the device that chose to play."""
        super().__init__(services)
        self._find_saves, self._on_play, self._on_continue = find_saves, on_play, on_continue
        self._on_replays, self._on_album = on_replays, on_album
        self._on_another_cup = on_another_cup
        self._saves: list[Saved] = []
        self._table = Table(services)
        self._challenge: Challenge | None = None
        self._welcomed = False
        self._held: set[Device] = set()  # on Continue

    def enter(self) -> None:
        self._held.clear()
        self._saves = self._find_saves()
        household = self.services.household
        family = family_of(household)
        self._table.seat([dressed(person, person.id == household.champion) for person in family])
        self._challenge = challenge_for(family, date.today().toordinal())
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)

    def leave(self) -> None:
        super().leave()
        self._table.forget_pictures()

    def items(self) -> list[Item]:
        others = [
            Choice("replay", _("Replays"), self._on_replays),
            Choice("album", _("Album"), self._on_album),
            Choice("options", _("Options"), self.opens(OptionsScene)),
            Choice("credits", _("Credits"), self.opens(CreditsScene)),
            Choice("quit", _("Quit"), self.opens(ask_to_quit)),
        ]
        return self._main_items() + side_by_side(others, (324, 104), 968, gap=24)

    def press(self, press: Press) -> None:
        """Continue waits for the release, since a long hold is one switch's way to a new game."""
        on_continue = self.menu.focus == "continue" and not self.menu.scanning
        if press.action is Action.GO and press.at is None and on_continue:
            self._held.add(press.device)
        elif press.seconds == HOLD_TO_SCAN and press.device in self._held:
            self._on_play(press.device)
            self.services.stack.top.press(press)
        else:
            super().press(start_as_go(press))

    def release(self, press: Press) -> None:
        if press.action is Action.GO and press.device in self._held:
            self._held.remove(press.device)
            super().press(Press(Action.GO, press.device))

    def interrupt(self) -> None:
        """Losing the focus lets go of every button, and that is no choice."""
        self._held.clear()

    def back(self) -> None:
        self.ask(ask_to_quit)

    def update(self, dt: float) -> None:
        if self.time // _ANTIC_SECONDS < (self.time + dt) // _ANTIC_SECONDS:
            self._start_an_antic()
        super().update(dt)
        self._table.update(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.sprite("menu/logo", _LOGO + Vector2(0, 5 * wave(self.scenery_time, 3)), 0.86)
        if self._challenge and self._table.is_complete:
            draw_challenge(canvas, self._challenge)
        self._table.draw(canvas)
        if peek := self._peek:
            sock = _SOCK_HIDDEN.lerp(_SOCK_SEEN, peek)
            canvas.sprite("pie/sock_grin", sock, _SOCK_SIZE, angle=-40)
        reader = self.services.input
        first = next(iter(self.menu.items.values()))
        if self.menu.focus != first.key:  # a press would take something else
            return
        key = reader.button(Device(Kind.KEY))
        pad = reader.any_pad_button()
        at = first.area.left - 130, first.area.centery
        draw_prompt(canvas, pad if len(reader.pads) else key, at, 0.9, self.scenery_time)

    def _play(self) -> None:
        self._on_play(self.presser)

    def _main_items(self) -> list[Item]:
        if not self._saves:
            choices = [Choice("play", _("Play"), self._play)]
            table = self.services.household.at_table
            if len(table) >= MIN_PLAYERS and any(person.times(CUP) for person in table):
                choices.append(Choice("again", _("Another Cup"), self._on_another_cup))
            return side_by_side(choices, (560, 140), _MAIN_Y, _MAIN_GAP)
        # Two cards leave little room for New game, and for the prompt on their left.
        left, play_width = (365, 600) if len(self._saves) == 1 else (320, 292)
        area, items = FRect((left, _MAIN_Y - CARD_SIZE.y / 2), CARD_SIZE), []
        for key, saved in zip(("continue", "continue earlier"), self._saves, strict=False):
            resume = partial(self._on_continue, saved)
            items.append(Item(key, area, resume, face=partial(draw_save_card, saved)))
            area = area.move(area.width + _MAIN_GAP, 0)
        area.width = play_width
        return [*items, Item("play", area, self._play, "play", _("New game"))]

    @property
    def _peek(self) -> float:
        """How far the dirty sock has crept into the picture, as it does now and then."""
        since = self.scenery_time % _PEEK_EVERY - (_PEEK_EVERY - _PEEK_SECONDS)
        return min(1, 3 * arc(since / _PEEK_SECONDS)) if since > 0 else 0

    def _start_an_antic(self) -> None:
        if not self._welcomed:
            self._welcomed = True
            self.services.audio.say("welcome")
        if self._peek == 1:
            self._table.notice_sock(_SOCK_SEEN)
        else:
            self._table.start_an_antic()
