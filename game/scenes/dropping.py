"""What becomes of a file or a folder that is dropped on the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.photos.finding import is_meant_as_photo
from game.scenes.photo.opening import open_photo
from game.scenes.services import Services
from game.scenes.stage_adding import add_stage, refuse_stage
from game.stage import StageError
from game.stage.library import MOST_OWN_STAGES
from game.stage.search import maps_at
from game.system.language import _

if TYPE_CHECKING:
    from game.photos.reading import Photo


def take_drop(services: Services, path: Path) -> None:
    """A photo is opened, and each map becomes a stage; or the screen says why not."""
    if is_meant_as_photo(path):
        _take_photo(services, path)
        return
    try:
        maps = maps_at(path)
    except StageError as error:
        refuse_stage(services, error)
        return
    for file in maps[: MOST_OWN_STAGES + 1]:  # one too many is told that it is
        add_stage(services, file)


def _take_photo(services: Services, path: Path) -> None:
    def use(photo: "Photo") -> None:
        from game.scenes.photo.picking import PhotoPickerScene
        from game.scenes.photo.use import UseScene

        stack = services.stack
        show = stack.replace if isinstance(stack.top, PhotoPickerScene) else stack.push
        show(UseScene(services, photo))

    if services.stack.top.takes_photos:
        open_photo(services, path, use)
    else:
        services.notices.append(_("Drop your photo on the title, the lobby or the album."))
