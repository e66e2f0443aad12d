"""What happens when the dirty sock turns up."""

from collections.abc import Generator

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.motion import Script
from game.kit import onlookers
from game.modes.contest.rules import Socked
from game.modes.contest.tabletop import Tabletop
from game.props.kid import Feeling, Gesture
from game.props.pie import SMALL, Slice, mouth_place

_ABOVE_THE_PIE = 130  # where a lost slice waits
_LUNGE = 24  # towards whoever found it


class SockGag:
    def __init__(self, table: Tabletop) -> None:
        self.table, self.context = table, table.context
        self.diners, self.tray = table.diners, table.tray
        self._perch = table.perch

    def play(self, piece: Slice, socked: Socked, turn: int) -> Script:
        """A gasp, a deep breath, a burp for the whole table, and one more for whoever picked it."""
        victim, audio = self.diners.kids[socked.seat], self.context.audio
        self.table.victim = victim
        self.diners.feel(Feeling.SHOCK)
        audio.babble(victim.id, Mood.SHOCK)
        yield 0.3
        self.table.wobble(piece, 13)
        audio.play(Effect.CREAK)
        yield 0.3
        audio.play(Effect.POP)
        piece.fly(self._perch, 0, 0.01, 0.2)
        yield self.table.stink.pop_out(self._perch)
        self.diners.feel(Feeling.DREAD)
        yield self.table.stink.breathe_in()
        self._burp(socked.seat)
        self.diners.feel(Feeling.YUCK)
        for kid in self.diners.others(socked.seat):
            kid.act(Gesture.HOLD_NOSE)
        audio.babble(victim.id, Mood.YUCK)
        yield self.context.settings.reveal_seconds
        self.table.named = None
        lost = (yield from self._take_a_slice(socked)) if socked.lost else None
        laughing = self.diners.others(socked.seat)
        self.diners.feel(Feeling.LAUGH)
        onlookers.laugh(laughing, victim.face, turn)
        audio.babble(laughing[0].id, Mood.LAUGH)
        piece.fly(self._perch, 0, SMALL, 0.25)
        yield self.table.stink.hide()
        yield from self._return_the_sock(piece, lost, socked)

    def _burp(self, seat: int) -> None:
        self.table.stink.burp()
        self.context.audio.play(Effect.STINK)
        self.context.camera.shake(14)
        self.context.rumble(seat, 0.8, 0.4)

    def _take_a_slice(self, socked: Socked) -> Generator[float, None, Slice]:
        victim = self.diners.kids[socked.seat]
        towards = -1 if self.table.is_on_the_left(socked.seat) else 1
        victim.feel(Feeling.DREAD)
        self.context.say("lose_slice")
        yield self.table.stink.hop_to(self._perch + Vector2(towards * _LUNGE, 0))
        yield self.table.stink.breathe_in()
        self._burp(socked.seat)
        self.context.audio.play(Effect.SPIT)
        victim.feel(Feeling.SHOCK)
        victim.act(Gesture.HOP)
        self.diners.eaten[socked.seat] -= 1
        self.table.crumbs.scatter(victim.mouth, victim.base.y, 14)
        lost = Slice(*mouth_place(victim, self.diners.eaten[socked.seat]), socked.lost)
        self.table.in_the_air.append(lost)
        self.tray.marked = set(socked.slots)
        under_the_sock = Vector2(self._perch.x, self.tray.centre.y - _ABOVE_THE_PIE)
        lost.fly(under_the_sock, 0, SMALL, 0.8, by=Vector2(lost.at.x, under_the_sock.y))
        yield 0.45
        yield self.table.stink.hop_to(self._perch)
        return lost

    def _return_the_sock(self, piece: Slice, lost: Slice | None, socked: Socked) -> Script:
        self.tray.marked = set(socked.slots)
        if lost and socked.mixed:
            yield from self._mix(piece, lost)
            yield from self.table.put_back(dict(zip(socked.slots, (piece, lost), strict=True)))
            return
        if lost:
            yield from self.table.put_back({socked.slots[1]: lost}, linger=0.6)
        yield from self.table.put_back({socked.slots[0]: piece}, linger=0.35)

    def _mix(self, *pieces: Slice) -> Script:
        """They pass through one point face down, so that no eye can follow either."""
        self.context.audio.play(Effect.SHUFFLE)
        for piece in pieces:
            piece.show(None)
        for reach in (0, 100, -100, 0):
            for side, piece in zip((-1, 1), pieces, strict=True):
                piece.fly(
                    self.table.held_up + Vector2(side * reach, 0), 0, SMALL, 0.2, hop=side * 50
                )
            yield 0.2
