"""Takes in a family's own stage, and says how it went."""

import logging
from pathlib import Path

from game.scenes.services import Services
from game.stage import StageError, Stages
from game.stage.plan import Plan
from game.system.language import _, translated

Copied = Plan | StageError

_log = logging.getLogger(__name__)


def copy_stage(stages: Stages, file: Path) -> Copied:
    """The slow half, for another thread."""
    try:
        return stages.copy_in(file)
    except StageError as error:
        return error


def add_stage(services: Services, copied: Copied) -> None:
    try:
        if isinstance(copied, StageError):
            raise copied
        stage = services.stages.add(copied)
    except StageError as error:
        _log.warning("%s", error)
        services.notices.append(translated(error))
    else:
        services.settings.stage, services.settings.arena = stage.id, None
        services.notices.append(_("New stage: {title}").format(title=stage.title))
