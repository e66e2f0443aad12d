"""After the final: the champion is crowned, and gets to pie someone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.catalog import MODES
from game.engine.cup import Cup, champion, standings
from game.engine.look import CROWN
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, ease_out
from game.graphics.palette import KID_COLOURS
from game.input.devices import Press
from game.input.seating import Party, chair_for
from game.kit import onlookers
from game.kit.flight import Flier, Flight
from game.props.effects.confetti import Confetti
from game.props.effects.gala import draw_gala
from game.props.kid import Feeling, Gesture, Kid
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import CeremonyScene
from game.scenes.cup.aim import Aim
from game.scenes.cup.last_pie import PIE, LastPie
from game.scenes.seating.claim import ClaimScene
from game.scenes.services import Services
from game.ui.layout import centred
from game.ui.names import display_name
from game.ui.prompt import draw_prompt

_LOWERING, _GLORY, _LAUGHTER = 1.6, 2, 1.5  # seconds
_FLOOR, _CHAMPION_TOP, _OTHERS_TOP = 1026, 696, 846
_ROW_WIDTH, _KID_WIDTH, _BLOCK_WIDTH = 1720, 470, 400
_CHAMPION_WIDTH, _CHAMPION_SIZE, _WIDEST_OTHER = 380, 0.64, 300
_ABOVE_SCREEN = -40
_DISH, _BUTTON, _HAT_GONE = Vector2(WIDTH / 2, 806), (WIDTH / 2, 914), Vector2(1500, -140)


@dataclass(frozen=True)
class _Place:
    kid: Kid
    x: float
    top: float
    width: float
    size: float


class CrowningScene(CeremonyScene):
    """It ends by itself, and nothing skips it. `set_party` tells it the champion's button."""

    def __init__(self, services: Services, cup: Cup, cast: Cast, then: Callable[[], None]) -> None:
        super().__init__(services, cast, ())
        self._then = then
        winner = champion(cup, MODES)
        assert winner
        self._champion = cast.of(winner)
        self._others = [
            cast.of(row.player) for row in standings(cup, MODES) if row.player != winner
        ]
        self._places = _line_up(self._champion, self._others)
        from_left = [place.kid for place in sorted(self._places[1:], key=lambda place: place.x)]
        self.aim = Aim(from_left, self._others[0], services.audio)
        self._pie = LastPie(self._champion, services.audio, services.settings, cup.seed)
        self._confetti = Confetti(len(self._places))
        self._hats: list[Flight] = []

    def set_party(self, party: Party) -> None:
        super().set_party(party)
        self._party = party

    def enter(self) -> None:
        super().enter()
        self.services.audio.music(None)
        self.services.audio.ambience(None)
        self._take_places()
        for place in self._places:
            place.kid.cream.wipe()  # for the last pie of the evening
            place.kid.give_up_crown()

    def press(self, press: Press) -> None:
        self.latecomers.seat_returner(press)
        if not self.latecomers.take(press):
            self.aim.press(press)

    def update(self, dt: float) -> None:
        self._confetti.update(dt)
        self._pie.update(dt)
        for hat in self._hats:
            hat.age += dt
        self._hats = [hat for hat in self._hats if not hat.landed]
        super().update(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        draw_gala(canvas, WIDTH // 2)
        if victim := self._pie.close_up:
            self._pie.draw_close_up(canvas, victim)
        else:
            self._confetti.draw(canvas)  # behind the faces
            for place in reversed(self._places):
                _draw_place(canvas, place)
        for hat in self._hats:
            hat.draw(canvas)
        self._draw_prize(canvas)
        self._pie.draw_the_air(canvas)

    def perform(self) -> Script:
        audio, king = self.services.audio, self._champion
        own = (chair for chair in self._party.chairs if chair.kid == king.id)
        if (chair := next(own, chair_for(king.player))).vacant:
            self.services.stack.push(
                ClaimScene(self.services, self._party, [chair], may_share=True)
            )
            yield 0
        yield from self._crown()
        self.caption.say("prize")
        onlookers.relax([king], Feeling.DETERMINED)
        yield from self.aim.choose(chair)
        victim = self.aim.victim
        self.cast.last_pied = victim.id
        self.caption.say()
        self._confetti.rain(False)
        yield from self._pie.throw(_DISH, victim)
        self._take_places()
        self.caption.say("splat")
        audio.play(Effect.CHEER)
        audio.babble(victim.id, Mood.LAUGH)
        onlookers.laugh([kid for kid in self._others if kid is not victim], victim.face)
        king.act(Gesture.VICTORY)
        yield _LAUGHTER
        self._then()

    def _crown(self) -> Script:
        """A hat that is in the way jumps off."""
        audio, king = self.services.audio, self._champion
        audio.play(Effect.DRUMROLL)
        self.caption.say("champion")
        brim = king.upright_face + king.figure.hat_place * king.size
        sky = Vector2(brim.x, _ABOVE_SCREEN)
        king.look_at(sky)
        king.feel(Feeling.HOPEFUL)
        onlookers.look_at(self._others, brim)
        if hat := king.figure.hat:
            king.wear("")
            self._fly(Flier(hat, 0.8, king.size, rise=160, turn=180), brim, _HAT_GONE)
        self._fly(Flier(f"people/hats/{CROWN}", _LOWERING, king.size, ease=ease_out), sky, brim)
        yield _LOWERING
        self._hats = []
        king.wear(CROWN)
        king.look_at(None)
        king.feel(Feeling.TRIUMPH)
        king.act(Gesture.VICTORY)
        for kid in self._others:
            kid.act(Gesture.CHEER)
        audio.play(Effect.FANFARE)
        audio.play(Effect.CHEER)
        self.caption.say(f"wins_{king.id}", players=[king.player])
        self._confetti.rain(not self.services.settings.reduced_motion)
        yield _GLORY

    def _fly(self, hat: Flier, start: Vector2, end: Vector2) -> None:
        self._hats.append(Flight(hat, start, end, self.services.settings))

    def _take_places(self) -> None:
        for place in self._places:
            place.kid.base, place.kid.size = Vector2(place.x, place.top + 10), place.size

    def _draw_prize(self, canvas: Canvas) -> None:
        """On the champion's stand: the trophy, or the pie and the button that throws it."""
        self.aim.draw(canvas)
        if chair := self.aim.chair:
            sprite, size = PIE.look(self.services.settings)
            canvas.sprite(sprite, _DISH, size)
            button = self.services.input.button(chair.device) if chair.device else None
            time = None if self.services.settings.reduced_motion else self.time
            draw_prompt(canvas, button, _BUTTON, 0.8, time)
        elif not self._pie.close_up:
            canvas.sprite("menu/trophy", (_DISH.x, _FLOOR - 70), 0.56)


def _line_up(king: Kid, others: Sequence[Kid]) -> list[_Place]:
    """The champion in the middle of the screen, and the rest outwards on alternate sides."""
    a_side = (len(others) + 1) // 2
    width = min(_WIDEST_OTHER, (_ROW_WIDTH - _CHAMPION_WIDTH) / 2 / a_side)
    places = [_Place(king, WIDTH / 2, _CHAMPION_TOP, _CHAMPION_WIDTH, _CHAMPION_SIZE)]
    for index, kid in enumerate(others):
        out = _CHAMPION_WIDTH / 2 + width * (index // 2 + 0.5)
        x = WIDTH / 2 - (-1) ** index * out
        places.append(_Place(kid, x, _OTHERS_TOP, width, round(min(0.56, width / _KID_WIDTH), 2)))
    return places


def _draw_place(canvas: Canvas, place: _Place) -> None:
    across = round((place.width - 8) / _BLOCK_WIDTH, 2)
    with canvas.clipped(FRect(0, 0, WIDTH, _FLOOR - 20)):
        place.kid.draw(canvas)
        canvas.sprite("menu/stand", (place.x, place.top), stretch=(across, 1))
    plate = centred((place.x, _FLOOR - 28), (place.width - 6, 64))
    canvas.panel(plate, KID_COLOURS[place.kid.id], radius=20, rim=5)
    name = display_name(place.kid.player)
    canvas.text(name, plate.center, 38, width=plate.width - 20, height=56)
