"""A walk through every screen of the real game, by real events.

Matches are not played from the start: bots work out a whole match with no window, and the tour
continues it from the move before each moment worth seeing, as a player would after quitting.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pygame

from game.catalog import MODES
from game.engine.cup import Cup, new_cup, next_setup
from game.engine.flow import FlowState
from game.engine.match import Match, Record
from game.engine.rules import Event, Move
from game.engine.setup import KIDS, Chosen, Player, Setup
from game.engine.simulate import play_out
from game.input.seating import Party
from game.modes.classic.rules import Hit, Scored, Spun
from game.modes.contest.rules import Eaten, Socked
from game.modes.contest.together.rules import Crept
from game.modes.showdown.rules import Fired
from game.scenes.cup.crowning import CrowningScene
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.vote import VoteScene
from game.scenes.cup.vote_menu import VoteMenuScene
from game.scenes.highlights.scene import HighlightScene
from game.scenes.lobby.chair_pages import ChairPages
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.absence import HOLD_SECONDS, NUDGE_SECONDS, OFFER_SECONDS
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import HOLD_TO_SCAN
from game.scenes.menus.dialog import TroubleScene
from game.scenes.navigation.evening import start_cup
from game.scenes.picker.scene import PickerScene
from game.scenes.picker.teams import TeamsScene
from game.scenes.presenting.presenters import with_arena_layout
from game.scenes.replays.watch import WatchScene
from game.scenes.replays.watch_signs import TRACK
from game.scenes.results.podium import PodiumScene
from game.scenes.seating.welcome import WelcomeScene
from game.system import language
from tools import tour_household
from tools.couch import ESCAPE, Couch, person_for
from tools.games import checks_of

LONG_NAMES = (
    "Grandma Wilhelma",
    "Mohammed Mahmoud",
    "Анна-Мария Шмидт",
    "Maximiliane Wolf",
    "Nguyễn Hoàng Anh",
    "Marie-Emmanuelle",
    "Abuelo Guillermo",
    "Uncle Montgomery",
)
HOUSE = {
    "target": 15,
    "finish_round": True,
    "odds": True,
    "sneaky_sock": True,
    "dive": True,
    "hecklers": True,
}

_QUICK_GAMES = "classic", "contest", "chain", "chicken", "cannon"  # for bots to play out
_NOT_ON_EVERY_CARD = "forget", "not me", "hat"
_SETTLE = 0.7  # seconds for the curtain to pass

Stops = Iterator[str]


@dataclass(frozen=True)
class Plan:
    players: int = 4
    size: tuple[int, int] = (1920, 1080)
    stage: str = "kitchen"
    language: str = "en"
    large_text: bool = False
    long_names: bool = False
    reduced_motion: bool = False
    sponge: bool = False
    renderer: str = "cpu"


class Tour:
    """Each walk yields the name of a stop while `couch` stands at it."""

    def __init__(self, home: Path, plan: Plan) -> None:
        random.seed(0)  # the menus take a match's seed from here
        self.plan = plan
        self.couch = Couch(home, plan.size, renderer=plan.renderer)
        names = LONG_NAMES if plan.long_names else ("Gran", "Zoë", *[""] * len(KIDS))
        self.players = tuple(Player(KIDS[seat], name=names[seat]) for seat in range(plan.players))
        settings = self.couch.settings
        settings.language, settings.large_text = plan.language, plan.large_text
        settings.reduced_motion, settings.sponge = plan.reduced_motion, plan.sponge
        settings.house, settings.stage = HOUSE, plan.stage
        self._keys = settings.keys[: plan.players]
        self.couch.services.apply_settings()

    def close(self) -> None:
        self.couch.close()
        language.set_language("en")

    def seat_the_family(self) -> None:
        """Each on their key, with whatever history they have by now."""
        known = map(self.couch.household.find, self.players)
        people = (old or new for old, new in zip(known, map(person_for, self.players), strict=True))
        self.couch.set_table(replace(person, key=seat) for seat, person in enumerate(people))

    def stops(self) -> Stops:
        games = map(self.game, MODES)
        for walk in (self.front(), self.lobby(), *games, self.breaks(), self.cup(), self.shelves()):
            yield from walk
        yield from tour_household.walk(self)

    def front(self) -> Stops:
        self._go_home()
        yield "title"
        for item, name in (("album", "album_empty"), ("replay", "replays_empty")):
            yield from self._peek(item, name)
        self.seat_the_family()
        yield from self._peek("credits", "credits")
        yield from self._peek("quit", "confirm_quit", leave_by="no")
        yield self._open("options", "options")
        yield self._open("keys", "keys")
        self.couch.choose("KEY 0")
        yield self._after(_SETTLE, "keys_asking")
        self.couch.tap(ESCAPE)

    def lobby(self) -> Stops:
        couch = self.couch
        self._go_home()
        yield self._open("play", "lobby_waiting")
        for _join_and_get_ready in range(2):
            couch.tap(self._keys[0])
        yield self._after(_SETTLE, "lobby_clock")
        couch.tap(*self._keys[1:])
        yield self._after(_SETTLE, "lobby")
        couch.settings.mode = "cup"  # which has the helps of every game
        couch.key(self._keys[0], down=True)
        yield self._after(HOLD_TO_SCAN + _SETTLE, "card_scanning")
        couch.key(self._keys[0], down=False)
        yield from self._pages()
        couch.work_card(0, "name")
        couch.post(pygame.TEXTINPUT, text=self.players[-1].name[:-1] or "Al")
        yield self._after(_SETTLE, "card_name")
        couch.work_card(0, "done")
        yield self._after(_SETTLE, "card_new_name")
        couch.turn_to(0, "rename")
        yield self._after(_SETTLE, "card_rename")
        couch.tap(ESCAPE)
        if self.plan.players < len(KIDS):
            couch.choose("bot")
            couch.wait(0.5)
            couch.turn_to(self.plan.players, "level")
            yield self._after(_SETTLE, "card_bot")
        couch.choose("play")
        couch.until(lambda: couch.at(LobbyScene).start.question)
        yield self._after(2, "lobby_youngest")
        couch.tap(self._keys[0])
        couch.settings.mode = "classic"
        couch.reach(PickerScene)
        yield from self._picker()

    def game(self, mode: str) -> Stops:
        """A walk of its own, or else one through the moments that the game names."""
        walks = (self.classic, self.contest, self.chain, self.showdown)
        if own := next((walk for walk in walks if walk.__name__ == mode), None):
            yield from own()
            return
        moments = checks_of(mode).moments
        match = self._played_out(mode, *moments.values())
        self._continue(match, 0)
        yield self._after(1.2, f"{mode}_start")
        for name, kind in moments.items():
            move = self._before(match, kind, settle=0)
            self.couch.presenter.offer(move)
            yield self._after(0.7, f"{mode}_{name}")
        yield from self._ending(match)
        yield from self._other_ways(mode)

    def classic(self) -> Stops:
        match = self._played_out("classic", Hit)
        spun = max(_steps_with(match, Spun), key=lambda n: (match.steps[n].after.spin, n))
        self._continue(match, spun)
        yield self._after(1.2, "classic_spin")
        self._make(match.steps[spun].move)
        self._until_wanted()
        yield self._after(0.5, "classic_choose")
        move = self._before(match, Scored)
        yield "classic_crank"
        self._make(move)
        yield self._after(0.7, "classic_safe")
        self.cause_splat()
        yield self._after(1.2, "classic_splat")
        yield from self._ending(match)
        match = self._played_out("classic", Hit, house=HOUSE | {"calls": True})
        move = self._before(match, Hit)
        yield "classic_calls"
        self._make(move)
        yield self._after(2.3, "classic_sprinkles")

    def contest(self) -> Stops:
        match = self._played_out("contest", Socked)
        move = self._before(match, Eaten)
        yield self._after(0.5, "contest_pick")
        self._make(move)
        yield self._after(1.5, "contest_slice")
        self.cause_sock()
        yield self._after(2, "contest_sock")
        self._continue(match, len(match.steps) - 1)
        self._until_wanted()
        self._make(match.steps[-1].move)
        yield self._after(6.5, "contest_prize")
        yield from self._ending(match)
        self._before(self._played_out("contest", Crept, house=HOUSE | {"together": True}), Crept)
        picker = self.couch.presenter.match.view.seat
        self.couch.tap(*(key for seat, key in enumerate(self._keys) if seat != picker))
        yield self._after(0.5, "contest_together")

    def chain(self) -> Stops:
        match = self._played_out("chain")
        self._continue(match, 0)
        yield self._after(0.6, "chain_countdown")
        self._until_wanted()
        yield self._after(0.3, "chain_go")
        outs = (n for n, step in enumerate(match.steps) if step.after.out)
        self._continue(match, next(outs))
        self._until_wanted()
        self.couch.tap(*self._keys)
        yield self._after(2, "chain_splat")
        if not self.couch.presenter.match.standing.over:
            self._until_wanted()
            yield self._after(0.3, "chain_hecklers")
        yield from self._ending(match)

    def showdown(self) -> Stops:
        couch, match = self.couch, self._played_out("showdown")
        self._resume(Record(match.setup), None)
        yield self._after(1.3, "fair_play")
        self._wait_out_the_news()
        yield self._after(1.6, "showdown_countdown")
        self._until_wanted()
        self._mash()
        yield self._after(0.5, "showdown_push")
        steps = couch.presenter.match.steps
        couch.until(lambda: isinstance(steps[-1].events[-1], Fired), self._mash)
        yield self._after(1.2, "showdown_splat")
        yield from self._ending(match)

    def breaks(self) -> Stops:
        couch = self.couch
        self._continue(self._played_out("classic"), 1)
        couch.tap(ESCAPE)
        yield self._after(_SETTLE, "pause")
        yield from self._peek("home", "confirm_leave", leave_by="no")
        couch.choose("pad")
        couch.choose("wait")
        yield self._after(_SETTLE, "claim")
        yield from self._absence()
        yield from self._latecomer()
        self._go_home()
        yield "title_continue"
        couch.app.stack.push(TroubleScene(couch.services))  # as the launcher does after an error
        yield self._after(2, "trouble")

    def cup(self) -> Stops:
        couch = self.couch
        cup = new_cup(1, self.players, HOUSE, 3, (self.plan.stage,), MODES)
        cup = replace(cup, games=_QUICK_GAMES)
        while setup := next_setup(cup, MODES):
            if not cup.records:
                self._resume(Record(setup), cup)
                yield self._after(2, "vote_open")
            elif cup.round_number == cup.length:
                yield from self._between_rounds(cup)
                yield from self._second_cup()
            elif len(cup.records) == cup.length:
                self._resume(Record(setup), cup)
                yield self._after(5, "vote_final")
            cup = cup.after(play_out(MODES[setup.mode], setup).record)
        self._resume(cup.records[-1], cup)
        yield self._after(3, "crowning")
        yield self._after(2, "crowning_aim")
        couch.until(lambda: couch.at(CrowningScene).aim.victim.cream.moving)
        yield self._after(1.4, "crowning_splat")
        couch.reach(PortraitScene)
        yield self._after(_SETTLE, "portrait_cheese")
        yield self._after(3.3, "notice")
        self.couch.until(lambda: not self.couch.app.board.waiting)
        yield self._after(0.5, "portrait")
        yield from self._highlights()

    def shelves(self) -> Stops:
        """They are full only once some matches have been finished."""
        self._go_home()
        yield from self._peek("album", "album")
        yield self._open("replay", "replays")
        self.couch.tap(self._keys[0])
        yield self._after(3, "watch")
        self.couch.click(TRACK.midright)
        watch = self.couch.at(WatchScene)
        self.couch.until(lambda: watch.presenter.revealed.over)
        self.couch.choose("pause")
        yield self._after(_SETTLE, "watch_winner")

    def crank(self) -> None:
        """Makes the last click of a safe turn of Classic."""
        self._make(self._before(self._played_out("classic", Scored), Scored))

    def cause_splat(self) -> None:
        """Makes the click that lets Classic's pie fly."""
        self._make(self._before(self._played_out("classic", Hit), Hit))

    def cause_sock(self) -> None:
        """Picks the slice that hides the sock."""
        self._make(self._before(self._played_out("contest", Socked), Socked))

    def _other_ways(self, mode: str) -> Stops:
        """Each other answer to a question that the game asks: its teams, and its start."""
        couch, game = self.couch, MODES[mode]
        for option in (option for option in game.options if option.cards):
            for value in (value for value in option.values if value != option.default):
                setup = Setup(mode, 1, self.players, option.set(HOUSE, value), self.plan.stage)
                if game.rules.has_teams_to_pick(setup):
                    party = Party.resuming(self.players, self.couch.household)
                    couch.app.stack.cut_to(TeamsScene(couch.services, party, lambda: None))
                    yield self._after(_SETTLE, f"{mode}_pick_teams")
                self._go_home()  # a match that is left saves itself, over the one to be continued
                setup = with_arena_layout(couch.services, game.with_own_options(setup))
                self._resume(Record(setup), None)
                yield self._after(8, f"{mode}_{value}")

    def _absence(self) -> Stops:
        couch = self.couch
        self._continue(self._played_out("classic"), 1)
        couch.idle(NUDGE_SECONDS + 1)
        yield "nudge"
        couch.idle(OFFER_SECONDS - NUDGE_SECONDS)
        couch.key(self._keys[1], down=True)
        yield self._after(HOLD_SECONDS / 2, "bot_offer")
        yield self._after(HOLD_SECONDS, "way_back")
        couch.key(self._keys[1], down=False)

    def _highlights(self) -> Stops:
        yield self._open("camera", "highlight_title")
        scene = self.couch.at(HighlightScene)
        self.couch.until(lambda: scene.clip and scene.clip.over)
        yield "highlight"
        self.couch.skip_highlights()

    def _latecomer(self) -> Stops:
        couch = self.couch
        self._continue(self._played_out("classic"), 0)
        pad = couch.plug()
        couch.push(pad)
        yield self._after(_SETTLE, "latecomer")
        couch.tap(ESCAPE)
        couch.choose("again")
        if isinstance(couch.scene, WelcomeScene):  # not at a full table
            yield self._after(_SETTLE, "welcome_asking")
            couch.push(pad)
            yield self._after(_SETTLE, "welcome")
        self._go_home()
        self._continue(self._played_out("classic"), 1)

    def _between_rounds(self, cup: Cup) -> Stops:
        couch, last = self.couch, cup.records[-1]
        self._resume(last, replace(cup, records=cup.records[:-1]))
        scene = couch.reach(VoteScene)
        yield self._after(1.3, "standings")
        couch.tap(*self._keys[1:])
        couch.tap(*self._keys[2:])
        couch.key(self._keys[0], down=True)
        yield self._after(2, "vote")
        couch.key(self._keys[0], down=False)
        couch.tap(ESCAPE)
        yield self._after(_SETTLE, "vote_menu")
        if "replay" in couch.at(VoteMenuScene).menu.items:
            yield self._open("replay", "last_splat")
            couch.reach(VoteMenuScene)
        couch.choose("play")
        couch.until(lambda: scene.board.games.winner)
        yield self._after(0.5, "vote_winner")

    def _second_cup(self) -> Stops:
        couch = self.couch
        self._go_home()
        yield "title_cup"
        couch.choose("play")
        start_cup(couch.services, Party.resuming(self.players, self.couch.household))
        couch.wait(_SETTLE)
        couch.key(self._keys[0], down=True)
        yield self._after(1.5, "confirm_replace")
        couch.key(self._keys[0], down=False)

    def _pages(self) -> Stops:
        """Every page of a card, on as many cards at once as there are."""
        cards = self.couch.at(LobbyScene).table.cards
        outer = cards[0].pages
        assert isinstance(outer, ChairPages)
        listed = (each.key for page in outer.listed() for each in (page, *outer.inside(page.key)))
        pages = [key for key in listed if key not in _NOT_ON_EVERY_CARD]
        for first in range(0, len(pages), len(cards)):
            for slot, page in enumerate(pages[first:][: len(cards)]):
                self.couch.turn_to(slot, page)
            yield f"cards_{pages[first]}"

    def _picker(self) -> Stops:
        couch = self.couch
        couch.at(PickerScene)
        couch.rest_on("cup")
        yield "picker_cup"
        yield from self._peek("cup", "cup_length")
        yield from self._peek("house", "house_rules", leave_by="done")
        yield from self._questions()
        yield from self._peek("helps", "helps", leave_by="done")
        for mode in MODES:
            couch.rest_on(mode)
            yield self._after(_SETTLE, f"picker_{mode}")
            couch.choose("help")
            if MODES[mode].parts:
                yield self._after(_SETTLE, f"parts_{mode}")
                couch.tap(ESCAPE)
                continue
            yield self._after(5, f"lesson_{mode}")
            couch.tap(ESCAPE)

    def _questions(self) -> Stops:
        couch = self.couch
        couch.choose("house")
        yield self._open("questions", "questions_empty")
        couch.choose("add")
        couch.post(pygame.TEXTINPUT, text=" ".join(LONG_NAMES))
        yield self._after(_SETTLE, "question_typing")
        couch.choose("done")
        yield self._after(_SETTLE, "questions")
        yield self._open("question 0", "confirm_question")
        for item in ("yes", "back", "done"):
            couch.choose(item)

    def _ending(self, match: Match[Any]) -> Stops:
        couch, mode = self.couch, match.setup.mode
        self._continue(match, len(match.steps))
        couch.reach(PodiumScene)
        yield self._after(3, f"{mode}_podium")
        if "eye" in couch.at(PodiumScene).menu.items:
            couch.choose("eye")
            yield self._after(4, f"{mode}_inside")

    def _played_out(self, mode: str, *wanted: type[Event], house: Chosen = HOUSE) -> Match[Any]:
        """A finished match in which these things happen."""
        first = MODES[mode].with_own_options(Setup(mode, 0, self.players, house, self.plan.stage))
        setups = (
            with_arena_layout(self.couch.services, replace(first, seed=seed)) for seed in range(100)
        )
        matches = (play_out(MODES[mode], setup) for setup in setups)
        for match in matches:
            if all(_steps_with(match, kind) for kind in wanted):
                return match
        raise LookupError(f"no match of {mode} among bots has all of {wanted}")

    def _before(self, match: Match[Any], kind: type[Event], settle: float = 0.6) -> Move:
        """Continues the match at the last move that leads to such an event, short of its end."""
        found = _steps_with(match, kind)
        made = max((n for n in found if n < len(match.steps) - 1), default=found[0])
        self._continue(match, made)
        flow = self.couch.presenter.flow  # the clock may make the move as soon as play goes on
        self.couch.until(lambda: flow.phase is FlowState.CHOOSING or len(flow.match.steps) > made)
        self.couch.wait(settle)
        return match.steps[made].move

    def _continue(self, match: Match[Any], made: int) -> None:
        self._resume(Record(match.setup, match.record.moves[:made]), None)
        self._wait_out_the_news()

    def _wait_out_the_news(self) -> None:
        couch = self.couch
        couch.until(lambda: not (isinstance(couch.scene, PlayScene) and couch.scene.news.showing))

    def _resume(self, record: Record, cup: Cup | None) -> None:
        self.seat_the_family()  # in the lobby, one of them took the mouse
        self.couch.app.stack.cut_to()  # a match that is left saves itself, so that comes first
        self.couch.services.storage.autosave(record, cup)
        self.couch.app.stack.cut_to()  # the title looks for a save each time that it comes up
        self.couch.choose("continue")
        self.couch.wait(0.3)

    def _make(self, move: Move) -> None:
        presenter = self.couch.presenter
        moves = presenter.flow.moves(move.seat)
        if len(moves) > 1:
            self.couch.click(presenter.show.targets(moves)[move].center)
        else:
            self.couch.tap(self._keys[move.seat])

    def _mash(self) -> None:
        self.couch.tap(self._keys[0])
        self.couch.wait(0.1)

    def _until_wanted(self) -> None:
        self.couch.until(lambda: self.couch.presenter.show.aims)

    def _go_home(self) -> None:
        self.couch.app.stack.cut_to()
        self.couch.wait(_SETTLE)

    def _open(self, item: str, name: str) -> str:
        self.couch.choose(item)
        return self._after(_SETTLE, name)

    def _peek(self, item: str, name: str, leave_by: str = "back") -> Stops:
        yield self._open(item, name)
        self.couch.choose(leave_by)
        self.couch.wait(_SETTLE)

    def _after(self, seconds: float, name: str) -> str:
        self.couch.wait(seconds)
        return name


def _steps_with(match: Match[Any], kind: type[Event]) -> list[int]:
    steps = enumerate(match.steps)
    return [n for n, step in steps if any(isinstance(event, kind) for event in step.events)]
