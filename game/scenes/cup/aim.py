"""The champion chooses who gets the last pie of the evening."""

from collections.abc import Sequence

from pygame import FRect

from game.audio.output import Audio, Effect
from game.graphics.canvas import Canvas, scaled
from game.graphics.motion import Script
from game.input.devices import Action, Press
from game.input.seating import Chair
from game.kit import onlookers
from game.props.kid import Feeling, Kid, body
from game.ui.steering import SCAN_SECONDS, steered, under

_TICK = 0.05  # seconds, like the rest
_TOO_EARLY = 0.8  # someone who is still mashing sees the pointer before they throw
_ON_EACH_FACE = 0.7
_BOT_THROWS_AFTER = 2.4
_LEAST_PATIENCE, _PATIENCE_WITH_STEERING = 3.5, 9
_FACE = FRect(-200, -240, 400, 480)  # at size 1


class Aim:
    def __init__(self, rivals: Sequence[Kid], first: Kid, audio: Audio) -> None:
        """`rivals` are in order from the left."""
        self.victim = first
        self.chair: Chair | None = None  # the champion's, while they choose
        self._rivals, self._audio = rivals, audio
        self._waited = 0.0
        self._was_steered = self._thrown = False

    def choose(self, chair: Chair) -> Script:
        """Without a press, it ends once the pointer has been on every face."""
        self.chair = chair
        self._frighten()
        pace = SCAN_SECONDS if chair.person.scan else _ON_EACH_FACE
        moves_on_at = _TOO_EARLY + pace
        patience = max(_LEAST_PATIENCE, _TOO_EARLY + pace * len(self._rivals))
        if chair.device is None:
            patience = _BOT_THROWS_AFTER
        while not self._thrown and self._waited < patience:
            if self._was_steered:
                patience = max(patience, _PATIENCE_WITH_STEERING)
            elif self._waited >= moves_on_at:
                moves_on_at += pace
                following = (self._rivals.index(self.victim) + 1) % len(self._rivals)
                self._point_at(self._rivals[following])
            yield _TICK
            self._waited += _TICK
        self.chair = None

    def press(self, press: Press) -> None:
        device = self.chair.device if self.chair else None
        if device is None or not press.device.steers_for(device):
            return
        areas = {kid: scaled(_FACE, kid.size).move(kid.upright_face) for kid in self._rivals}
        if (victim := steered(areas, self.victim, press)) is not self.victim:
            self._was_steered = True
            self._point_at(victim)
        clicked = under(areas, press) is not None
        if press.action is Action.GO and (press.device == device or clicked):
            self._thrown = self._waited >= _TOO_EARLY

    def draw(self, canvas: Canvas) -> None:
        if self.chair:
            canvas.sprite("together/sights", self.victim.face, self.victim.size)

    def _point_at(self, victim: Kid) -> None:
        if victim is not self.victim:
            self.victim = victim
            self._audio.play(Effect.MOVE)
            self._frighten()

    def _frighten(self) -> None:
        onlookers.relax(self._rivals, Feeling.HOPEFUL)
        onlookers.look_at(self._rivals, self.victim.face)
        for neighbour in body.neighbours(self.victim, self._rivals):
            body.lean_away(neighbour, self.victim.face)
        self.victim.look_at(None)
        self.victim.feel(Feeling.DREAD)
        self.victim.tremble = 0.6
