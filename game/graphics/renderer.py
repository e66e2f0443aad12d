"""What the canvas asks of the processor or the graphics card. All is in pixels here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import Any, ClassVar

from pygame import Rect, Surface

from game.graphics.picture import Picture

Placed = tuple[Picture, float, float]  # and the pixel at which its top left corner goes
Bend = tuple[float, float, float, float]  # stretch across, stretch down, angle, alpha


class Renderer(ABC):
    can_magnify: ClassVar[bool] = False  # whether `magnify` works, so that a camera can glide
    allowance: ClassVar[float] = 0.0012  # seconds of a frame, for work that could wait

    def __init__(self) -> None:
        self.generation = object()  # is replaced when the pixels of all sheets have been lost
        self.hurried = False  # people are watching, so what is in motion may be a little rough

    @property
    def direct(self) -> "Renderer":
        """The one that paints on sheets: another, where this only notes what is drawn."""
        return self

    @abstractmethod
    def draw(self, picture: Picture, x: float, y: float) -> None:
        """With its pivot at (x, y), on whole pixels."""

    @abstractmethod
    def draw_all(self, pictures: Iterable[Placed]) -> None: ...

    @abstractmethod
    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        """It pays to draw the same bend again."""

    @abstractmethod
    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        """For a big picture and a slight bend that will not come again."""

    @abstractmethod
    def draw_backdrop(self, picture: Picture, area: Rect, alpha: float) -> None:
        """An opaque picture, stretched over an area that may be far larger than the screen."""

    @abstractmethod
    def draw_ink(self, picture: Picture, x: float, y: float, stretch: float) -> None:
        """Multiplies, and so shows only where the sheet has been painted."""

    @abstractmethod
    def fill(self, colour: str, area: Rect) -> None: ...

    @abstractmethod
    def tint(self, colour: tuple[int, int, int]) -> None:
        """Multiplies all that has been drawn."""

    @abstractmethod
    def push_clip(self, area: Rect) -> None:
        """Until `pop_clip`, draws only inside this area and those pushed before."""

    @abstractmethod
    def pop_clip(self) -> None: ...

    @abstractmethod
    def new_sheet(self, size: tuple[int, int], pivot: tuple[int, int], opaque: bool) -> Picture:
        """A picture to paint on. It must be cleared first."""

    @abstractmethod
    def painted_part(self, sheet: Picture) -> Picture:
        """As little of the sheet as holds all that is on it. It shares the pixels."""

    @abstractmethod
    def painting(self, sheet: Picture, clear: bool) -> AbstractContextManager[None]:
        """Draws on the sheet for a while."""

    @abstractmethod
    def get_ready(self, picture: Picture, bend: Bend | None = None) -> Iterator[None]:
        """Does ahead of time, in short steps, what would slow the first drawing of a picture."""

    @abstractmethod
    def rescaled(self, picture: Picture, factor: float) -> Picture:
        """Rough, and quickly made."""

    @abstractmethod
    def screenshot(self) -> Surface: ...

    def prepare_backdrop(self, picture: Picture, area: Rect) -> Future[Any] | None:
        """Starts what `draw_backdrop` would have to wait for, if there is anything."""
        return None

    def magnify(self, factor: float) -> None:
        """Enlarges all that is drawn from now on, about the top left corner."""
        raise NotImplementedError
