"""Random evenings through the real screens: nobody's name, face or history changes unasked.

Each step is one thing that a family might do. What it may change follows from what was on screen
just before it, and a kill must find on the disk all that has been confirmed.
"""

import os
import random
from collections import Counter, defaultdict
from random import Random

import pygame
import pytest

from game.catalog import MODES
from game.engine.look import Look
from game.engine.setup import KIDS, Player
from game.input.devices import Action, Kind
from game.people.person import name_key, today
from game.scenes.ceremony.base import CeremonyScene
from game.scenes.cup.vote import VoteScene
from game.scenes.cup.voters import LEAVING_SECONDS
from game.scenes.lobby.chair_pages import ChairPages, Section
from game.scenes.lobby.look_pages import LookPages
from game.scenes.lobby.name_pages import NamePages, NewNamePages
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.navigation import cup_rounds
from game.scenes.picker.replacing import ReplaceScene
from game.scenes.picker.scene import PickerScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.seating.welcome import WelcomeScene
from game.scenes.title.scene import TitleScene
from game.storage.folder import Storage
from game.storage.settings import ACTION_KEYS
from tools.couch import ENTER, ESCAPE, Couch, person_for

STEPS_AN_EVENING, EVENINGS_A_FAMILY = 60, 10
NAMES = "Ben", "Mia", "Gran", "Dad", "Sam", "Ada", "Leo", "Kim", "Zoe", "gran", "Jo"
PAGES = [
    *["name", "look"] * 5,
    *(
        "kid",
        "cake",
        "new",
        "not me",
        "forget",
        "leave",
        "share",
        "bot",
        "swap",
        "move birthday",
        "forget",
    ),
    *["done", "done", "dice", "hair", "no look", "rename"] * 2,
]
KEYS, PADS = ACTION_KEYS[:4], 3
STEERING = {
    pygame.KSCAN_LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    pygame.KSCAN_RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    pygame.KSCAN_UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    pygame.KSCAN_DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    pygame.KSCAN_BACKSPACE: pygame.CONTROLLER_BUTTON_B,
}


def facts(household):
    return {
        p.id: {"name": p.name, "look": p.look, "birthday": p.birthday, "counts": dict(p.counts)}
        for p in household.people
    }


class Family:
    def __init__(self, home, seed):
        random.seed(seed)
        self.home, self.luck, self.seen = home, Random(seed), Counter()
        self.held = defaultdict(
            set
        )  # by person's id: the keys and pads that they have sat down with
        self.sitters = defaultdict(dict)  # by a match's id, and then by a person's
        self.forgotten, self.trail, self.has_steered = set(), [], False
        self.launch()
        self.couch.set_table(self.founder(place) for place in range(self.luck.choice((0, 3, 8))))

    def founder(self, place):
        player = Player(
            KIDS[place], name=NAMES[place], look=Look(skin=place) if place % 2 else None
        )
        person = person_for(player, key=place, birthday="02-30", counts={"match": 100})
        self.held[person.id].add(place)
        return person

    def launch(self):
        self.couch = couch = Couch(self.home, (320, 180))
        couch.settings.lessons_seen, couch.settings.sponge = ["chain"], True
        self.pads = [couch.plug(product=number + 1) for number in range(PADS)]
        self.party = None

    def kill(self):
        """No scene is told, and nothing more is saved."""
        confirmed = facts(self.couch.household)
        self.couch.close()
        assert unswitched(facts(Storage(self.home).household)) == unswitched(confirmed)
        self.launch()

    def spend_an_evening(self):
        for _step in range(STEPS_AN_EVENING):
            self.step(self.luck.choice(self.things_to_do(self.couch.scene)))
        self.step(self.kill)

    def step(self, act):
        scene, household = self.couch.scene, self.couch.household
        before, counted = facts(household), set(household.counted)
        cards = scene.table.cards if isinstance(scene, LobbyScene) else []
        on_offer = [
            (c.chair.person.id, type(c.pages), c.page.key, c.player) for c in cards if c.pages
        ]
        seated = {chair.person.id for chair in self.party.people} if self.party else set()
        self.trail.append(f"{type(scene).__name__}: {act.__name__}")
        act()
        after = facts(self.couch.household)
        self.check_chairs(seated, before)
        self.check_people(before, after, act, on_offer)
        self.check_histories(before, after, set(self.couch.household.counted) - counted)

    def check_people(self, before, after, act, on_offer):
        confirming = act in (self.press, self.take_page)
        assert not self.forgotten & after.keys()
        for person_id, was in before.items():
            is_nobody_yet = not (was["name"] or was["counts"])
            if (now := after.get(person_id)) is None:
                assert act == self.say_yes or (
                    act == self.steer and is_nobody_yet and not was["look"]
                )
                self.forgotten |= {person_id} if act == self.say_yes else set()
                self.seen["removed"] += 1
                continue
            lit = {(kind, page): shown for who, kind, page, shown in on_offer if who == person_id}
            if now["name"] != was["name"] and not is_nobody_yet:
                assert confirming and (NewNamePages, "rename") in lit
                self.seen["renamed"] += 1
            if now["look"] != was["look"] and not (is_nobody_yet and not was["look"]):
                assert confirming and now["look"] == lit[LookPages, "done"].look
                self.seen["new face"] += 1
            if now["birthday"] != was["birthday"]:
                assert was["birthday"] in ("", today()) or act == self.say_yes
        names = [name_key(now["name"]) for now in after.values() if now["name"]]
        assert len(names) == len(set(names))

    def check_histories(self, before, after, ended):
        """A match counts once, for those who sat through it, and for nobody else."""
        for person_id, now in after.items():
            was = before.get(person_id, {"counts": {}})["counts"]
            more = now["counts"].get("match", 0) - was.get("match", 0)
            sat_in = [self.sitters[each].get(person_id) for each in ended & self.sitters.keys()]
            assert sat_in.count("throughout") <= more <= len(sat_in) - sat_in.count(None)
            assert ended or now["counts"] == was
            self.seen["counted"] += more

    def check_chairs(self, seated, before):
        scene = self.couch.scene
        if isinstance(scene, TitleScene | LobbyScene):
            self.party = None
        party = getattr(scene, "party", None) or getattr(scene, "_party", None) or self.party
        if party is None:
            return
        present = [chair for chair in party.people if chair.device]
        assert len({chair.person for chair in present}) == len(present)
        assert len({chair.kid for chair in party.chairs}) == len(party.chairs)
        for chair in present:
            person, device = chair.person, self.name_of(chair.device)
            is_late = party is self.party and person.id not in seated
            if is_late and not self.has_steered:
                known = before.get(person.id, {})
                is_new = not any(known.get(fact) for fact in ("name", "look", "counts"))
                assert is_new or device in self.held[person.id]
                self.seen["came late"] += not is_new
            self.held[person.id].add(device)
        if isinstance(scene, PlayScene):
            setup = scene.presenter.match.setup
            for player in setup.players:
                person = party.chair(player.kid).person
                if party.chair(player.kid).stand_in:
                    self.sitters[setup.id][person.id] = "with a stand-in"
                self.sitters[setup.id].setdefault(person.id, "throughout")
                assert player.bot or (player.person, player.name, player.look) == (
                    person.id,
                    person.name,
                    person.look,
                )
        if not isinstance(scene, WelcomeScene):
            self.has_steered = False
        self.party = None if isinstance(scene, LobbyScene) else party

    def name_of(self, device):
        if device.kind is Kind.PAD:
            return self.couch.services.input.pads.mark(device.number)
        return device.number if device.kind is Kind.KEY else "mouse"

    def things_to_do(self, scene):
        if isinstance(scene, TitleScene):
            return [self.new_game] * 2 + [self.go_on] * ("continue" in scene.menu.items)
        if isinstance(scene, LobbyScene):
            if any(isinstance(card.pages, NamePages) for card in scene.table.cards):
                return [self.type_name] * 4 + [self.escape, self.wait, self.press]
            on_cards = [self.turn_page] * 4 + [self.take_page] if scene.party.devices else []
            if on_cards and self.trail and self.trail[-1].endswith("turn_page"):
                on_cards = [self.take_page] * 30
            elif any(isinstance(c.pages, LookPages | NewNamePages) for c in scene.table.cards):
                on_cards *= 5
            return [
                *on_cards,
                *[self.press] * 3,
                *[self.steer] * 2,
                self.start,
                self.swap_pad,
                self.escape,
            ]
        if isinstance(scene, ConfirmScene):
            return [self.say_yes, self.escape]
        if isinstance(scene, PickerScene):
            return [self.pick] * 5 + [self.escape]
        if isinstance(scene, ReplaceScene):
            return [self.replace_save, self.go_on]
        if isinstance(scene, ClaimScene):
            return [self.press] * 3 + [self.let_a_bot_play]
        if isinstance(scene, PlayScene):
            return [self.press, self.play_on, self.play_on, self.walk_out, self.swap_pad]
        if isinstance(scene, VoteScene):
            return [self.press, self.press, self.steer, self.sit_out, self.wait]
        if isinstance(scene, WelcomeScene):
            return [self.come_in, self.come_in, self.steer, self.wait]
        if isinstance(scene, CeremonyScene) and scene.choices:
            return [self.press, self.go_on, self.go_on, self.walk_out]
        return [self.walk_out]

    def press(self):
        self.press_on(self.luck.randrange(len(KEYS) + PADS))

    def press_on(self, number):
        if number < len(KEYS):
            self.couch.tap(KEYS[number])
        else:
            self.couch.push(self.pads[number - len(KEYS)])
        self.couch.idle(0.25)

    def come_in(self):
        for number in self.luck.sample(range(len(KEYS) + PADS), 5):
            self.couch.tap(KEYS[number]) if number < len(KEYS) else self.couch.push(
                self.pads[number - len(KEYS)]
            )

    def steer(self):
        key, button = self.luck.choice(list(STEERING.items()))
        self.has_steered = True
        if self.luck.random() < 0.5:
            self.couch.tap(key)
        else:
            self.couch.push(self.luck.choice(self.pads), button=button)

    def escape(self):
        self.couch.idle(0.5)
        self.couch.tap(ESCAPE)

    def wait(self):
        scene = self.couch.scene
        for _second in range(35):
            if self.couch.scene is scene:
                self.couch.idle(1)

    def swap_pad(self):
        """It goes to sleep, and comes back as another device."""
        number = self.luck.randrange(PADS)
        self.couch.unplug(self.pads[number])
        self.couch.idle(0.5)
        self.pads[number] = self.couch.plug(product=number + 1)

    def choose(self, item):
        scene = self.couch.scene
        self.couch.until(
            lambda: scene.time >= scene.presses_count_from, lambda: self.couch.idle(0.5)
        )
        self.couch.choose(item)
        self.couch.idle(0.75)

    def new_game(self):
        self.choose("play")

    def go_on(self):
        self.choose(next(iter(self.couch.scene.menu.items)))

    def say_yes(self):
        self.choose("yes")

    def pick(self):
        self.choose(self.luck.choice(("chain", "chain", "cup")))

    def replace_save(self):
        self.choose("replace")

    def let_a_bot_play(self):
        self.choose("bot")

    def walk_out(self):
        self.couch.app.stack.cut_to()

    def start(self):
        self.choose("play")
        if isinstance(self.couch.scene, LobbyScene):
            self.wait()

    def a_slot(self):
        cards = self.couch.scene.table.cards
        slots = [slot for slot, card in enumerate(cards) if card.chair.device]
        return self.luck.choice([slot for slot in slots if cards[slot].pages] or slots)

    def turn_page(self):
        slot = self.a_slot()
        card = self.couch.scene.table.cards[slot]
        if not card.pages:
            self.couch.click_card(slot, Action.DOWN)
        if card.pages:
            if isinstance(card.pages, Section):
                self.couch.work_card(slot, "back")
            listed = {page.key for page in card.pages.listed()}
            if isinstance(card.pages, ChairPages):
                listed |= {page.key for key in listed for page in card.pages.inside(key)}
            self.couch.turn_to(
                slot, self.luck.choice([page for page in PAGES if page in listed] or ["new"])
            )

    def take_page(self):
        self.couch.click_card(self.a_slot(), Action.GO)

    def type_name(self):
        self.couch.post(pygame.TEXTINPUT, text=self.luck.choice(NAMES))
        self.couch.tap(ENTER if self.couch.scene._typing.card else ESCAPE)
        self.couch.idle(0.25)

    def sit_out(self):
        key = self.luck.choice(KEYS)
        self.couch.key(key, down=True)
        for _step in range(round(4 * LEAVING_SECONDS) + 2):
            self.couch.app.advance(0.25)
        self.couch.key(key, down=False)
        self.couch.frame()

    def play_on(self):
        """To the end, unless somebody's pad has to be claimed first."""
        scene, couch = self.couch.scene, self.couch
        marks = {self.name_of(d) for d in self.party.devices if couch.services.input.connected(d)}
        keys = [key for number, key in enumerate(ACTION_KEYS) if number in marks]
        pads = zip(
            self.pads,
            map(self.name_of, sorted(couch.services.input.pads.devices, key=self.name_of)),
            strict=True,
        )
        pads = [pad for pad, mark in pads if mark in marks]
        while couch.scene is scene:
            couch.tap(*keys)
            if couch.scene is scene and pads:
                couch.push(*pads)
            if couch.scene is scene:
                couch.click((960, 900)) if "mouse" in marks else None
                couch.app.stack.update(1)


def unswitched(people):
    """The birthday switch saves only as its card shuts, and takes no date away meanwhile."""
    return {
        key: known | {"birthday": known["birthday"].replace(today(), "")}
        for key, known in people.items()
    }


def spend_evenings(tmp_path, monkeypatch, seeds):
    monkeypatch.setattr(cup_rounds, "MODES", {"chain": MODES["chain"]})  # the quickest
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # no power fails here
    seen = Counter()
    for seed in seeds:
        family = Family(tmp_path / str(seed), seed)
        try:
            for _evening in range(EVENINGS_A_FAMILY):
                family.spend_an_evening()
        except Exception as error:
            error.add_note(f"seed {seed}, after: {family.trail[-20:]}")
            raise
        finally:
            family.couch.close()
        seen += family.seen
    return seen


def test_thirty_evenings(tmp_path, monkeypatch):
    assert spend_evenings(tmp_path, monkeypatch, range(3))["counted"]


@pytest.mark.long
@pytest.mark.parametrize(
    "first", [100, *(pytest.param(first, marks=pytest.mark.soak) for first in range(125, 300, 25))]
)
def test_two_thousand_evenings(tmp_path, monkeypatch, first):
    seen = spend_evenings(tmp_path, monkeypatch, range(first, first + 25))
    assert all(seen[what] for what in ("renamed", "new face", "removed", "counted", "came late"))
