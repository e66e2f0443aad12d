"""One tick while it is being worked out."""

from collections.abc import Iterator
from typing import Any, TypeVar

from game.engine.dice import Dice
from game.engine.rules import Event
from game.modes.fight.play.state import FightView, Stool

Kind = TypeVar("Kind", bound=Event)


class Tick:
    """Each part of the rules changes these lists. It judges from `before` where order matters."""

    def __init__(self, before: FightView, dice: Dice) -> None:
        self.before, self.dice, self.number = before, dice, before.ticks + 1
        self.terms, self.ground, self.siege = before.terms, before.ground, before.siege
        self.seats = range(len(before.stools))
        self.stools, self.points = list(before.stools), list(before.points)
        self.pitchers, self.drivers = list(before.pitchers), list(before.drivers)
        self.pies, self.drops, self.socks = list(before.pies), list(before.drops), [*before.socks]
        self.dents = before.dents
        self.events: list[Event] = []

    def change_pitcher(self, seat: int, **fields: Any) -> None:
        self.pitchers[seat] = self.pitchers[seat]._replace(**fields)

    def change_driver(self, seat: int, **fields: Any) -> None:
        self.drivers[seat] = self.drivers[seat]._replace(**fields)

    def push(self, seat: int, vx: int, vy: int) -> None:
        stool = self.stools[seat]
        self.stools[seat] = Stool(stool.x, stool.y, stool.vx + vx, stool.vy + vy)

    def take_away(self, seat: int, ticks: int) -> None:
        """Off the floor for so long, with the stool stopped and any throw called off."""
        self.stools[seat] = Stool(*self.stools[seat][:2])
        self.change_driver(seat, gone=ticks, dash=0, reeling=0, air=0)
        self.change_pitcher(seat, aiming=False, wind_up=0, next_action="")

    def so_far(self, kind: type[Kind]) -> Iterator[Kind]:
        return (event for event in tuple(self.events) if isinstance(event, kind))

    def after(self) -> FightView:
        before, points, drivers = self.before, tuple(self.points), tuple(self.drivers)
        return FightView(
            self.terms,
            self.ground,
            self.number,
            tuple(self.stools),
            tuple(self.pitchers),
            before.drivers if drivers == before.drivers else drivers,  # a match keeps every view
            before.points if points == before.points else points,
            tuple(self.pies),
            tuple(self.drops),
            tuple(sock for sock in self.socks if sock.hits_left),
            self.dents,
            self.siege,
            before.rounds,
            before.hat,
            before.tied,
            before.presses,
        )
