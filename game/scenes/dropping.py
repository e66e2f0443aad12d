"""What becomes of a file or a folder that is dropped on the window."""

import logging
from pathlib import Path

from game.scenes.services import Services
from game.stage import StageError
from game.stage.library import MOST_OWN_STAGES
from game.stage.search import maps_at
from game.system.language import _, translated

_log = logging.getLogger(__name__)


def take_drop(services: Services, path: Path) -> None:
    """Each map in it becomes a stage, or the screen says why not."""
    try:
        maps = maps_at(path)
    except StageError as error:
        _refuse(services, error)
        return
    for file in maps[: MOST_OWN_STAGES + 1]:  # one too many is told that it is
        try:
            stage = services.stages.add(file)
        except StageError as error:
            _refuse(services, error)
        else:
            services.settings.stage = stage.id
            services.notices.append(_("New stage: {title}").format(title=stage.title))


def _refuse(services: Services, error: StageError) -> None:
    _log.warning("%s", error)
    services.notices.append(translated(error))
