"""Plays bots' turns faster: at a press, and of itself for someone who is alone with bots.

It goes only by what the show has revealed, so a change of pace gives nothing away.
"""

import math
from typing import Any

from game.audio.output import Effect
from game.engine.flow import FlowState
from game.input.devices import Action, Device, Press
from game.kit.controls import Controls

_LONGEST_WAIT = 4.6  # seconds at normal game speed, for someone alone
_LEAST_LEFT = 0.7  # that a turn is expected to take, however long it has taken
_PRESSED_PACE = 3
_LONGEST_STEP = 1 / 15  # a script gets past only one of its waits in a step

# At a faster pace the picture moves in jumps, too far apart to flash.
_SMOOTH_PACE, _SMOOTH_PACE_WHEN_CALM = 12, 2
_JUMP_SECONDS = 0.4
_LONGEST_JUMP = 300

_MASHING_GAP = 0.6  # presses this close together are one run
_GRACE_SECONDS = 1  # for a run of presses to stop, once there is a move to make
_RESULTS = frozenset({Effect.SPLAT, Effect.SPONGE, Effect.POINT, Effect.STINK})


class Hurry:
    def __init__(self, controls: Controls[Any]) -> None:
        self._controls = controls
        self._presenter, self._chairs = controls.presenter, controls.chairs
        self._time = self._last_waiting = 0.0  # real seconds
        self._pressed_at: dict[Device, float] = {}
        self._pressed = False
        self._waited = 0.0
        self._owed = self._since_jump = 0.0  # seconds of play, and real ones
        self._turn, self._played_of_turn = -1, 0.0
        self._turns_waited = 0
        self._may_join_in = False  # as with calls: there will be something to do within a turn

    @property
    def waiting(self) -> bool:
        """Only bots are playing, and no person has anything to do or at stake."""
        presenter, people = self._presenter, self._people
        if presenter.mode.real_time or len(people) in (0, len(self._chairs)):
            return False
        if presenter.flow.phase is FlowState.INTRO or self._controls.is_advising:
            return False
        if presenter.revealed.over:
            return False
        return not (self._has_optional_move() or self._is_wanted() or self._took_part())

    @property
    def on_offer(self) -> bool:
        """A press would hurry the bots."""
        return not self._controls.takes_advice and self.waiting

    def press(self, press: Press) -> None:
        seated = any(chair.device == press.device for chair in self._chairs)
        if press.action is Action.GO and seated and self.on_offer:
            self._pressed = True
            self._pressed_at[press.device] = self._time

    def came_late(self, press: Press) -> bool:
        """It was meant to hurry the bots, and must not be spent on the move that has come up."""
        if press.action is not Action.GO or press.device not in self._pressed_at or self.waiting:
            return False
        in_a_run = self._time - self._pressed_at.pop(press.device) < _MASHING_GAP
        if late := in_a_run and self._time - self._last_waiting < _GRACE_SECONDS:
            self._pressed_at[press.device] = self._time
        return late

    def play(self, dt: float, speed: float) -> None:
        """Updates the presenter for `dt` real seconds."""
        self._time += dt
        if not self.waiting:
            self._stop()
            self._presenter.update(dt * speed, speed)
            return
        self._last_waiting = self._time
        self._waited += dt * speed
        context = self._presenter.context
        least = _PRESSED_PACE if self._pressed or context.hurried else 1  # it does not dither
        pace = max(least, self._pace_to_be_in_time())
        context.set_pace(pace)
        self._owed = min(_LONGEST_JUMP, self._owed + dt * speed * pace)
        self._played_of_turn += dt * speed * pace
        self._since_jump += dt
        smooth = _SMOOTH_PACE_WHEN_CALM if context.settings.reduced_motion else _SMOOTH_PACE
        if pace <= smooth or self._since_jump >= _JUMP_SECONDS or self._owed == _LONGEST_JUMP:
            with context.audio.only(_RESULTS if context.hurried else None):
                self._catch_up()
        if not self.waiting:
            self._stop()

    @property
    def _people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self._chairs) if chair.level is None]

    def _has_optional_move(self) -> bool:
        flow, optional = self._presenter.flow, self._presenter.show.optional
        return any(move.verb in optional for seat in self._people for move in flow.moves(seat))

    def _is_wanted(self) -> bool:
        rules, show = self._presenter.mode.rules, self._presenter.show
        moves = (move for seat in self._people for move in rules.moves(show.view, seat))
        return any(move.verb not in show.optional for move in moves)

    def _took_part(self) -> bool:
        """In the turn on show, whose outcome they will want to see."""
        rules, people = self._presenter.mode.rules, self._people
        turn = self._presenter.revealed.turns
        for step in reversed(self._presenter.match.steps):
            if rules.standing(step.before).turns < turn:
                break
            if step.move.seat in people:
                return True
        return False

    def _pace_to_be_in_time(self) -> float:
        if len(self._people) > 1:
            return 1
        if self._waited >= _LONGEST_WAIT:
            return math.inf
        if self._turn != (turn := self._presenter.revealed.turns):
            self._turn, self._played_of_turn = turn, 0
            self._turns_waited += 1
        turns_after = 0 if self._may_join_in else len(self._chairs) - 1 - self._turns_waited
        a_turn = self._presenter.show.turn_seconds
        left = max(_LEAST_LEFT, a_turn - self._played_of_turn)
        return (left + a_turn * max(0, turns_after)) / (_LONGEST_WAIT - self._waited)

    def _catch_up(self) -> None:
        presenter, camera = self._presenter, self._presenter.context.camera
        speed = self._owed / self._since_jump
        while self._owed > 0:
            step = min(self._owed, _LONGEST_STEP)
            self._owed -= step
            presenter.update(step, speed)
            if not self.waiting:
                break
            if presenter.context.hurried:  # shots that came and went so fast would flash
                camera.move_to(camera.home)
                camera.slow_down(1)
                camera.update(0)
        self._owed = self._since_jump = 0

    def _stop(self) -> None:
        self._presenter.context.set_pace(1)
        self._pressed = False
        self._waited = self._owed = self._since_jump = 0
        self._turn, self._turns_waited = -1, 0
        if self._has_optional_move():
            self._may_join_in = True
        elif self._may_join_in and self._is_wanted():
            self._may_join_in = False
