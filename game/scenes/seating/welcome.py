"""Before a round, each latecomer presses once more to sit down. Whoever does not is left out."""

from collections.abc import Callable
from copy import copy

import pygame
from pygame import FRect
from pygame.event import Event

from game.audio.output import Effect, Mood
from game.engine.setup import MAX_PLAYERS
from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import DUSK, INK, KID_COLOURS, PAPER
from game.input.devices import DIRECTIONS, SHARED_KEYS, Action, Device, Kind, Press
from game.input.seating import Chair, Party
from game.people.person import Person
from game.props.kid import Feeling, draw_portrait
from game.scenes.menus.base import MenuScene
from game.scenes.seating.arrivals import candidates, enrol_newcomer
from game.scenes.services import Services
from game.system.language import _
from game.ui.bar import draw_bar
from game.ui.layout import centred, row
from game.ui.menu import Item
from game.ui.names import display_name
from game.ui.prompt import draw_prompt

SECONDS = 6
_SECONDS_AFTER_A_PRESS = 2  # to see who one will be
_MOST_SECONDS = 25  # however long somebody leafs through the faces
_MOST_NEW_KEYS = 2  # any more, and it is one child who is pressing them all
_CARD_WIDTH, _CARD_HEIGHT, _CARD_Y, _GAP = 440, 600, 540, 16
_CARD_PER_FACE = 560  # the width of a card whose face has size 1
_TIME_LEFT = centred((960, 940), (900, 40))


def welcome_latecomers(
    services: Services, party: Party, show: Callable[[MenuScene], None], then: Callable[[], None]
) -> None:
    """Calls `then` once they are in `party.chairs`, or at once if there are none to seat."""
    connected = filter(services.input.connected, party.latecomers)
    waiting = [device for device in connected if device not in party.devices]
    party.latecomers.clear()
    if waiting and party.has_seat_for_a_latecomer:
        show(WelcomeScene(services, party, waiting, then))
    else:
        then()


class WelcomeScene(MenuScene):
    shared_keyboard = True

    def __init__(
        self, services: Services, party: Party, waiting: list[Device], then: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._party, self._then = party, then
        self._waiting = sorted(waiting, key=lambda device: device.kind is Kind.KEY)[:MAX_PLAYERS]
        self._pressed: dict[Device, list[Person]] = {}  # who it could be; the first is shown
        self._spare_keys: set[int] = set()  # all that have been pressed here, action keys or not
        self._ends_at: float = SECONDS

    def enter(self) -> None:
        super().enter()
        self.caption.say("join")

    def items(self) -> list[Item]:
        return []

    def capture(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            press = self.services.input.keyboard.press(event.scancode)
            if press is None or press.device not in (SHARED_KEYS, *self._party.devices):
                self._spare_keys.add(event.scancode)
                if len(self._spare_keys) > _MOST_NEW_KEYS:
                    self.caption.say(text=_("Too many keys! Only one each, please."))
        return False

    def press(self, press: Press) -> None:
        device = press.device
        if press.action in DIRECTIONS:
            self._switch_person(device, sum(DIRECTIONS[press.action]))
        if press.action not in (Action.GO, Action.PAUSE) or device not in self._waiting:
            return
        if device not in self._pressed:
            could_be = candidates(self.services, self._party, device)
            self._pressed[device] = self._without_the_taken(could_be, device)
            if chair := self._newcomers().get(device):
                self.services.audio.play(Effect.JOIN)
                self.services.audio.babble(chair.kid, Mood.HELLO)
            seen_at = self.time + _SECONDS_AFTER_A_PRESS
            all_in = len(self._pressed) == len(self._waiting)
            self._ends_at = seen_at if all_in else max(self._ends_at, seen_at)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time >= self._ends_at:
            for chair in self._admit_to(self._party).values():
                enrol_newcomer(self.services, chair)
            self._then()

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        count, newcomers = len(self._waiting), self._newcomers()
        width = min(_CARD_WIDTH, (SAFE.width + _GAP) // count - _GAP)
        cards = row(count, (width, _CARD_HEIGHT), _CARD_Y, _GAP)
        for device, card in zip(self._waiting, cards, strict=True):
            self._draw_card(canvas, card, device, newcomers.get(device))
        draw_bar(canvas, _TIME_LEFT, min(1, max(0, self._ends_at - self.time) / SECONDS))
        canvas.sprite("icon/timer", _TIME_LEFT.midleft, 0.8)

    def _switch_person(self, steerer: Device, step: int) -> None:
        """For one who was taken for somebody else. The arrows serve the last key to press."""
        device = next((own for own in reversed(self._pressed) if steerer.steers_for(own)), None)
        if device:
            could_be = self._pressed[device]
            for _try in could_be:
                could_be[:] = could_be[step:] + could_be[:step]
                if not self._is_taken(could_be[0], device):
                    break
            self.services.audio.play(Effect.MOVE)
            self._ends_at = min(_MOST_SECONDS, max(self._ends_at, self.time + SECONDS / 2))

    def _without_the_taken(self, could_be: list[Person], device: Device) -> list[Person]:
        return sorted(could_be, key=lambda person: self._is_taken(person, device))

    def _is_taken(self, person: Person, device: Device) -> bool:
        return any(own[0] is person for other, own in self._pressed.items() if other != device)

    def _newcomers(self) -> dict[Device, Chair]:
        """As they would be seated, were the time up now."""
        trial = copy(self._party)
        trial.chairs = list(trial.chairs)
        return self._admit_to(trial)

    def _admit_to(self, party: Party) -> dict[Device, Chair]:
        drumming = len(self._spare_keys) > _MOST_NEW_KEYS
        return {
            device: party.admit(could_be[0], device)
            for device, could_be in self._pressed.items()
            if party.has_seat_for_a_latecomer and not (drumming and device.kind is Kind.KEY)
        }

    def _draw_card(self, canvas: Canvas, card: FRect, device: Device, chair: Chair | None) -> None:
        refused = chair is None and device in self._pressed
        size = round(card.width / _CARD_PER_FACE, 2)
        face, name, button = ((card.centerx, card.top + down) for down in (230, 430, 520))
        colour = KID_COLOURS[chair.kid] if chair else DUSK if refused else PAPER
        canvas.panel(card, colour, INK, radius=40)
        if chair:
            draw_portrait(canvas, chair.player, face, size, Feeling.LAUGH)
            canvas.text(display_name(chair.player), name, 54, width=card.width - 24)
            if len(self._pressed[device]) > 1:
                for way, x in (("left", card.left + 36), ("right", card.right - 36)):
                    canvas.sprite(f"icon/{way}", (x, button[1]), 0.4)
        else:
            canvas.sprite("icon/no" if refused else "icon/plus", face, 2 * size)
        if self.services.input.connected(device):
            time = None if device in self._pressed else self.scenery_time
            draw_prompt(canvas, self.services.input.button(device), button, 0.9, time)
        if device not in self._pressed:
            canvas.sprite("icon/finger", name, 0.9)
