"""What the canvas asks of the processor or the graphics card. All is in pixels here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import ClassVar

from pygame import Rect, Surface

from game.graphics.picture import Picture

Placed = tuple[Picture, float, float]  # and the pixel at which its top left corner goes
Bend = tuple[float, float, float, float]  # stretch across, stretch down, angle, alpha


class Renderer(ABC):
    can_magnify: ClassVar[bool] = False  # whether `magnify` works, so that a camera can glide

    def __init__(self) -> None:
        self.generation = object()  # is replaced when the pixels of all sheets have been lost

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
    def resized(self, picture: Picture, factor: float) -> Picture:
        """The same picture, `factor` times as large."""

    @abstractmethod
    def screenshot(self) -> Surface: ...

    def take_over(self, picture: Picture) -> Picture:
        """For a picture that only this renderer will draw, and that can be made again."""
        return picture

    def magnify(self, factor: float) -> None:
        """Enlarges all that is drawn from now on, about the top left corner."""
        raise NotImplementedError
