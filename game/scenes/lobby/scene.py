"""The lobby's screen: press to join, and press again when ready."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2
from pygame.event import Event

from game.audio.output import Effect
from game.engine.setup import MAX_PLAYERS
from game.graphics.canvas import SAFE, WIDTH, Canvas
from game.graphics.palette import DUSK
from game.input.devices import DIRECTIONS, MOUSE, SHARED_KEYS, Action, Button, Device, Kind, Press
from game.input.seating import Chair, Party
from game.props.kid import Feeling, draw_portrait
from game.scenes.lobby import card_drawing
from game.scenes.lobby.card import Card
from game.scenes.lobby.name_pages import NamePages, NewNamePages
from game.scenes.lobby.routing import PressRouter
from game.scenes.lobby.start import Start
from game.scenes.lobby.table import PickPhoto, Table
from game.scenes.lobby.typing_keys import TypingKeys
from game.scenes.lobby.youngest import NOBODY_SIGN
from game.scenes.menus.base import HOLD_TO_SCAN, MenuScene, start_as_go
from game.scenes.services import Services
from game.system.language import _
from game.ui.birthday import draw_bunting, draw_cakes
from game.ui.layout import centred
from game.ui.menu import Item
from game.ui.steering import under

_CAPTION_SECONDS, _HINT_SECONDS = 12, 4
_CARD_TOP, _CARD_HEIGHT, _WIDEST_CARD = 698, 326, 320
_AIM_SECONDS = 1.5  # from the pointer's last move to a click that is meant for that place
_WAITING_HEIGHT = 260
_BACK = FRect(SAFE.topleft, (110, 96))
_BOT = FRect(1504, SAFE.top, 200, 96)
_PLAY = _BACK.move_to(right=SAFE.right)


class LobbyScene(MenuScene):
    """Its menu is only for the mouse, and for devices that have no card."""

    takes_photos = True

    def __init__(
        self,
        services: Services,
        opened_by: Device | None,
        *,
        on_ready: Callable[[Party], None],
        on_photo: PickPhoto,
    ) -> None:
        super().__init__(services)
        self._on_ready = on_ready
        self.table = Table(services, on_photo)
        self.party = self.table.party
        self.start = Start(self.table, self.caption, self._go_on)
        self.router, self._typing = PressRouter(self.table), TypingKeys(self.table)
        self._went_on = False
        self._aiming_left = 0.0
        # Most who click on the title go on to play by key, unless theirs is a switch that clicks.
        if opened_by and (opened_by != MOUSE or services.scanning):
            self._join(opened_by)

    def enter(self) -> None:
        if self._went_on:  # behind a photo or a question, cards stay as they are
            self.table.reopen()
        self._went_on, self.menu.focus = False, "play"
        self.refresh()
        self.services.audio.music("menu")
        self.caption.say("join", text=self._instructions())

    def leave(self) -> None:
        self._typing.listen(False)
        if self not in self.services.stack.scenes:
            self.close()

    def close(self) -> None:
        for card in self.table.cards:
            card.shut()
        self.table.sitters.save()

    def items(self) -> list[Item]:
        items = [
            Item("play", _PLAY, self._all_ready, "play"),
            Item("back", _BACK, self.back, "back"),
        ]
        chairs, invitations = self.party.chairs, self.table.invitations()
        for slot, area in enumerate(self.areas()):
            chair = chairs[slot] if slot < len(chairs) else None
            if chair is None or chair.vacant:
                face = partial(self._draw_waiting, chair, invitations.get(slot))
                area.height = _WAITING_HEIGHT
                sit = partial(self._sit_down, chair)
                items.append(Item(f"slot {slot}", area, sit, face=face, colour=DUSK))
        if self.party.has_room:
            items.append(Item("bot", _BOT, self.table.add_bot, face=_draw_add_bot))
        return items

    def areas(self) -> list[FRect]:
        """Of the cards, by place."""
        places = self.table.places()
        size = min(_WIDEST_CARD, places[1].base.x - places[0].base.x - 10), _CARD_HEIGHT
        return [centred((place.base.x, _CARD_TOP + _CARD_HEIGHT / 2), size) for place in places]

    def refresh(self) -> None:
        super().refresh()
        self.table.place_kids()
        self.services.art.expect_players(self.party.players)
        if self.party.devices:
            self.services.scanning = any(chair.person.scan for chair in self.table.present)

    def capture(self, event: Event) -> bool:
        return self._typing.capture(event)

    def press(self, press: Press) -> None:
        if press.action is Action.POINT:
            self._aiming_left = _AIM_SECONDS
            super().press(press)
            return
        if press.action is Action.HOLD:
            self._hold(press)
        elif press.device == SHARED_KEYS and self._typing.card:
            self._typing.press(press)
        elif not (press.at and self._click(press)):
            self._press_button(press)
        self.refresh()

    def release(self, press: Press) -> None:
        self._typing.release(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._aiming_left -= dt
        if self.table.update(dt):
            self.refresh()
        self.router.update()
        self._typing.update(dt)
        self.caption.text = self._instructions()
        self.start.update(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        draw_bunting(canvas, self.party.players)
        for card in self.table.cards:
            kid = self.table.kid(card.chair)
            if not card.chair.vacant:
                kid.draw(canvas)
                continue
            with canvas.clipped(FRect(0, 0, WIDTH, kid.base.y)):  # peeking over the table
                at = kid.base - Vector2(0, 45 * kid.size)
                draw_portrait(canvas, kid.player, at, kid.size, Feeling.HOPEFUL)
        draw_cakes(canvas, map(self.table.kid, self.table.present))
        for card, area in zip(self.table.cards, self.areas(), strict=False):
            if card.pages:
                card_drawing.draw_open(canvas, card, area, self._button(card.operator))
            elif not card.chair.vacant:
                time = self.scenery_time if self.start.question or not card.ready else None
                button, sitters = self._button(card.chair.device), self.table.sitters
                card_drawing.draw_shut(
                    canvas, card, area, button, time, sitters.left_is_somebody_new(card.chair)
                )
                if sitters.is_new(card.chair) and self.services.household.people:
                    card_drawing.draw_as_new(canvas, card, area)

    def draw(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        calm = self.services.settings.reduced_motion
        self.caption.draw(canvas, calm)
        self.menu.draw(canvas, calm, cursor=self.menu.focus != "play")
        self.start.draw(canvas, self.scenery_time)

    def _draw_waiting(
        self, chair: Chair | None, invited: Device | None, canvas: Canvas, area: FRect
    ) -> None:
        card_drawing.draw_waiting(canvas, chair, area, self._button(invited), self.scenery_time)

    def _button(self, device: Device | None) -> Button | None:
        return self.services.input.button(device) if device else None

    def _instructions(self) -> str:
        if (card := self._typing.card) and isinstance(card.pages, NamePages):
            return card.pages.advice
        if any(isinstance(card.pages, NewNamePages) for card in self.table.cards):
            return _("Somebody new? Or go down for a new name.")
        if words := self.start.words:
            return words
        if self.time % _CAPTION_SECONDS > _CAPTION_SECONDS - _HINT_SECONDS and self.party.devices:
            return _("Hold your button for looks, names and helps.")
        if (
            any(self.table.sitters.left_is_somebody_new(c) for c in self.table.present)
            and self._is_full
        ):
            return _("Not you? Go left to be somebody new.")
        return _("Press to join, and again when ready!")

    @property
    def _is_full(self) -> bool:
        """Then a visitor has to take the chair of somebody who is away."""
        return bool(self.table.waiting) and len(self.party.chairs) == MAX_PLAYERS

    def _press_button(self, press: Press) -> None:
        keys = press.keys if press.action in DIRECTIONS else None  # Backspace is everybody's
        device, card = press.device, self.router.card_of(press.device, keys)
        if press.action is Action.PAUSE and card and card.pages:
            card.dismiss()
            return
        press = start_as_go(press)
        if card is None or press.action is Action.PAUSE:
            self._press_without_card(press)
        elif self.start.question and press.action is not Action.BACK:
            self.start.question.press(press)
        else:
            if press.action is Action.GO:
                self.router.note(device)
            self.router.press(card, press.action, device)

    def _press_without_card(self, press: Press) -> None:
        if press.action in DIRECTIONS:
            self.table.expect_more()
            self.start.delay()
        if (
            press.action is Action.GO
            and press.device != MOUSE
            and not self._has_steered_to_an_item(press.device)
        ):
            self._join(press.device)
        elif press.action is Action.BACK and self.party.devices:
            self.services.audio.play(Effect.NOPE)  # one press too many must not close the lobby
        else:
            super().press(press)

    def _click(self, press: Press) -> bool:
        """The mouse works any card. False if the click is a press of its own button instead."""
        own, aiming = self.router.card_of(MOUSE), self._aiming_left > 0
        if own and (own.scanning or (own.chair.person.scan and not own.pages and not aiming)):
            return False  # a switch that clicks may have its pointer lying anywhere
        cards = zip(self.table.cards, self.areas(), strict=False)
        areas = {card: area for card, area in cards if not card.chair.vacant}
        if card := under(areas, press):
            aimed = under(card_drawing.buttons(card, areas[card]), press)
            self._click_card(card, aimed if aimed and press.action is Action.GO else press.action)
        elif self.start.question and under({True: NOBODY_SIGN}, press):
            self.start.question.give(None)
        elif under({key: item.area for key, item in self.menu.items.items()}, press):
            self._press_without_card(press)
        else:
            return bool(own and own.pages)
        return True

    def _click_card(self, card: Card, action: Action) -> None:
        device = card.chair.device
        if self.start.question:
            if device:
                self.start.question.give(card.chair)
        elif card.pages:
            card.work(action)
        elif action is not Action.GO:
            self.router.work_shut(card, action, MOUSE)
        elif device:
            self.table.get_ready(device)

    def _has_steered_to_an_item(self, device: Device) -> bool:
        """It has steered to something, so does not want just any seat.

        Anyone may have touched the steering keys, so a key that a card asks for always joins.
        """
        if self.menu.driver is None or not self.menu.obeys(device) or self.menu.focus == "play":
            return False
        return device.kind is Kind.PAD or self.table.invited(device) is None

    def _hold(self, press: Press) -> None:
        """For someone with one button, who can reach their card's pages in no other way."""
        device = press.device
        if device == MOUSE and not self.party.devices and press.seconds == HOLD_TO_SCAN:
            self._join(MOUSE)
        card = self.router.card_of(device)
        if card and not card.pages and press.seconds <= HOLD_TO_SCAN:
            self.start.delay()
            if press.seconds == HOLD_TO_SCAN:
                self.router.open(card, device, scanning=True)

    def _join(self, device: Device) -> None:
        self.table.join(device)
        self.router.note(device)
        if self.menu.driver and self.menu.obeys(device):
            self.menu.focus = "play"

    def _sit_down(self, chair: Chair | None) -> None:
        """A device that is seated already is passed round."""
        assert self.presser
        self.table.seat(chair or self.party.add(), self.presser)
        self.router.note(self.presser)
        self.menu.focus = "play"

    def _all_ready(self) -> None:
        """A click here speaks for everybody."""
        if not self.party.devices:
            self._join(MOUSE)
        for card in self.table.cards:
            card.dismiss()
        for device in self.party.devices:
            self.table.get_ready(device)
        self.table.hurry()

    def _go_on(self) -> None:
        self._went_on = True
        for chair in self.table.present:
            self.table.sitters.confirm(chair)
            self.services.enrol(chair.person)
        self.services.remember_devices(self.table.present)
        self.table.sitters.save()
        self.table.excuse_the_absent()
        party = self.party.with_opponent()
        if party.youngest:
            party.start_with(party.youngest)
        self._on_ready(party)


def _draw_add_bot(canvas: Canvas, area: FRect) -> None:
    canvas.sprite("icon/plus", (area.centerx - 46, area.centery), 0.45)
    canvas.sprite("icon/bot", (area.centerx + 34, area.centery), 0.65)
