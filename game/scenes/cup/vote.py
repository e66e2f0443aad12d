"""The one screen between a Cup's rounds: the result, the standings and the vote, all at once.

A press moves one's own fruit on to the next game, and skips no result. People join and leave.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.audio.output import Effect, Mood
from game.catalog import MODES
from game.engine.cup import ballot, entries
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ScriptPlayer
from game.input.devices import DIRECTIONS, MOUSE, SHARED_KEYS, Action, Device, Press
from game.input.seating import Chair
from game.props.kid import Gesture
from game.props.kid.cast import Cast
from game.scenes.ceremony.sticker_news import StickerNews
from game.scenes.cup.keeper import CupKeeper
from game.scenes.cup.round_result import RoundResult
from game.scenes.cup.vote_board import VoteBoard
from game.scenes.cup.vote_menu import VoteMenuScene
from game.scenes.cup.voters import Voters
from game.scenes.menus.base import MenuScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.services import Services
from game.scenes.stickers.collection import Sticker
from game.system.language import _
from game.ui.caption import Caption
from game.ui.menu import Choice, Item
from game.ui.pause_button import clicks_pause_button, draw_pause_button
from game.ui.steering import under

_STEPS = {Action.GO: 1, Action.RIGHT: 1, Action.LEFT: -1}
_COUNTDOWN_SECONDS = 3
_WINNER_SECONDS = 1
_LOOK_BACK, _LOOK_BACK_PITCH = FRect(1736, 414, 88, 88), 104


class VoteScene(MenuScene):
    shared_keyboard = True
    presses_count_from = 0.5  # any earlier was meant for the match

    def __init__(
        self,
        services: Services,
        keeper: CupKeeper,
        cast: Cast,
        then: Callable[[], None],
        looks_back: Sequence[Choice],
        stickers: dict[Sticker, list[Player]],
    ) -> None:
        """`looks_back` show more of the round just played, and `stickers` were earned in it."""
        super().__init__(services)
        self._keeper, self._party, self.cast, self._then = keeper, keeper.party, cast, then
        self._looks_back = {
            choice: _LOOK_BACK.move(-_LOOK_BACK_PITCH * place, 0)
            for place, choice in enumerate(looks_back)
        }
        lines = {clip: words for mode in MODES.values() for clip, words in mode.lines.items()}
        self.caption = Caption(services.audio, lines)
        self._stickers = StickerNews(stickers, services.audio, services.settings.reduced_motion)
        self._voters = Voters(keeper.party, services.input, bool(keeper.cup.records))
        self.result = RoundResult(services, keeper.cup, cast, self.caption)
        self.board = VoteBoard(services, keeper, self._voters, self.result)
        self._announcement = ScriptPlayer()

    def enter(self) -> None:
        """Meanwhile people may have begun to share a device, or have seen the last splat again."""
        super().enter()
        self.services.audio.music("menu")
        self.services.audio.ambience(None)
        self.cast.compose()
        self._voters.start_afresh()
        self._keeper.keep(self._keeper.cup)
        self._show_table()
        if self.time:
            self.result.wipe_faces()

    def items(self) -> list[Item]:
        """None: each player's button is busy here."""
        return []

    def back(self) -> None:
        self._open_menu()

    def press(self, press: Press) -> None:
        if self.time < self.presses_count_from:
            return
        if clicks_pause_button(press):
            self.back()
        elif press.action is Action.GO and (look_back := under(self._looks_back, press)):
            look_back.act()
        elif press.action in (Action.BACK, Action.PAUSE):
            super().press(press)
        elif not self._keeper.cup.vote_over:
            self._press_in_vote(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.result.update(dt)
        self.board.games.update(dt, self.services.settings.reduced_motion)
        self._stickers.update(dt)
        self.cast.animate(dt)
        if self._keeper.cup.vote_over:
            self._announcement.update(dt)
            return
        self._party.drop_lost(self.services.input.connected)
        if any(chair.vacant for chair in self._party.chairs):
            # The ballot adapts to those who share.
            self.services.stack.push(
                ClaimScene(self.services, self._party, self._party.chairs, may_share=True)
            )
        elif holder := self._voters.update(dt, self.ballot.votes):
            self._answer_hold(holder)
        else:
            self._count_down(math.ceil(self._voters.seconds_left))

    def draw_bare(self, canvas: Canvas) -> None:
        self.board.room.draw(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        self.board.draw(canvas, self.scenery_time)
        self._stickers.draw(canvas)
        draw_pause_button(canvas)
        for choice, area in self._looks_back.items():
            canvas.panel(area, radius=44, rim=4)
            canvas.sprite(f"icon/{choice.icon}", area.center, 0.45)

    def _press_in_vote(self, press: Press) -> None:
        if press.action in (Action.UP, Action.DOWN):
            self._greet(self._keeper.switch_person(press.device, DIRECTIONS[press.action][1]))
        elif press.action not in _STEPS:
            return
        elif chair := self._voters.press(press):
            self._vote(chair, press)
        elif press.action is Action.GO and press.device not in (MOUSE, SHARED_KEYS):
            self._join(press.device)

    def _show_table(self) -> None:
        self.result.show(self._keeper.cup)
        self._show_ballot()

    def _show_ballot(self) -> None:
        self.ballot = ballot(self._keeper.cup, MODES)
        homes = {kid: block.fruit for kid, block in self.result.row.items()}
        self.board.games.show(self.ballot, homes)

    def _vote(self, chair: Chair, press: Press) -> None:
        kid, games, step = chair.kid, self.ballot.games, _STEPS[press.action]
        if kid in self.ballot.votes:
            game = games[(games.index(self.ballot.votes[kid]) + step) % len(games)]
        else:
            game = games[0 if step > 0 else -1]
            self.services.audio.babble(kid, Mood.HELLO)
        self.services.audio.play(Effect.POP)
        if not self.cast[kid].acting:
            self.cast[kid].act(Gesture.HOP)
        clicked = under(self.board.games.areas, press)
        self._keeper.keep(self._keeper.cup.with_vote(kid, clicked or game))
        self._show_ballot()

    def _join(self, device: Device) -> None:
        chair = self._keeper.join(device)
        self.services.audio.play(Effect.JOIN if chair else Effect.NOPE)
        self._greet(chair)

    def _greet(self, chair: Chair | None) -> None:
        if chair:
            self._voters.table_changed()
            self._show_table()
            self.cast.of(chair.player).act(Gesture.WAVE)
            if self._keeper.may_be_someone_else(chair):
                self.caption.say(text=_("Not you? Go up or down."))

    def _answer_hold(self, chair: Chair) -> None:
        """It is the only way to the menu for a switch, and the last person cannot just go."""
        if self._party.people == [chair]:
            self._open_menu()
        elif chair.person.scan:
            self._open_menu(Choice("quit", _("Sit out"), partial(self._sit_out, chair)))
        else:
            self._leave(chair)

    def _open_menu(self, *more: Choice) -> None:
        choices = [*self._looks_back, *more]
        self.ask(lambda services: VoteMenuScene(services, self._party, choices))

    def _sit_out(self, chair: Chair) -> None:
        self.services.stack.pop()
        self._leave(chair)

    def _leave(self, chair: Chair) -> None:
        self.services.audio.play(Effect.LEAVE)
        self._keeper.leave(chair)
        self._voters.table_changed()
        self._show_table()

    def _count_down(self, seconds: int) -> None:
        clock = seconds if 0 < seconds <= _COUNTDOWN_SECONDS else None
        if clock and clock != self.board.clock:
            self.services.audio.play(Effect.TICK)
        self.board.clock = clock
        if seconds <= 0:
            self._keeper.keep(replace(self._keeper.cup, vote_over=True))
            self._announcement.start(self._announce(self.ballot.winner))

    def _announce(self, winner: str) -> Script:
        entry = entries(MODES)[winner]
        self.services.art.expect_game(entry.mode)
        self.board.games.winner, self.result.winners = winner, []
        self.services.audio.play(Effect.DING)
        self.caption.say(f"game_{entry.mode.id}", text=_(entry.title))
        for kid, game in self.ballot.votes.items():
            if game == winner:
                self.cast[kid].act(Gesture.CHEER)
        yield _WINNER_SECONDS
        self._then()
