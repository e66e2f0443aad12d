"""Before a round: each press moves one's own face on to the next game. People join and leave."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.audio.output import Effect, Mood
from game.catalog import MODES
from game.engine.cup import ballot, hosts_of
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ScriptPlayer
from game.input.devices import DIRECTIONS, MOUSE, SHARED_KEYS, Action, Device, Press
from game.input.seating import Chair
from game.props.kid import Feeling, Gesture
from game.props.kid.cast import Cast
from game.scenes.cup.keeper import CupKeeper
from game.scenes.cup.vote_board import VoteBoard
from game.scenes.cup.voters import Voters
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.menus.dialog import ask_to_leave
from game.scenes.seating.claim import ClaimScene
from game.scenes.services import Services
from game.ui.caption import Caption
from game.ui.menu import Item
from game.ui.pause_button import clicks_pause_button, draw_pause_button
from game.ui.steering import under

_STEPS = {Action.GO: 1, Action.RIGHT: 1, Action.LEFT: -1}
_COUNTDOWN_SECONDS = 5
_TIE_HOPS, _HOP_SECONDS = 4, 0.4
_WINNER_SECONDS = 2.2


class VoteScene(MenuScene):
    shared_keyboard = True
    presses_count_from = DOUBLE_PRESS

    def __init__(
        self, services: Services, keeper: CupKeeper, cast: Cast, then: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._keeper, self._party, self._cast, self._then = keeper, keeper.party, cast, then
        self._voters = Voters(keeper.party, services.input)
        self._board = VoteBoard(services, cast, self._voters, keeper.may_be_someone_else)
        self._announcement = ScriptPlayer()
        lines = {clip: words for mode in MODES.values() for clip, words in mode.lines.items()}
        self.caption = Caption(services.audio, lines)

    def enter(self) -> None:
        """Behind a question, people may have begun to share a device."""
        super().enter()
        self.services.audio.music("menu")
        if self._keeper.cup.vote_over:
            return
        self._cast.compose()
        self._voters.start_afresh()
        self._keeper.keep(self._keeper.cup)
        self._show_ballot()
        cup = self._keeper.cup
        if cup.round_number < cup.length:
            self.caption.say(f"round_{cup.round_number}", "vote")
        else:
            self.caption.say("final_round", "counts_double")

    def items(self) -> list[Item]:
        """None: each player's button is busy here."""
        return []

    def back(self) -> None:
        self.ask(ask_to_leave)

    def press(self, press: Press) -> None:
        if clicks_pause_button(press):
            self.back()
        elif press.action in (Action.UP, Action.DOWN) and not self._keeper.cup.vote_over:
            self._greet(self._keeper.switch_person(press.device, DIRECTIONS[press.action][1]))
        elif press.action not in _STEPS:
            super().press(press)
        elif self.time >= self.presses_count_from and not self._keeper.cup.vote_over:
            if chair := self._voters.press(press):
                self._vote(chair, press)
            elif press.action is Action.GO and press.device not in (MOUSE, SHARED_KEYS):
                self._join(press.device)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._board.update(dt)
        self._cast.animate(dt)
        if self._keeper.cup.vote_over:
            self._announcement.update(dt)
            return
        self._party.drop_lost(self.services.input.connected)
        if any(chair.vacant for chair in self._party.chairs):
            # The ballot adapts to those who share.
            self.services.stack.push(
                ClaimScene(self.services, self._party, self._party.chairs, may_share=True)
            )
            return
        if leaver := self._voters.update(dt, self.ballot.votes):
            self._leave(leaver)
        self._count_down(math.ceil(self._voters.seconds_left))

    def draw_bare(self, canvas: Canvas) -> None:
        self._board.draw_back(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        self._board.draw(canvas, self.scenery_time)
        draw_pause_button(canvas)

    def _show_ballot(self) -> None:
        self.ballot = ballot(self._keeper.cup, MODES)
        self._board.show(self._keeper.cup, self.ballot)

    def _vote(self, chair: Chair, press: Press) -> None:
        kid, games, step = chair.kid, self.ballot.games, _STEPS[press.action]
        if kid in self.ballot.votes:
            game = games[(games.index(self.ballot.votes[kid]) + step) % len(games)]
        else:
            game = games[0 if step > 0 else -1]
            self.services.audio.babble(kid, Mood.HELLO)
        self.services.audio.play(Effect.POP)
        self._cast[kid].act(Gesture.HOP)
        self._keeper.keep(self._keeper.cup.with_vote(kid, under(self._board.cards, press) or game))
        self._show_ballot()

    def _join(self, device: Device) -> None:
        chair = self._keeper.join(device)
        self.services.audio.play(Effect.JOIN if chair else Effect.NOPE)
        self._greet(chair)

    def _greet(self, chair: Chair | None) -> None:
        if chair:
            self._voters.table_changed()
            self._show_ballot()
            self._cast.of(chair.player).act(Gesture.WAVE)

    def _leave(self, chair: Chair) -> None:
        if self._party.people == [chair]:
            self.back()
            return
        self.services.audio.play(Effect.LEAVE)
        self._keeper.leave(chair)
        self._voters.table_changed()
        self._show_ballot()

    def _count_down(self, seconds: int) -> None:
        clock = seconds if 0 < seconds <= _COUNTDOWN_SECONDS else None
        if clock and self._board.clock and clock < self._board.clock:
            self.services.audio.play(Effect.TICK)
        self._board.clock = clock
        if seconds <= 0 and self is self.services.stack.top:
            self._keeper.keep(replace(self._keeper.cup, vote_over=True))
            self._show_ballot()
            self._announcement.start(self._announce())

    def _announce(self) -> Script:
        audio, tied, winner = self.services.audio, self.ballot.favourites, self.ballot.winner
        self.services.art.expect_game(hosts_of(MODES)[winner].variant_for({winner: True}))
        if len(tied) > 1:
            self.caption.say("tie")
            for hops_left in range(_TIE_HOPS, 0, -1):
                self._board.dice_on = tied[(tied.index(winner) - hops_left) % len(tied)]
                audio.play(Effect.TICK)
                yield _HOP_SECONDS
            self._board.dice_on = winner
        self._board.winner = winner
        audio.play(Effect.DING)
        self.caption.say(f"game_{winner}")
        for kid, game in self.ballot.votes.items():
            if game == winner:
                self._cast[kid].act(Gesture.CHEER)
            else:
                self._cast[kid].feel(Feeling.GOOD_LOSER)
        yield _WINNER_SECONDS
        self._then()
