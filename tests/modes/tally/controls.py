from game.engine.rules import Move
from game.input.devices import Action
from game.kit.controls import Controls


class TallyControls(Controls):
    def press(self, press):
        self._offer_all(press, "hold")

    def release(self, press):
        self._offer_all(press, "release")

    def _offer_all(self, press, verb):
        if press.action is Action.GO:
            for seat in self.seats_of(press.device):
                self.offer(Move(seat, verb))
