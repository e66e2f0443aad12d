"""Takes each press under the shelf to the head, the card or the tool that it is meant for."""

from collections import defaultdict
from collections.abc import Callable

from game.audio.output import Effect
from game.engine.setup import MAX_PLAYERS
from game.input.devices import DIRECTIONS, MOUSE, SHARED_KEYS, Action, Device, KeySet, Kind, Press
from game.input.mashing import Mashing
from game.input.owners import key_owners
from game.input.seating import Chair
from game.scenes.lobby.card import Card
from game.scenes.lobby.heads.loose_head import LooseHead
from game.scenes.lobby.heads.pages import BodyPages, WhoPages
from game.scenes.lobby.heads.pointing import Pointing, Stop, Tool
from game.scenes.lobby.heads.takings import Takings
from game.scenes.lobby.table import Table


class Presses:
    def __init__(
        self,
        table: Table,
        takings: Takings,
        pointing: Pointing,
        use_tool: Callable[[Tool, Device], None],
    ) -> None:
        self._table, self._takings, self._pointing = table, takings, pointing
        self._use_tool = use_tool
        self.clicked: Chair | None = None  # the next head that is clicked is for this one
        self._mashing: dict[Device, Mashing] = defaultdict(Mashing)  # of all its buttons

    def is_mashed(self, device: Device | None) -> bool:
        return device is not None and self._mashing[device].wild

    def card_of(self, device: Device) -> Card | None:
        """The card that it has open. Those who share a device take their heads in turn."""
        opened = [card for card in self._table.cards if card.operator == device]
        own = self._table.cards_on(device)
        headless = [card for card in own if card.chair not in self._takings.by_chair]
        return next(iter((*opened, *headless, *reversed(own))), None)

    def press(self, press: Press) -> None:
        """Of anything but a click that is aimed."""
        device, action = self._holder(press), press.action
        card = self.card_of(device) if device else None
        if device is None:
            self._steer(None, action)
            return
        if card and card.pages:
            _work_open(card, action)
        elif card and card.chair in self._takings.by_chair:
            self._press_with_head(card, press, device)
        elif action in DIRECTIONS:
            if card or self._join(device):
                self._steer(device, action)
        elif action is Action.GO:
            self._go(device, self._pointing.aim_of(device))
        elif self._mashing[device].calm:
            self._use_tool(Tool.DONE, device)
        if action not in DIRECTIONS:
            self._mashing[device].note()
            if card := self.card_of(device):
                card.mashing.note()

    def work_shut(self, card: Card, action: Action, device: Device) -> None:
        """Of a card whose head has its name."""
        taking = self._takings.by_chair[card.chair]
        if device != MOUSE and not self._mashing[device].calm and action not in DIRECTIONS:
            taking.head.wobble()
        elif action is Action.UP:
            taking.head.change_cut()
            self._table.services.audio.play(Effect.CHOOSE)
        elif action is Action.BACK:
            self._takings.put_back(taking)
        elif action is Action.PAUSE:
            self._use_tool(Tool.DONE, device)
        else:
            has_one_button = action is Action.GO and (device != MOUSE or card.chair.person.scan)
            card.open(BodyPages(self._table, self._takings, taking), device, has_one_button)
            self._table.services.audio.play(Effect.CHOOSE)

    def click(self, head: LooseHead) -> None:
        """For the card that was clicked, the mouse's own, or that of one who is alone at the keys.

        Else it is for somebody who is yet to come, so that one person can see to the whole family.
        """
        table, party = self._table, self._table.party
        near = [chair for chair in table.present if chair.device and chair.device.steers_for(MOUSE)]
        own = [chair for chair in near if chair.device == MOUSE or len(near) == 1]
        wanting = [self.clicked, *own] if self.clicked in table.present else [*own]
        chair = next((chair for chair in wanting if chair not in self._takings.by_chair), None)
        if not (chair or own or self.clicked):
            chair = self._join(MOUSE)
        elif not chair and len(party.chairs) < MAX_PLAYERS:
            chair = party.add()
        if chair:
            self._take(head, chair, chair.device or MOUSE, scanning=False)
        else:
            table.services.audio.play(Effect.NOPE)

    def update(self, dt: float) -> None:
        for mashing in self._mashing.values():
            mashing.update(dt)

    def steers(self, device: Device) -> bool:
        return device.kind is Kind.PAD or device in self._key_owners().values()

    def _press_with_head(self, card: Card, press: Press, device: Device) -> None:
        """It can still reach the tools. Keys steer the light, for the next who has no seat."""
        aim = self._pointing.is_steered_for(device) and self._pointing.aim_of(device)
        if press.action in (Action.LEFT, Action.RIGHT):
            self._steer(device if device.kind is Kind.PAD else None, press.action)
        elif press.action is Action.GO and isinstance(aim, Tool):
            self._go(device, aim)
        else:
            self._pointing.markers.pop(device, None)
            self.work_shut(card, press.action, device)

    def _holder(self, press: Press) -> Device | None:
        if press.device != SHARED_KEYS:
            return press.device
        return self._key_owners().get(press.keys) if press.keys else None

    def _key_owners(self) -> dict[KeySet, Device]:
        """One who has finished lends the steering keys to those who have not."""
        cards = {
            device: card
            for device in (*self._table.party.devices, MOUSE)
            if device.kind is not Kind.PAD and (card := self.card_of(device))
        }
        busy = [
            d for d, card in cards.items() if card.pages or not self._takings.is_named(card.chair)
        ]
        return key_owners(busy or cards)

    def _steer(self, device: Device | None, action: Action) -> None:
        across, down = DIRECTIONS.get(action, (0, 0))
        if across:
            self._pointing.steer(device, across)
        elif down and isinstance(head := self._pointing.aim_of(device or SHARED_KEYS), LooseHead):
            head.change_cut()
            self._table.services.audio.play(Effect.CHOOSE)

    def _go(self, device: Device, aim: Stop | None) -> None:
        if isinstance(aim, Tool):
            if self._mashing[device].calm:
                self._use_tool(aim, device)
            return
        card = self.card_of(device)
        chair = card.chair if card else self._join(device)
        if chair and aim and chair not in self._takings.by_chair:
            self._take(aim, chair, device, scanning=not self._pointing.is_steered_for(device))
        elif card:
            self._table.services.audio.play(Effect.NOPE)

    def _join(self, device: Device) -> Chair | None:
        """Not on a chair that the mouse has given a head to, while there is room for another."""
        table, slot = self._table, self._table.invited(device)
        chairs = table.party.chairs
        is_given = (
            slot is not None and slot < len(chairs) and chairs[slot] in self._takings.by_chair
        )
        if is_given and len(chairs) < MAX_PLAYERS:
            table.seat(table.party.add(), device)
        else:
            table.join(device)
        return next((card.chair for card in table.cards_on(device)), None)

    def _take(self, head: LooseHead, chair: Chair, operator: Device, scanning: bool) -> None:
        self._pointing.note_taken(head)
        self._pointing.markers.pop(operator, None)
        pages = WhoPages(self._table, self._takings, self._takings.take(head, chair))
        self._table.card(chair).open(pages, operator, scanning)
        self._table.kid(chair).rest()
        self._table.services.input.rumble(operator, 0.5, 0.15)


def _work_open(card: Card, action: Action) -> None:
    """Left and right turn the pages too, where they have nothing else to do."""
    assert card.pages
    if action is Action.PAUSE:
        card.dismiss()
    elif card.pages.skip or card.page.step:
        card.work(action)
    else:
        card.work({Action.LEFT: Action.UP, Action.RIGHT: Action.DOWN}.get(action, action))
