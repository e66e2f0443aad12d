"""Takes in a family's own stage, and says how it went."""

import logging
from pathlib import Path

from game.scenes.services import Services
from game.stage import StageError
from game.system.language import _, translated

_log = logging.getLogger(__name__)


def add_stage(services: Services, file: Path) -> None:
    try:
        stage = services.stages.add(file)
    except StageError as error:
        refuse_stage(services, error)
    else:
        services.settings.stage = stage.id
        services.notices.append(_("New stage: {title}").format(title=stage.title))


def refuse_stage(services: Services, error: StageError) -> None:
    _log.warning("%s", error)
    services.notices.append(translated(error))
