"""A finished match, played again, with pause, speed and a timeline."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.highlights import moments_of
from game.engine.match import Record
from game.engine.moments import Reason
from game.graphics.canvas import Canvas
from game.input.devices import MOUSE, Action, Press
from game.scenes.menus.base import HOLD_TO_SCAN, MenuScene
from game.scenes.presenting.presenters import play_back, start_match_sounds
from game.scenes.replays.seeking import Jump, Timeline
from game.scenes.replays.watch_signs import STRIP, draw_timeline, draw_verdict, share_under
from game.scenes.services import Services
from game.system.language import _, decimal
from game.ui.menu import Item
from game.ui.reasons import icon_of

_SPEEDS = (1.0, 2.0, 4.0, 0.5)
_LINGER = 5  # seconds at the end, with nobody pressing
_CONTROLS_STAY = 4
_SAME_PLACE_FOR = 2  # seconds after a jump: until then, going back leads to the stop before
_WAYS = {Action.LEFT: -1, Action.RIGHT: 1}
_TURNS = {Action.UP: Action.LEFT, Action.DOWN: Action.RIGHT}


class WatchScene(MenuScene):
    def __init__(self, services: Services, record: Record, then: Callable[[], None]) -> None:
        super().__init__(services)
        self.presenter, self._playback = play_back(services, record)
        mode = MODES[record.setup.mode]
        self._whole = record.played(mode.rules)
        moments = [each for each in moments_of(mode, self._whole) if each.reason is not Reason.WIN]
        self._timeline = Timeline(self._whole, moments)
        players = record.setup.players
        self._marks = [
            (self._timeline.share_at(each.step + 1), icon_of(each.reason), players[each.star])
            for each in moments
        ]
        self._then = then
        self._paused = self._pointing = self._dragging = False
        self._speed = _SPEEDS[0]
        self._jump: Jump | None = None
        self._landed_at, self._since_landing = 0, 0.0
        self._lingered = self._since_press = 0.0

    def enter(self) -> None:
        super().enter()
        start_match_sounds(self.presenter)

    def items(self) -> list[Item]:
        speed = f"{decimal(self._speed)}\N{MULTIPLICATION SIGN}"
        return [
            Item("pause", _button(106, 84), self._toggle, "play" if self._paused else "pause"),
            Item("earlier", _button(338, 84), partial(self._skip, -1), "left"),
            Item("later", _button(1498, 84), partial(self._skip, 1), "right"),
            Item("speed", _button(1601, 110), self._change_speed, label=speed),
            Item("back", _button(1730, 84), self.back, "back"),
        ]

    def back(self) -> None:
        self._then()

    def press(self, press: Press) -> None:
        """Left and right always seek, so up and down go along the buttons."""
        self._lingered = self._since_press = 0
        self._pointing = bool(press.at and STRIP.collidepoint(press.at))
        if press.action is Action.GO and not self.menu.scanning:
            self._dragging = self._pointing
        if self._dragging and press.at:
            self._jump_to(self._timeline.place_at(share_under(press.at[0])))
        elif press.action in _WAYS:
            self.menu.scanning = False
            self.services.audio.play(Effect.MOVE)
            self._skip(_WAYS[press.action])
        elif press.seconds == HOLD_TO_SCAN:
            self.menu.scanning = True
        else:
            super().press(
                Press(_TURNS[press.action], press.device) if press.action in _TURNS else press
            )

    def release(self, press: Press) -> None:
        self._dragging &= press.device != MOUSE

    def update(self, dt: float) -> None:
        super().update(dt)
        self._since_press += dt
        if self._jump and (staged := self._jump.update()):
            (self.presenter, self._playback), self._jump = staged, None
        self.presenter.context.caption.replaced = self._controls_up or self._ended
        if self._jump or self._paused or self._dragging:
            self.presenter.show.update(0)  # which makes room for the timeline
        else:
            self._play(dt)

    def draw(self, canvas: Canvas) -> None:
        """The timeline and the winner take turns with the caption."""
        self.presenter.draw(canvas)
        if self._ended and not (self._controls_up and (self._pointing or self._jump)):
            self._draw_verdict(canvas)
        elif self._controls_up:
            draw_timeline(canvas, self._timeline.share_at(self._place), self._marks)
        if self._controls_up:
            self.menu.draw(canvas, self.services.settings.reduced_motion)

    @property
    def _ended(self) -> bool:
        return self.presenter.revealed.over

    @property
    def _controls_up(self) -> bool:
        return self._paused or self.menu.scanning or self._since_press < _CONTROLS_STAY

    @property
    def _place(self) -> int:
        return self._jump.made if self._jump else len(self.presenter.match.steps)

    def _play(self, dt: float) -> None:
        self._since_landing += dt
        for _step in range(max(1, round(self._speed))):
            self.presenter.update(dt * min(1, self._speed), self._speed)
        if self._playback.finished and not self.presenter.script.busy:
            self._lingered += dt
            if self._lingered > _LINGER:
                self._then()

    def _skip(self, way: int) -> None:
        if way > 0:
            if (stop := self._timeline.stop_after(self._place)) > self._place:
                self._jump_to(stop)
        else:
            just_landed = self._since_landing < _SAME_PLACE_FOR
            self._jump_to(
                self._timeline.stop_before(self._landed_at if just_landed else self._place)
            )

    def _jump_to(self, made: int) -> None:
        if not (self._jump and self._jump.made == made):
            self._jump = Jump(self.services, self._whole, made)
            self._landed_at, self._since_landing = made, 0

    def _draw_verdict(self, canvas: Canvas) -> None:
        standing, players = self.presenter.revealed, self._whole.setup.players
        winners = [players[seat] for seat in standing.winners]
        if not winners:
            words = _("Not this time. Try again!")
        elif len(winners) == 1:
            words = self.caption.written([f"wins_{winners[0].kid}"], winners)
        else:
            words = self.caption.written(["team_wins" if standing.teams else "tie"])
        draw_verdict(canvas, winners, words)

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]


def _button(left: float, width: float) -> FRect:
    return FRect(left, STRIP.top + 4, width, STRIP.height - 4)
