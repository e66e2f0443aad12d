"""Who is playing? Press to join, and press again when ready."""

import math
from functools import partial

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.engine.setup import HOME_STAGE, MAX_PLAYERS, Level
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.palette import DUSK, GOLD, INK, KID_COLOURS
from game.input.devices import DIRECTIONS, MOUSE, Action, Device, Kind, Press
from game.input.invitations import invitations
from game.input.seating import Chair, Party
from game.props.kid import Feeling, Gesture, draw_portrait
from game.props.kid.cast import Cast
from game.scenes.menus.base import HOLD_TO_SCAN, MenuScene, start_as_go
from game.scenes.menus.lobby_cards import LobbyCards
from game.scenes.menus.picker import PickerScene
from game.scenes.menus.scan_offer import ScanOfferScene
from game.scenes.menus.seat import SeatScene
from game.scenes.menus.youngest import YoungestScene
from game.scenes.services import Services
from game.stage import Place
from game.system.language import _
from game.ui.layout import centred
from game.ui.menu import Item

_COUNTDOWN = 3  # the time that a slower player has to join a faster one
_CAPTION_SECONDS, _HINT_SECONDS = 12, 4
_CARD_Y, _CARD_HEIGHT = 786, 168
_ROW_SIZES = (4, 6, MAX_PLAYERS)


class LobbyScene(MenuScene):
    def __init__(self, services: Services, opened_by: Device | None) -> None:
        super().__init__(services)
        self.party = Party(services.settings.family)
        self._remembered = self.party.family
        self._cast = Cast(services.settings)
        self._ready: set[Device] = set()
        self._cards = LobbyCards(services.input, self.party, self._ready)
        self._countdown: float | None = None
        if opened_by and opened_by != MOUSE:  # most who click here go on to play by key
            self._greet(self.party.join(opened_by))

    def enter(self) -> None:
        self._stand_down()
        for chair in self.party.chairs:
            chair.stand_in = False
        self.menu.focus = "play"
        super().enter()
        self._scan_as_needed()
        self._remember()
        self.services.audio.music("menu")
        self.caption.say("join", text=self._instructions())

    def leave(self) -> None:
        self._remember()

    def close(self) -> None:
        """A card or a name may be open above."""
        self._remember()

    def items(self) -> list[Item]:
        items = [
            Item("play", centred((960, 968), (520, 116)), self._get_ready, "play", _("Ready!")),
            self.back_item(),
        ]
        places, chairs = self._places(), self.party.chairs
        width = min(300, places[1].base.x - places[0].base.x - 16)
        for slot, place in enumerate(places):
            area = centred((place.base.x, _CARD_Y), (width, _CARD_HEIGHT))
            if slot < len(chairs):
                items.append(self._chair_item(slot, area, place))
            else:
                face = partial(self._cards.draw_free, slot)
                items.append(Item(f"slot {slot}", area, self._add_person, face=face, colour=DUSK))
        if self.party.has_room:
            area = centred((1590, 968), (460, 116))
            items.append(Item("bot", area, self._add_bot, "bot", _("Add a bot")))
        return items

    def press(self, press: Press) -> None:
        press, device = start_as_go(press), press.device
        seated = device in self.party.devices
        if press.action in DIRECTIONS:
            self._stand_down()
        if press.action is Action.HOLD:
            self._hold(press)
        elif press.action is Action.GO and not (seated or device == MOUSE or self._points(device)):
            self._join(device)
        elif press.action is Action.GO and press.at is None and not self._listens_to(device):
            self._set_ready(device)
        elif press.action is Action.BACK and (chair := self._dropped_by(device)):
            self._drop(chair)
        elif press.action is Action.BACK and self.party.devices:
            self.services.audio.play(Effect.NOPE)  # one press too many must not close the lobby
        else:
            super().press(press)

    def refresh(self) -> None:
        super().refresh()
        self._cards.invitations = self._invitations()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._cards.time = self.scenery_time
        self._cast.animate(dt)
        self._drop_echoes()
        if self.party.drop_lost(self.services.input.connected):
            self._stand_down()
            self._scan_as_needed()
            self.refresh()
        self._cards.invitations = self._invitations()  # pads come and go
        self.caption.text = self._instructions()
        if self._countdown is not None:
            before, self._countdown = self._countdown, self._countdown - dt
            if self._countdown <= 0:
                self._start()
            elif math.ceil(self._countdown) < math.ceil(before):
                self.services.audio.play(Effect.BEEP)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        for chair, place in zip(self.party.chairs, self._places(), strict=False):
            if not chair.vacant:
                self._cast[chair.player.kid].draw(canvas)
            else:
                with canvas.clipped(FRect(0, 0, WIDTH, place.base.y)):  # peeking over the table
                    at = place.base - Vector2(0, 45 * place.size)
                    draw_portrait(canvas, chair.player.kid, at, place.size, Feeling.HOPEFUL)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._countdown is not None:
            clock = centred((590, 968), (124, 124))
            canvas.panel(clock, GOLD, INK, radius=62)
            canvas.text(str(math.ceil(self._countdown)), clock.center, 90)

    def _instructions(self) -> str:
        hinting = self.time % _CAPTION_SECONDS > _CAPTION_SECONDS - _HINT_SECONDS
        if hinting and not (self._ready or self.menu.scanning):
            return _("Playing with one switch? Hold it down.")
        if self.menu.focus != "play":
            return _("Press to join!")
        return _("Press to join, and again when ready!")

    def _invitations(self) -> dict[int, Device]:
        reader = self.services.input
        keys = list(filter(reader.connected, self.party.free_keys()))
        pads = reader.spare_pads(self.party.devices)
        return invitations(self.party.chairs, len(self._places()), pads, keys)

    def _invited(self, device: Device) -> int | None:
        return next((slot for slot, asked in self._invitations().items() if asked == device), None)

    def _places(self) -> list[Place]:
        """There is always a free place to be seen, until the table is full."""
        count = next((size for size in _ROW_SIZES if size > len(self.party.chairs)), MAX_PLAYERS)
        return self.services.stages.get(HOME_STAGE).places(count)

    def _chair_item(self, slot: int, area: FRect, place: Place) -> Item:
        chair = self.party.chairs[slot]
        kid = self._cast[chair.player.kid]
        kid.base, kid.size = Vector2(place.base), place.size
        colour = DUSK if chair.vacant else KID_COLOURS[kid.id]
        face = partial(self._cards.draw_chair, chair)
        act = partial(self._sit_down if chair.vacant else self._edit, chair)
        return Item(f"slot {slot}", area, act, face=face, colour=colour)

    def _points(self, device: Device) -> bool:
        """It has steered to an empty place or to the way out, so does not want just any seat.

        Anyone may have touched the steering keys, so a key that a card asks for always joins.
        """
        if self.menu.driver is None or not self.menu.obeys(device):
            return False
        if device.kind is Kind.KEY and self._invited(device) is not None:
            return False
        if self.menu.focus == "back":
            return device.kind is Kind.PAD or not self._invitations()
        return self.menu.focus in (f"slot {slot}" for slot in self._invitations())

    def _listens_to(self, device: Device) -> bool:
        """While the choices light up in turn, they are for the one-switch players alone."""
        return self.party.scans_on(device) if self.menu.scanning else self.menu.obeys(device)

    def _scan_as_needed(self) -> None:
        present = any(chair.scan and chair.device for chair in self.party.chairs)
        clicking = self.services.scanning and not self.party.devices
        self.menu.scanning = self.services.scanning = present or clicking

    def _hold(self, press: Press) -> None:
        if press.device == MOUSE and not self.party.devices and press.seconds == HOLD_TO_SCAN:
            self._join(MOUSE)
        chairs = [chair for chair in self.party.people if chair.device == press.device]
        if not chairs or press.seconds > HOLD_TO_SCAN:
            return
        if press.seconds < HOLD_TO_SCAN:
            self._countdown = self._countdown and max(self._countdown, _COUNTDOWN - 1)
        elif self.party.scans_on(press.device):
            self._scan_as_needed()  # somebody has steered since
        else:
            self.services.stack.push(ScanOfferScene(self.services, chairs[0]))

    def _sit_down(self, chair: Chair) -> None:
        assert self.presser
        self.party.seat(chair, self.presser)
        self._greet(chair)

    def _join(self, device: Device) -> None:
        slot, chairs = self._invited(device), self.party.chairs
        if slot is None:
            chair = self.party.join(device)
        elif chair := chairs[slot] if slot < len(chairs) else self.party.add():
            self.party.seat(chair, device)
        if chair and self.menu.driver and self.menu.obeys(device):
            self.menu.focus = "play"  # the next press is to say "ready"
        self._greet(chair)

    def _drop_echoes(self) -> None:
        reader = self.services.input
        for echo in self.party.devices:
            if (pad := reader.original(echo)) != echo:
                self.party.merge(echo, pad)
                self.refresh()

    def _add_person(self) -> None:
        """A device that is seated already is passed round."""
        if self.presser and (chair := self.party.add()):
            chair.take(self.presser)
            self._greet(chair)

    def _add_bot(self) -> None:
        self._greet(self.party.add(Level.NORMAL))

    def _greet(self, chair: Chair | None) -> None:
        if chair is None:
            self.services.audio.play(Effect.NOPE)
            return
        self._countdown = None
        self.services.audio.play(Effect.JOIN)
        self.services.audio.babble(chair.player.kid, Mood.HELLO)
        self.services.input.rumble(chair.device, 0.5, 0.15)
        self._cast[chair.player.kid].act(Gesture.WAVE)
        if chair.scan or self.menu.scanning:
            self._scan_as_needed()
        self.refresh()

    def _dropped_by(self, device: Device) -> Chair | None:
        """A pad drops its own seat; the keys and the mouse, the one pointed at or their last."""
        chairs = self.party.chairs
        own = [chair for chair in chairs if chair.device and device.steers_for(chair.device)]
        if device.kind is not Kind.PAD:
            own += [chair for slot, chair in enumerate(chairs) if self.menu.focus == f"slot {slot}"]
        return own[-1] if own else None

    def _drop(self, chair: Chair) -> None:
        self.party.vacate(chair)
        self.services.audio.play(Effect.LEAVE)
        self._stand_down()
        if chair.scan:
            self._scan_as_needed()
        self.refresh()

    def _edit(self, chair: Chair) -> None:
        assert self.presser
        card = SeatScene(self.services, self.party, chair, self.presser)
        card.menu.reserve(self.presser)
        self.services.stack.push(card)

    def _get_ready(self) -> None:
        assert self.presser
        if not self.party.devices:
            self._join(self.presser)
        for device in self.party.devices if self.presser == MOUSE else [self.presser]:
            self._set_ready(device)

    def _set_ready(self, device: Device) -> None:
        for chair in self.party.chairs:
            kid = self._cast[chair.player.kid]
            if chair.device == device and device not in self._ready:
                kid.act(Gesture.CHEER)
            elif chair.device == device and not kid.acting:
                kid.pull_face()
        self._ready.add(device)
        if self._countdown is None and self._ready >= self.party.devices:
            self._countdown = _COUNTDOWN

    def _stand_down(self) -> None:
        self._ready.clear()
        self._countdown = None

    def _remember(self) -> None:
        if self._remembered != self.party.family:
            self.services.settings.family = self._remembered = self.party.family
            self.services.save_settings()

    def _start(self) -> None:
        party = self.party.with_opponent()
        picker = PickerScene(self.services, party)
        if len(party.people) > 1:
            self.services.stack.push(YoungestScene(self.services, party, picker))
        else:
            self.services.stack.push(picker)
