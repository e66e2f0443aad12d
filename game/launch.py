"""Opens the window for the command line, and stands between a player and any traceback.

Scenes are imported late: by then another thread is painting the stage.
"""

import contextlib
import logging
from collections.abc import Callable

import pygame

from game.already_open import say_already_open
from game.app import App
from game.engine.match import Record
from game.engine.setup import HOME_STAGE, Setup
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.stage.library import ARENAS_ONLY, SHIPPED
from game.storage import one_copy
from game.storage.folder import Storage, user_folder
from game.storage.leftovers import clear_leftovers
from game.storage.log import start_log
from game.system import threads, tuning
from game.system.console import INTERRUPTED, complain, was_double_clicked

_RECOVERIES = 5

_log = logging.getLogger(__name__)


def open_game(speed: float, renderer: str | None = None) -> int:
    return _open(_title, speed, renderer, recoveries=_RECOVERIES)


def open_demo(setup: Setup, speed: float, renderer: str | None) -> int:
    from game.scenes.navigation.demo import demo_scene

    return _open(lambda services: demo_scene(services, setup), speed, renderer)


def open_replay(record: Record, speed: float, renderer: str | None) -> int:
    from game.scenes.replays.watch import WatchScene

    return _open(
        lambda services: WatchScene(services, record, services.stack.clear), speed, renderer
    )


def _title(services: Services) -> Scene:
    services.stages.get(HOME_STAGE).paint_ahead(services.window.display.canvas(1))
    from game.scenes.navigation.title import title_scene

    return title_scene(services)


def _open(
    first_scene: Callable[[Services], Scene],
    speed: float,
    renderer: str | None,
    recoveries: int = 0,
) -> int:
    folder = user_folder()
    if not one_copy.claim(folder):
        return say_already_open(folder)
    start_log(folder)
    storage = Storage(folder)
    try:
        app = App(storage, speed, renderer)
        try:
            app.show_logo()
            app.stack.push(first_scene(app.services))
            app.show()
            app.start_devices()
            warm_up(app.services)
            run_guarded(app, recoveries)
            app.services.save()
        finally:
            app.close()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        _log.exception("the game had to stop")
        _apologise(f"Pie Face had to stop: {error}. The details are in {storage.log_file}")
        return 1
    if unsaved := storage.unsaved():
        complain(f"Pie Face could not save in {folder}: {'; '.join(unsaved)}")
    return 0


def warm_up(services: Services) -> None:
    """Loads what a match needs, in the background, now that the first picture is up."""

    def load() -> None:
        from game.catalog import MODES
        from game.kit.parts import show_of
        from game.props.cream import load_physics
        from game.scenes.navigation.title import import_other_screens

        import_other_screens()
        load_physics()
        for mode in MODES.values():
            show_of(mode)
        for stage in (*SHIPPED, *ARENAS_ONLY):
            services.stages.arena(stage)  # and with it any stage of that name
        tuning.after_loading()
        clear_leftovers()

    tuning.after_loading()
    threads.start("warm-up", load)


def run_guarded(app: App, recoveries: int) -> None:
    """After an error the game starts again from the title, where the match can be continued."""
    from game.scenes.menus.dialog import TroubleScene

    for _attempt in range(recoveries):
        try:
            return app.run()
        except Exception:
            _log.exception("unexpected error")
            app.stack.scenes.clear()  # the broken scene is not asked to do anything more
            app.stack.push(_title(app.services))
            app.stack.push(TroubleScene(app.services))
    return app.run()


def _apologise(message: str) -> None:
    """A double-clicked game has no terminal to say it in."""
    complain(message)
    if was_double_clicked():
        with contextlib.suppress(pygame.error):
            pygame.display.message_box("Pie Face", message, "error")
