"""What becomes of the files and folders that are dropped on the window."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.photos.kinds import is_meant_as_photo
from game.scenes.files.stage_adding import Copied, add_stage, copy_stage
from game.scenes.navigation.evening import lobby_scene
from game.scenes.navigation.photos import use_photo
from game.scenes.photo.opening import open_photo, say_still_opening
from game.scenes.services import Services
from game.stage import StageError, Stages
from game.stage.library import MOST_OWN_STAGES
from game.stage.search import maps_at
from game.system.language import _
from game.system.threads import in_background


@dataclass
class _Dropped:
    photo: Path | None = None  # the first
    stages: list[Copied] = field(default_factory=list)


def take_drop(services: Services, paths: Sequence[Path]) -> None:
    """A photo is opened, and each map becomes a stage; or the screen says why not."""
    job = in_background(partial(_look_through, services.stages, paths))
    services.chores.when_done(
        job,
        lambda job: _take(services, job.result()),
        if_slow=partial(say_still_opening, services, paths[0], job),
    )


def _look_through(stages: Stages, paths: Sequence[Path]) -> _Dropped:
    dropped = _Dropped()
    for path in paths:
        if is_meant_as_photo(path):
            dropped.photo = dropped.photo or path
            continue
        try:
            maps = maps_at(path)[: MOST_OWN_STAGES + 1]  # one too many is told that it is
            dropped.stages += (copy_stage(stages, file) for file in maps)
        except StageError as error:
            dropped.stages.append(error)
    return dropped


def _take(services: Services, dropped: _Dropped) -> None:
    for copied in dropped.stages:
        add_stage(services, copied)
    if dropped.photo and services.stack.top.takes_photos:
        open_photo(services, dropped.photo, partial(use_photo, services, lobby_scene))
    elif dropped.photo:
        services.notices.append(_("Drop your photo on the title, the lobby or the album."))
