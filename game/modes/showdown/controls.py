"""Each press is a push."""

from game.engine.rules import Move
from game.input.devices import Action, Press
from game.shows.controls import Controls


class ShowdownControls(Controls):
    def press(self, press: Press) -> None:
        if press.action is not Action.GO:
            return
        seats = self.seats_of(press.device)
        pushers = self.presenter.show.holders(seats)
        taken = [self.offer(Move(seat, "push")) for seat in pushers]
        if not any(taken):
            self.fidget(seats)
