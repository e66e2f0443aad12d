"""Where the title leads. Each way is imported when it is taken, so that the title is up sooner."""

from functools import partial

from game.engine.record import Saved
from game.input.devices import Device
from game.scenes.navigation.unfinished import all_unfinished
from game.scenes.services import Services
from game.scenes.title.scene import TitleScene


def title_scene(services: Services) -> TitleScene:
    def play(opened_by: Device | None) -> None:
        from game.scenes.navigation.evening import lobby_scene

        services.stack.push(lobby_scene(services, opened_by))

    def another_cup() -> None:
        from game.scenes.navigation.evening import start_cup_as_last_time

        start_cup_as_last_time(services)

    def carry_on(saved: Saved) -> None:
        from game.scenes.navigation.evening import resume

        resume(services, saved)

    def open_replays() -> None:
        from game.scenes.replays.listing import ReplaysScene

        title.open(ReplaysScene(services))

    def open_album() -> None:
        from game.scenes.album.people import AlbumScene
        from game.scenes.navigation.evening import lobby_scene
        from game.scenes.navigation.photos import photo_picker

        album: AlbumScene = AlbumScene(
            services, lambda: album.open(photo_picker(services, lobby_scene))
        )
        title.open(album)

    title = TitleScene(
        services,
        find_saves=partial(all_unfinished, services.storage),
        on_play=play,
        on_another_cup=another_cup,
        on_continue=carry_on,
        on_replays=open_replays,
        on_album=open_album,
    )
    return title


def import_other_screens() -> None:
    """For another thread, once the title is up, so that no frame waits for them later."""
    import game.scenes.album.people
    import game.scenes.navigation.dropping
    import game.scenes.navigation.evening
    import game.scenes.replays.listing  # noqa: F401
