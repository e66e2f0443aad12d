"""The end of a Cup: everyone rises from last to first, and the champion gets a trophy and a pie."""

from collections.abc import Sequence

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.catalog import MODES
from game.engine.cup import Cup, Row, standings
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, Tween, ease_in, ease_out, overshoot
from game.kit import onlookers
from game.props.effects.confetti import Confetti
from game.props.effects.gala import draw_gala
from game.props.kid import Feeling, Gesture, body
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import READING_SECONDS, CeremonyScene
from game.scenes.cup.towers import FLOOR, KID_WIDTH, LOWEST, ROW_WIDTH, Tower
from game.scenes.services import Services
from game.ui.menu import Choice

_OTHERS, _DRUMROLL, _GLORY, _PIE, _LAUGHTER = 3, 2.2, 4.5, 0.5, 3  # seconds
_HEIGHTS = {1: 300, 2: 240, 3: 215}
_SUNK = -460  # a tower's height, with its kid out of sight
_CHAMPION_SHARE, _CHAMPION_WIDTH, _CHAMPION_SIZE, _OTHERS_SIZE = 2.6, 560, 0.64, 0.5
_TROPHY_SIZE, _ABOVE_SCREEN = 0.62, -900
_PIE_SPRITE, _PIE_SIZE = "fight/pie", 2.6
_DIM = 150, 135, 170


class ChampionScene(CeremonyScene):
    presses_count_from = _OTHERS + _DRUMROLL + _GLORY + _PIE + _LAUGHTER + READING_SECONDS
    resets_focus = True

    def __init__(self, services: Services, cup: Cup, cast: Cast, choices: Sequence[Choice]) -> None:
        super().__init__(services, cast, choices)
        self._seed, self._rows = cup.seed, standings(cup, MODES)
        self._towers = _line_up(self._rows, cast)  # best first
        self._champion = self._towers[0]
        self._others = [tower.kid for tower in self._towers[1:]]
        self._champion.kid.cream.wipe()  # for the last pie of the evening
        self._calm = services.settings.reduced_motion
        self._confetti = Confetti(len(self._rows))
        self._trophy, self._pie = Tween(_ABOVE_SCREEN), Tween()

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu" if self.time else None)
        self.services.audio.prepare_splat(self._champion.kid.id)
        for tower in self._towers:
            largest = _CHAMPION_SIZE if tower is self._champion else _OTHERS_SIZE
            tower.kid.size = round(min(largest, tower.width / KID_WIDTH), 2)
            tower.update(0)

    def update(self, dt: float) -> None:
        for tower in self._towers:
            tower.update(dt)
        for moving in (self._trophy, self._pie, self._confetti):
            moving.update(dt)
        super().update(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        champion = self._champion
        draw_gala(canvas, WIDTH // 2)
        if not champion.leads:
            canvas.tint(_DIM)
        self._confetti.draw(canvas)  # behind the faces and scores
        for entry, tower in reversed(list(zip(self._rows, self._towers, strict=True))):
            if tower.height.value > _SUNK:
                tower.draw(canvas)
                if entry.place in _HEIGHTS and not tower.height.moving:
                    medal = tower.x, (tower.top + tower.score.top) / 2
                    canvas.sprite(
                        f"menu/medal_{entry.place}", medal, 1 if entry.place == 1 else 0.55
                    )
        if champion.leads:
            at = champion.x + 0.32 * champion.width, FLOOR - 58 + self._trophy.value
            canvas.sprite("menu/trophy", at, _TROPHY_SIZE)
        if self._pie.moving:
            start = Vector2(champion.x, -150)
            canvas.sprite(
                _PIE_SPRITE, start.lerp(champion.kid.face, self._pie.value), _PIE_SIZE, angle=180
            )

    def perform(self) -> Script:
        yield from self._build_up()
        self._crown()
        yield _GLORY
        champion, audio = self._champion.kid, self.services.audio
        audio.play(Effect.WHOOSH)
        champion.look_at((champion.base.x, 0))
        self._pie.to(1, 0 if self._calm else _PIE, ease_in)
        yield _PIE
        sponge = self.services.settings.sponge
        champion.cream.splat(self._seed, sponge=sponge)
        audio.play(Effect.SPONGE if sponge else Effect.SPLAT)
        champion.look_at(None)
        champion.act(Gesture.SPLAT_REACTION)
        onlookers.laugh(self._others, champion.face)
        audio.babble(champion.id, Mood.LAUGH)
        yield _LAUGHTER
        audio.music("menu")
        while True:
            self._celebrate()
            yield _GLORY

    def skip(self) -> None:
        self._crown()

    def _build_up(self) -> Script:
        """A hold ends it at the next step."""
        for place in range(len(self._towers) - 1, 0, -1):
            if self._champion.leads:
                return
            self._raise(place, 0.5)
            self.services.audio.play(Effect.POP)
            self._towers[place].kid.act(Gesture.WAVE)
            yield _OTHERS / len(self._others)
        if not self._champion.leads:
            self.services.audio.play(Effect.DRUMROLL)
            self.caption.say("champion")
            for kid in self._others:
                body.lean_towards(kid, (self._champion.x, FLOOR - 300))
            yield _DRUMROLL

    def _raise(self, place: int, seconds: float) -> None:
        height = _HEIGHTS.get(self._rows[place].place, LOWEST)
        self._towers[place].height.to(height, 0 if self._calm else seconds, ease_out)

    def _crown(self) -> None:
        champion, audio = self._champion, self.services.audio
        if champion.leads:
            return
        champion.leads = True
        for place in range(len(self._towers)):
            self._raise(place, 0.7)
        audio.play(Effect.FANFARE)
        audio.play(Effect.CHEER)
        self.caption.say(f"wins_{champion.kid.id}", players=[champion.player])
        self._trophy.to(0, 0 if self._calm else 1.2, overshoot)
        self._confetti.rain(not self._calm)
        self._celebrate()

    def _celebrate(self) -> None:
        champion = self._champion.kid
        champion.feel(Feeling.TRIUMPH)
        champion.act(Gesture.VICTORY)
        for kid in self._others:
            kid.look_at((champion.base.x, FLOOR - 500))
            kid.act(Gesture.CHEER)


def _line_up(rows: Sequence[Row], cast: Cast) -> list[Tower]:
    """The champion in the middle of the screen, and the rest outwards on alternate sides."""
    a_side = len(rows) // 2
    width = min(300, ROW_WIDTH / (_CHAMPION_SHARE + 2 * a_side))
    middle = min(_CHAMPION_WIDTH, ROW_WIDTH - 2 * a_side * width)
    towers = []
    for index, entry in enumerate(rows):
        out = middle / 2 + width * ((index + 1) // 2 - 0.5)
        x = WIDTH / 2 + (-1) ** index * out * bool(index)
        tower = Tower(entry.player, cast.of(entry.player), x, width if index else middle)
        tower.height.set(_SUNK)
        tower.points.set(entry.points)
        towers.append(tower)
    towers[0].sprite = "menu/stand"
    return towers
