"""What a Cup's standings and cherries have in common: the towers, and a way out."""

from collections.abc import Iterable, Sequence

from game.engine.cup import Cup, Row
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import CeremonyScene
from game.scenes.cup.towers import Towers
from game.scenes.menus.dialog import ask_to_leave
from game.scenes.services import Services
from game.ui.menu import Choice, Item


def points_of(rows: Iterable[Row]) -> dict[str, int]:
    return {row.player.kid: row.points for row in rows}


class TowersScene(CeremonyScene):
    resets_focus = True
    largest_kid: float

    def __init__(self, services: Services, cup: Cup, cast: Cast, choices: Sequence[Choice]) -> None:
        super().__init__(services, cast, choices)
        self.cup = cup
        self.towers = Towers(cup.present, cast, self.largest_kid)

    def enter(self) -> None:
        super().enter()
        self.towers.take_places()

    def items(self) -> list[Item]:
        return [*super().items(), self.back_item()]

    def back(self) -> None:
        self.ask(ask_to_leave)

    def update(self, dt: float) -> None:
        self.towers.animate(dt)
        super().update(dt)

    def travel_seconds(self, seconds: float) -> float:
        """How long something travels: with reduced motion, it is there at once."""
        return 0 if self.services.settings.reduced_motion else seconds
