"""The one scene that runs a live match of any game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.flow import FlowState
from game.engine.match import Match
from game.engine.pilots import Autopilot
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, PAPER
from game.input.devices import Action, Device, Press
from game.input.seating import Party
from game.kit.parts import controls_of
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.match.absence import Absence
from game.scenes.match.balloon_news import BalloonNews
from game.scenes.match.encore import Encore
from game.scenes.match.hurry import Hurry
from game.scenes.match.pause import PauseScene
from game.scenes.match.saving import MatchSaver
from game.scenes.menus.dialog import ask_to_quit
from game.scenes.presenting.presenters import present, start_match_sounds
from game.scenes.seating.claim import ClaimScene
from game.scenes.seating.latecomers import Latecomers
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.ui.layout import centred
from game.ui.menu import Choice
from game.ui.pause_button import clicks_pause_button, draw_pause_button

_HURRY_SIGN = centred((1480, 96), (92, 92))  # on the end of the caption
_HOLD_TO_PAUSE = 4  # seconds, with one switch: twice the longest hold that any game asks for


class PlayScene(Scene):
    shared_keyboard = True

    def __init__(
        self,
        services: Services,
        match: Match[Any],
        party: Party,
        cast: Cast,
        saver: MatchSaver | None,
        on_end: Callable[[Presenter], None],
        pause_choices: Sequence[Choice] = (),
        balloon_changes: Mapping[Player, int] | None = None,
        with_encore: bool = True,
    ) -> None:
        mode = MODES[match.setup.mode].variant_for(match.setup.house)
        self._services = services
        self._party = party
        self._chairs = [party.chair(player.kid) for player in match.setup.players]
        self._saver, self._on_end, self._pause_choices = saver, on_end, pause_choices
        self._pilot = Autopilot(match, mode.bot, {}, mode.real_time)
        self.presenter = present(
            services, match, self._pilot, cast, self._chairs, from_left=party.chairs
        )
        self._controls = controls_of(mode)(self.presenter, self._chairs, services.input)
        self._hurry = Hurry(self._controls)
        self._absence = Absence(self.presenter, self._chairs, services.input)
        self._latecomers = Latecomers(services, party)
        self.news = BalloonNews(services, balloon_changes or {})
        self._with_encore = with_encore
        self._encore: Encore | None = None

    def enter(self) -> None:
        """Stand-ins may have changed behind a menu."""
        self._seat_bots()
        self._absence.start_afresh()
        start_match_sounds(self.presenter)
        self.presenter.resume()

    def leave(self) -> None:
        if self._saver:
            self._saver.save()

    def press(self, press: Press) -> None:
        if self._latecomers.seat_returner(press):
            self.enter()
        elif self._latecomers.take(press):
            return
        elif press.action is Action.PAUSE or clicks_pause_button(press):
            if not self._services.stack.just_shaded:
                self._pause(press.device)
        elif press.seconds == _HOLD_TO_PAUSE and self._party.scans_on(press.device):
            self._pause().menu.reserve(press.device)
        elif self._encore is None:
            self._play_with(press)
        elif press.action is Action.GO:
            self._encore.skip()

    def release(self, press: Press) -> None:
        self._controls.release(press)

    def interrupt(self) -> None:
        if self._party.devices:
            self._pause()

    def may_close(self) -> bool:
        if self._party.devices:
            self._services.stack.push(ask_to_quit(self._services))
        return not self._party.devices

    def update(self, dt: float) -> None:
        presenter, speed = self.presenter, self._services.settings.speed
        if self._encore:
            self._encore.update(dt, speed)
            if self._encore.over:
                self._on_end(presenter)
        elif presenter.over and self._with_encore:
            self._encore = Encore(presenter)
        elif presenter.over:
            self._on_end(presenter)
        elif self._someone_is_missing():
            may_share = not presenter.mode.rules.has_sealed_moves
            self._services.stack.push(
                ClaimScene(self._services, self._party, self._chairs, may_share)
            )
        elif self.news.showing:
            self.news.update(dt)
        else:
            self._pilot.waits_for_people = self._controls.has_optional_move
            self._controls.prepare()
            self._hurry.play(dt, speed)
            self._controls.update(dt)
            if away := self._absence.update(dt):
                self._party.hand_to_bot(away)
                self._services.audio.play(Effect.LEAVE)
                self._seat_bots()
        self._latecomers.update(dt)
        self._save_new_moves(dt)

    def draw(self, canvas: Canvas) -> None:
        if self.news.showing:
            self.news.draw(canvas)
        elif banner := self._latecomers.draw if self._latecomers.showing else self._absence.banner:
            self.presenter.draw_bare(canvas)
            banner(canvas)
        else:
            self.presenter.draw(canvas)
            self._draw_hurry_sign(canvas)
        draw_pause_button(canvas, "replay" if self._encore else "pause")

    def draw_bare(self, canvas: Canvas) -> None:
        self.presenter.draw_bare(canvas)

    def _draw_hurry_sign(self, canvas: Canvas) -> None:
        hurried = self.presenter.context.hurried
        if hurried or self._hurry.on_offer:
            canvas.panel(_HURRY_SIGN, GOLD if hurried else PAPER, radius=46, rim=4)
            canvas.sprite("icon/hurry", _HURRY_SIGN.move(3, 0).center, 0.55)

    def _play_with(self, press: Press) -> None:
        self._absence.press(press)
        if not self._hurry.came_late(press):
            self._hurry.press(press)
            self._controls.press(press)

    def _seat_bots(self) -> None:
        self._pilot.levels = {
            seat: chair.level for seat, chair in enumerate(self._chairs) if chair.level
        }

    def _save_new_moves(self, dt: float) -> None:
        if self._saver is None:
            return
        if self.presenter.mode.real_time and self.presenter.flow.phase is FlowState.CHOOSING:
            self._saver.save_in_batches(dt)
        else:
            self._saver.save()

    def _pause(self, by: Device | None = None) -> PauseScene:
        pause = PauseScene(
            self._services, self.presenter.mode, self._party, self._chairs, self._pause_choices
        )
        pause.menu.follow(by)
        self._services.stack.push(pause)
        return pause

    def _someone_is_missing(self) -> bool:
        if self._party.drop_lost(self._services.input.connected):
            self._services.audio.say("pad_lost")
        return any(chair.vacant for chair in self._chairs)
