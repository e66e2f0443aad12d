"""All the stages there are: the shipped ones, and those in the user's stages/ folder."""

import os
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from game.engine.floor import Floor
from game.engine.phrase import Phrase
from game.engine.setup import HOME_STAGE
from game.stage import scenery, starter
from game.stage.arena import Arena
from game.stage.floors import ENDING
from game.stage.limits import StageError, about, concerning, one_line
from game.stage.loader import StageLoader
from game.stage.plan import Plan, read_plan
from game.stage.previews import Previews
from game.stage.search import search_folder
from game.stage.stage import Stage
from game.stage.zips import zip_around
from game.system.language import translatable
from game.system.paths import LEVELS

# The maps hold the titles; they are repeated here for the translators.
SHIPPED = {
    "kitchen": translatable("The Kitchen"),
    "fair": translatable("The Pie Tent"),
    "garden": translatable("Birthday Garden"),
    "moon": translatable("Moon Bakery"),
}
# These have an arena, and no stage for the other games.
ARENAS_ONLY = {
    "canteen": translatable("The Canteen"),
    "jelly": translatable("Jelly Land"),
    "breakfast": translatable("Giant Breakfast"),
    "rooftop": translatable("Windy Roof"),
    "mousehole": translatable("Mouse Holes"),
    "raft": translatable("The Raft"),
}
MOST_OWN_STAGES = 50

_OWN = "own/"  # starts the id of a family's stage, so that none can hide a shipped one
_COPYING = Lock()  # or two maps of one name might be given the same folder

Stamps = tuple[tuple[int, int] | None, ...]


@dataclass(frozen=True)
class _Known:
    stage: Stage
    stamps: Stamps


class Stages:
    """Reads nothing until it is asked, so that no stage can delay or stop the launch."""

    def __init__(self, user_folder: Path) -> None:
        self.folder = Path(os.path.normpath(user_folder.absolute())) / "stages"
        self._loader = StageLoader(self._withdraw)
        self.previews = Previews(self._loader.paint)
        self._known: dict[str, _Known] = {}
        self._problems: dict[Path, StageError] = {}
        self._own: dict[str, Path] | None = None

    @property
    def ids(self) -> list[str]:
        """An arena is among them only if it has no stage of its name to belong to."""
        own = [name for name in self._own_files() if self._usable(name)]
        arenas = {name + ENDING for name in own}
        return [*SHIPPED, *(name for name in own if name not in arenas)]

    @property
    def problems(self) -> list[StageError]:
        """One for each thing in the folder that cannot be used."""
        for name in self._own_files():
            self._usable(name)
        return list(self._problems.values())

    def get(self, stage_id: str) -> Stage:
        """The kitchen, if that stage is gone or bad."""
        if stage_id not in SHIPPED and not self._usable(stage_id):
            stage_id = HOME_STAGE
        return self._shipped(stage_id) if stage_id in SHIPPED else self._known[stage_id].stage

    def backdrop(self, stage_id: str) -> Stage:
        """For behind the result of a match that was played there."""
        return self.arena(stage_id) if stage_id in ARENAS_ONLY else self.get(stage_id)

    def arena(self, stage_id: str, floor: Floor | None = None) -> Arena:
        """That stage's arena; or a plain one in it, if it has none, or none with this `floor`."""
        if stage_id in ARENAS_ONLY:
            stage = Stage(
                stage_id, self._shipped(stage_id + ENDING).plan, self._loader, shipped=True
            )
        else:
            stage = self.get(stage_id)
        plan, name = stage.plan, stage.id + ENDING
        if stage.shipped:
            plan = self._shipped(name).plan
        elif self._usable(name):
            plan = self.get(name).plan
        if plan.floor and floor in (None, plan.floor):
            return Arena(stage, plan, self._loader, plan.floor)
        return Arena(stage, stage.plan, self._loader, floor or Floor())

    def with_own_painter(self) -> "Stages":
        """For drawing beside the window, whose stage would otherwise be painted again and again."""
        twin = copy(self)
        twin._loader, twin._known = StageLoader(self._withdraw), {}
        for name, known in list(self._known.items()):
            stage = Stage(name, known.stage.plan, twin._loader, shipped=known.stage.shipped)
            twin._known[name] = _Known(stage, known.stamps)
        return twin

    def refresh(self) -> None:
        """Notices maps that were added, changed, mended or removed."""
        starter.lay_out(self.folder)
        self._own = None
        self._problems = {}
        self._known = {
            name: known
            for name, known in list(self._known.items())  # the launch adds to it on a thread
            if not name.startswith(_OWN) or known.stamps == _stamps(known.stage.plan)
        }

    def copy_in(self, path: Path) -> Plan:
        """Fetches a map from anywhere, with all the files that it needs. Any thread may call it."""
        from game.stage.copying import copy_in  # not needed for the launch

        plan = read_plan(path)
        with about(plan.file):
            scenery.whole_picture(plan)  # only decoding shows that every image is sound
            is_own = plan.file in search_folder(self.folder).maps
            if is_own and not starter.is_untouched(plan.file):
                return plan
            with _COPYING:
                return read_plan(copy_in(plan.file, plan.files, self.folder))

    def add(self, plan: Plan) -> Stage:
        """Offers a map that `copy_in` gave."""
        self.refresh()
        file, name = plan.file, self._id_of(plan.file)
        self._keep(name, plan)
        if not self._usable(name):
            raise self._problems.get(file) or self._crowded(file)
        return self.get(name)

    def _shipped(self, name: str) -> Stage:
        return (self._known.get(name) or self._read(name, LEVELS / f"{name}.tmx")).stage

    def _usable(self, name: str) -> bool:
        file = self._own_files().get(name)
        if file is None or file in self._problems:
            return False
        if name not in self._known:
            try:
                self._read(name, file)
            except StageError as error:
                self._problems[file] = error
        return name in self._known

    def _read(self, name: str, file: Path) -> _Known:
        return self._keep(name, read_plan(file))

    def _keep(self, name: str, plan: Plan) -> _Known:
        stage = Stage(name, plan, self._loader, shipped=name in SHIPPED)
        # Two threads may have read the same map: both must get the one whose pixels are kept.
        return self._known.setdefault(name, _Known(stage, _stamps(plan)))

    def _withdraw(self, plan: Plan, error: StageError) -> None:
        self._problems[plan.file] = error

    def _own_files(self) -> dict[str, Path]:
        if self._own is None:
            found = search_folder(self.folder)
            self._problems |= found.problems
            files = [file for file in found.maps if not starter.is_untouched(file)]
            for file in files[MOST_OWN_STAGES:][:1]:
                self._problems[file] = self._crowded(file)
            self._own = {self._id_of(file): file for file in files[:MOST_OWN_STAGES]}
        return self._own

    def _id_of(self, file: Path) -> str:
        """Bytes that are not UTF-8 are spelt out, so that an id can be stored and hashed."""
        name = file.relative_to(self.folder).with_suffix("").as_posix()
        return _OWN + name.encode(errors="backslashreplace").decode()

    def _crowded(self, file: Path) -> StageError:
        cause = Phrase(
            "there are over {limit} stages. Remove some from {folder}.",
            limit=MOST_OWN_STAGES,
            folder=one_line(str(self.folder)),
        )
        return StageError(concerning(file, cause))


def _stamps(plan: Plan) -> Stamps:
    return tuple(map(_stamp, plan.files))


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = (zip_around(file) or file).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
