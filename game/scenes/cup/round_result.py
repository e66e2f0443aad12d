"""What a round of a Cup has changed, played out while the vote is taken."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.catalog import MODES
from game.engine.cup import Cup, goals, lids, standings
from game.graphics.motion import Script, Scripts
from game.props.kid import Feeling, Gesture, Kid
from game.props.kid.cast import Cast
from game.scenes.cup.cup_signs import goal_area
from game.scenes.cup.kid_row import KidRow
from game.scenes.cup.wiping import Wiping
from game.scenes.services import Services
from game.system.language import _
from game.ui.caption import Caption

_BEAT = 0.6  # seconds
_LID_FLIGHT = 0.3


class RoundResult:
    def __init__(self, services: Services, cup: Cup, cast: Cast, caption: Caption) -> None:
        self._audio, self._settings, self._caption = services.audio, services.settings, caption
        self.row = KidRow(cast)
        self.wiping = Wiping(len(cup.records), services.audio, services.settings)
        self.winners: list[Kid] = []
        self.goals_drawn = len(goals(cup, MODES)) if cup.records else 0
        self._counted = self._lids_given = False
        self._scripts = Scripts()
        self.show(cup)
        self._scripts.start(self._perform())

    def show(self, cup: Cup) -> None:
        """Again whenever somebody has joined or left."""
        self.cup, self.goals, self._rows = cup, goals(cup, MODES), standings(cup, MODES)
        self.row.seat(cup.present)
        self.row.show_points(self._rows, before=not self._counted)
        self.winners = [kid for kid in self.winners if kid.id in self.row]
        if self._lids_given:
            for kid, count in lids(cup, MODES).items():
                block = self.row[kid]
                block.lids.clear()
                for _lid in range(count):
                    block.add_lid(Vector2(), 0)

    def wipe_faces(self) -> None:
        self._scripts.start(self.wiping.wipe(block.kid for block in self.row.values()))

    def update(self, dt: float) -> None:
        self.wiping.update(dt)
        self._scripts.update(dt)
        self.row.animate(dt)

    def _perform(self) -> Script:
        yield 0  # until the curtain opens
        if self.cup.records:
            yield from self._count_points()
        if self.cup.past_last_round:
            self._caption.say("play_off", text=_("The final! Each lid stops one pie."))
            yield from self._give_lids()
            return
        last = self.cup.round_number == self.cup.length
        self._caption.say("final_round" if last else f"round_{self.cup.round_number}", "vote")
        while self.goals_drawn < len(self.goals):
            yield _BEAT
            self.goals_drawn += 1
            self._audio.play(Effect.FLIP)

    def _count_points(self) -> Script:
        record, stood_in = self.cup.records[-1], self.cup.stood_in(len(self.cup.records))
        played = {player.identity for player in record.setup.players}
        gains = {row.player.kid: row.gained for row in self._rows if row.player.identity in played}
        for kid, gain in gains.items():
            self.row[kid].gain = None if kid in stood_in else gain
        most = max(gains.values(), default=0)
        self.winners = [self.row[kid].kid for kid, gain in gains.items() if gain == most > 0]
        self._cheer(teams=record.played(MODES[record.setup.mode].rules).standing.teams)
        yield _BEAT
        self._counted = True
        self._audio.play(Effect.POINT)
        self.row.show_points(self._rows, before=False, seconds=self._travel(_BEAT))
        yield _BEAT
        self.wipe_faces()
        yield 2 * _BEAT

    def _cheer(self, teams: bool) -> None:
        if not self.winners:
            self._caption.say("standings")
            return
        star = self.winners[0]
        shared = "team_wins" if teams else "tie"
        verdict = shared if len(self.winners) > 1 else f"wins_{star.id}"
        words = self._caption.written([verdict], [star.player])
        self._caption.say(text=words)  # the game has just said it aloud
        self._audio.babble(star.id, Mood.CHEER)
        for block in self.row.values():
            if block.kid in self.winners:
                block.kid.feel(Feeling.TRIUMPH)
                block.kid.act(Gesture.CHEER)
            else:
                block.kid.look_at(star.face)

    def _give_lids(self) -> Script:
        """First those that the points turn into, and then each goal's."""
        self.winners = []
        owed = lids(self.cup, MODES)
        for goal in self.goals:
            for kid in goal.winners:
                owed[kid] -= 1
        for block in self.row.values():
            block.gain = 0
            block.points.to(0, self._travel(_LID_FLIGHT))
        yield _LID_FLIGHT
        for given in range(max(owed.values())):
            self._audio.play(Effect.POP)
            for kid, block in self.row.items():
                if given < owed.get(kid, 0):
                    block.add_lid(Vector2(block.score.center), self._travel(_LID_FLIGHT))
            yield _LID_FLIGHT / 2
        for number, goal in enumerate(self.goals):
            self._audio.play(Effect.DING)
            for kid in goal.winners:
                self.row[kid].add_lid(Vector2(goal_area(number).center), self._travel(_BEAT))
            yield _LID_FLIGHT
        yield _LID_FLIGHT
        self._lids_given = True
        self.show(self.cup)  # somebody may have come or gone meanwhile

    def _travel(self, seconds: float) -> float:
        return 0 if self._settings.reduced_motion else seconds
