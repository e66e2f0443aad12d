"""All that a show works with: the cast, the stage, sound, rumble and the camera."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.audio.output import Audio, Effect
from game.engine.floor import Floor
from game.engine.setup import Player
from game.graphics.camera import Camera
from game.graphics.canvas import WIDTH, Canvas, Point
from game.graphics.motion import wave
from game.input.devices import Button, Device, Steering
from game.input.seating import Chair, seats_on
from game.props.cream import Spray
from game.props.cream.lens import Lens
from game.props.kid import Kid
from game.props.kid.cast import Cast
from game.stage import Stage
from game.storage.settings import Settings
from game.system.language import _
from game.ui.caption import Caption
from game.ui.names import display_name
from game.ui.prompt import draw_prompt

_PLOPS_APART = 0.13  # seconds: a shower of cream patters, and does not roar
_FASTEST_FILMED = 1.25  # game speed
_HURRIED_PACE = 2  # any faster, and words would trip over each other


@dataclass(frozen=True)
class Seat:
    player: Player
    kid: Kid
    _chair: Chair  # its device can change in mid-match, as can a key's binding
    _chairs: Sequence[Chair]
    _button_of: Callable[[Device], Button]
    steering: Callable[[], Steering | None] = lambda: None  # None for whoever cannot steer

    @property
    def button(self) -> Button | None:
        """None for a bot."""
        return self._button_of(self._chair.device) if self._chair.device else None

    @property
    def sharing(self) -> tuple[int, ...]:
        """All the seats on this one's device."""
        return tuple(seats_on(self._chairs, self._chair.device))

    @property
    def name(self) -> str:
        return display_name(self.player)

    def draw_prompt(
        self, canvas: Canvas, at: Point, size: float, time: float | None = None
    ) -> None:
        """A person who has no button, as in a replay, is not shown as a robot."""
        if self._chair.vacant:
            canvas.sprite("icon/tap", at, 0.8 * size)
        else:
            draw_prompt(canvas, self.button, at, size, time)


@dataclass
class ShowContext:
    seats: Sequence[Seat]
    stage: Stage
    audio: Audio
    settings: Settings
    cast: Cast
    lines: Mapping[str, str]  # the game's own, for the announcer
    find_arena: Callable[[str, Floor], Stage]
    rumble: Callable[[int, float, float], None] = lambda seat, strength, seconds: None
    effects_seed: int = 0  # for what varies between matches, such as splats; not the dice's
    teaching: bool = False  # a lesson has its own words, and a finger on each prompt
    brisk: bool = False  # in a round of a Cup, which has no time for flourishes
    # The order on screen, which stays as it is when the start passes on. Empty: 0, 1, 2...
    seats_from_left: Sequence[int] = ()
    fetch_art: Callable[[tuple[str, ...]], None] = lambda names: None  # a new `Show.coming_art`

    def __post_init__(self) -> None:
        self.seats_from_left = tuple(self.seats_from_left or range(len(self.seats)))
        self.players = [seat.player for seat in self.seats]
        self.kids = [seat.kid for seat in self.seats]
        self.spray = Spray(self.stage.surfaces, self.stage.gravity)
        self.lens = Lens(self.settings, self.effects_seed)
        self.caption = Caption(self.audio, self.lines)
        self.time = 0.0
        self.prompting = True  # False in a highlight, where nobody is to press
        self.pace = 1.0  # how many times faster than usual bots' turns are being played
        self.last_said: tuple[tuple[str, ...], str | None] = (), None
        self._stillness = self._next_plop = 0.0
        self.camera = Camera(calm=lambda: self.settings.reduced_motion)

    def enter_arena(self, stage_id: str, floor: Floor) -> None:
        """All arenas have the same surfaces, but not the same gravity."""
        self.stage = self.find_arena(stage_id, floor)
        self.spray.set_gravity(self.stage.gravity)

    def say(self, *clips: str, text: str | None = None) -> None:
        """The announcer speaks, and the caption shows the same words, or else `text`."""
        self.last_said = clips, text
        if not (self.teaching or self.hurried):
            self.caption.say(*clips, text=text, players=self.players)

    @property
    def hurried(self) -> bool:
        return self.pace > _HURRIED_PACE

    @property
    def wants_few_cuts(self) -> bool:
        """With reduced motion each move is a cut, and in a fast game close-ups would flash."""
        return self.settings.reduced_motion or self.settings.speed > _FASTEST_FILMED

    def set_pace(self, pace: float) -> None:
        """The announcer keeps quiet in a hurry, and afterwards says the last of what was missed."""
        was_hurried, self.pace = self.hurried, pace
        if self.hurried and not was_hurried:
            self.caption.say(text=_("The bots are hurrying!"))
        elif was_hurried and not self.hurried:
            clips, text = self.last_said
            self.say(*clips, text=text)

    def hold(self, seconds: float) -> None:
        """Stops the picture, the scripts and the clock for the instant of a hit, but no input."""
        self._stillness = seconds

    def prompt(self, canvas: Canvas, seat: int, at: Point, size: float = 1) -> None:
        """That player's own button, bobbing; a robot for a bot."""
        time = None if self.settings.reduced_motion else self.time
        if self.prompting:
            self.seats[seat].draw_prompt(canvas, at, size, time)
        if self.teaching:
            lift = 24 * (1 + wave(self.time, 0.6))
            canvas.sprite("icon/finger", Vector2(at) - (0, (30 + lift) * size), size)

    def frozen(self, dt: float) -> bool:
        """Uses up `dt` of a hold, if there is one."""
        held = self._stillness > 0
        self._stillness -= dt
        return held

    def update(self, dt: float, speed: float = 1) -> None:
        """Play runs at `speed`, but the kids keep their own pace, or they would flicker."""
        self.time += dt
        self.caption.update(dt)
        self.spray.update(dt)
        self.lens.update(dt)
        if self.spray.plopped and self.time >= self._next_plop:
            self._next_plop = self.time + _PLOPS_APART
            self.audio.play(Effect.PLOP, pan=pan_at(self.spray.plopped.at))
        self.cast.animate(dt / max(1, speed))


def pan_at(point: Point) -> float:
    """For a sound that comes from there."""
    return 2 * point[0] / WIDTH - 1
