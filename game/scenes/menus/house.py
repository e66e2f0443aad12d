"""House rules. With none switched on, the games are the table games exactly."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.engine.setup import TARGETS
from game.scenes.menus.base import FormScene
from game.system.language import _
from game.ui.form import FormRow, choice, switch


class HouseScene(FormScene):
    overlay = still = True
    area = FRect(260, 156, 1400, 740)
    columns = 1

    def rows(self) -> list[FormRow]:
        self.caption.text = _("House rules")
        house, store = self.services.settings.house, self._store
        switches = [
            ("finish_round", "finish_round", _("Finish the round: everyone gets as many spins")),
            ("odds", "odds", _("Show the odds of each choice")),
            ("dive", "dive", _("Take it for you: press to dive in front of a pie, once a match")),
            ("sock", "sneaky_sock", _("Sneaky sock: it hides among the empty slots")),
            ("heckle", "hecklers", _("Whoever is out picks toppings and guesses who is next")),
        ]
        targets = {target: str(target) for target in TARGETS}
        return [
            choice("flag", _("Points to win"), targets, house.target, store("target")),
            *(
                switch(icon, label, getattr(house, rule), store(rule))
                for icon, rule, label in switches
            ),
        ]

    def leave(self) -> None:
        self.services.save_settings()

    def _store(self, rule: str) -> Callable[[Any], None]:
        def store(value: Any) -> None:
            settings = self.services.settings
            settings.house = replace(settings.house, **{rule: value})

        return store
