"""Which drawings make up one player: those of a kid, or those of their own look."""

from dataclasses import replace
from functools import cached_property, lru_cache

from pygame import FRect, Vector2
from pygame.math import clamp

from game.engine.look import Look
from game.engine.setup import FLAVOURS, Player
from game.graphics import art
from game.graphics.art_files import drawings_named
from game.graphics.collage import Collage, Cutting
from game.props.kid import colouring, cut_outs
from game.props.kid.ages import AGES, Proportions
from game.props.kid.characters import CAST
from game.props.kid.expressions import PLAIN_MOUTHS, TOOTHY_MOUTHS
from game.props.kid.pose import HAND_SHAPES

BADGE, BADGE_SIZE = (0, 258), 0.58  # the fruit on the chest
SHARED_ART = "kids/eyes/smooth_cream", "kids/gags/"

_FACE_PARTS = "head", "queasy", "cheek", "nose"
_BODY_PARTS = "resting", "body", "sleeve", "leg", "fruit", "iris", "brow_arched", "brow_knitted"
_PIN, _PIN_SIZE = (150, -196), 1.1  # the fruit in the hair
_ON_THE_SKULL = "hair/", "hearing_aid"  # drawn once, and stretched for each age
_LASHED_EYES = "lashes", "cat", "doll"  # these come with fine brows
_HAT_SINKS, _HAT_HEIGHTS = 50, (-290, -222)  # into the hair; and how high its brim may be
_PHOTO_PROPORTIONS = Proportions(eye=(76, -36), mouth=(0, 112))
_PHOTO_HAT_HEIGHTS = -290, -150
_CHEEK_ROOM = FRect(-240, 0, 480, 170)


class Figure(dict[str, str]):
    """The names of its sprites, by part. Those of a look are put together when first asked for."""

    __hash__, __eq__ = object.__hash__, object.__eq__  # type: ignore[assignment]

    def __init__(
        self, kid_id: str, look: Look | None, hat: str, photo: cut_outs.CutOut | None
    ) -> None:
        super().__init__()
        self.id, self.look, self.photo = kid_id, look, photo
        self.hat = hat and f"people/hats/{hat}"
        self.character = CAST[kid_id]
        self.age = AGES[look.age if look else "child"]
        self.proportions = _PHOTO_PROPORTIONS if photo else self.age.head
        self.eyewear = "kids/glasses" if self.character.glasses else ""
        if look:
            self.character = replace(
                self.character,
                skin=colouring.SKINS[look.skin],
                eyes=look.eyes,
                teeth=_teeth(look),
                smile=self.age.smile,
                tempo=self.age.tempo,
                cheek=self.age.cheek or self.character.cheek,
            )
            self.eyewear = self["eyewear"] if self._drawings("eyewear") and not photo else ""

    def __missing__(self, part: str) -> str:
        name = self[part] = self._made(part) if self.look else f"kids/{self.id}/{part}"
        return name

    def sprites(self) -> list[str]:
        """All of their own that are slow to make."""
        face: list[str] = list(self.photo.parts.values()) if self.photo else self._drawn_face()
        body = (self[part] for part in (*_BODY_PARTS, *(f"hand_{shape}" for shape in HAND_SHAPES)))
        worn = filter(None, (self.eyewear, self.hat))
        return [*face, *drawings_named((self.eyes,)), *body, *worn]

    @property
    def eyes(self) -> str:
        """Their folder. A photo's googly eyes are there too."""
        return f"kids/eyes/{self.character.eyes}/"

    def mouth(self, mouth: str) -> str:
        teeth = f"{self.character.teeth}/" if mouth in TOOTHY_MOUTHS else ""
        return f"kids/mouths/{teeth}{mouth}"

    @cached_property
    def hat_place(self) -> Vector2:
        if self.photo:
            return Vector2(0, clamp(self.photo.hair + _HAT_SINKS, *_PHOTO_HAT_HEIGHTS))
        highest, lowest = (y * self.proportions.skull[1] for y in _HAT_HEIGHTS)
        return Vector2(0, clamp(art.drawing(self["head"])[0].top + _HAT_SINKS, highest, lowest))

    @cached_property
    def area(self) -> FRect:
        """Of the upright head."""
        extras = [_CHEEK_ROOM]
        if self.hat:
            extras.append(art.drawing(self.hat)[0].move(self.hat_place).inflate(90, 30))
        if self.photo:
            extras += [part.area for part in self.photo.parts.values()]
        return art.drawing(self["head"])[0].unionall(extras).inflate(8, 8)

    def _drawn_face(self) -> list[str]:
        mouths = map(self.mouth, (*TOOTHY_MOUTHS, *PLAIN_MOUTHS))
        return [*(self[part] for part in _FACE_PARTS), *mouths]

    def _made(self, part: str) -> str:
        if self.photo and part == "head":
            return self.photo.base
        wide, high = skull = self.proportions.skull
        cuttings = [
            Cutting(f"people/{name}", stretch=skull if name.startswith(_ON_THE_SKULL) else (1, 1))
            for name in self._drawings(part)
        ]
        fruit = f"fruit/{FLAVOURS[self.id]}"
        if part in ("body", "resting"):
            cuttings.append(Cutting(fruit, (BADGE[0], BADGE[1] + self.age.taller), BADGE_SIZE))
        elif part in ("head", "fruit"):
            cuttings.append(Cutting(fruit, (_PIN[0] * wide, _PIN[1] * high), _PIN_SIZE * wide**2))
        return Collage(cuttings, self._colours)

    def _drawings(self, part: str) -> list[str]:
        """In assets/art/people/, from back to front."""
        look = self.look
        assert look
        if part == "head":
            return _head_drawings(look)
        age, brows = look.age, "fine" if look.eyes in _LASHED_EYES else "bold"
        clothes = f"{age}/clothes_{look.clothes}"
        moustache = [f"{age}/moustache"] * (look.beard in ("moustache", "goatee", "full"))
        return {
            "eyewear": moustache + [f"{age}/glasses_{look.glasses}"] * (look.glasses != "none"),
            "nose": [f"{age}/nose_{look.nose}"],
            "cheek": [f"{age}/{look.shape}/cheek"],
            "queasy": [f"{age}/{look.shape}/queasy"],
            "brow_arched": [f"{age}/brow_arched_{brows}"],
            "brow_knitted": [f"{age}/brow_knitted_{brows}"],
            "fruit": [],
            "body": [clothes],
            "resting": [f"{age}/hanging_arms", clothes],
        }.get(part, [part])

    @cached_property
    def _colours(self) -> dict[str, str]:
        assert self.look
        hair = self.look.hair_colour
        iris = colouring.iris_of(hair, self.look.skin)
        return {
            **colouring.filling(colouring.ANY_SKIN, colouring.SKINS[self.look.skin]),
            **colouring.filling(colouring.ANY_HAIR, colouring.HAIR_COLOURS[hair]),
            **colouring.filling(colouring.ANY_SHIRT, colouring.SHIRTS[self.id]),
            **dict(zip(colouring.ANY_IRIS, iris, strict=True)),
        }


def figure_of(who: Player | str) -> Figure:
    """Of a player, or of the kid with that id."""
    if isinstance(who, str):
        return _figure(who, None, "", None)
    return _figure(who.kid, who.look, who.hat, who.look and cut_outs.find(who.look.photo))


_figure = lru_cache(maxsize=128)(Figure)


def _teeth(look: Look) -> str:
    if look.age == "child":
        return "gap"
    has_lips = look.age != "teen" and look.eyes in _LASHED_EYES and look.beard == "none"
    return "lips" if has_lips else "plain"


def _head_drawings(look: Look) -> list[str]:
    return [
        f"hair/{look.hair}_back",
        *[f"{look.age}/ears"] * (look.hair != "headscarf"),
        f"{look.age}/{look.shape}/face",
        *[f"{look.age}/{look.shape}/beard_{look.beard}"]
        * (look.beard in ("stubble", "goatee", "full")),
        f"hair/{look.hair}_front",
        *["hearing_aid"] * look.hearing_aid,
    ]
