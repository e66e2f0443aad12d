"""From picking a photo to using it. The screens that need Pillow are imported once one is open."""

from collections.abc import Callable, Container
from functools import partial
from typing import TYPE_CHECKING

from game.input.devices import Device
from game.scenes.lobby.scene import LobbyScene
from game.scenes.photo.picking import PhotoPickerScene
from game.scenes.services import Services

if TYPE_CHECKING:
    from game.photos.head import Head
    from game.photos.reading import Photo
    from game.scenes.lobby.heads.scene import HeadsScene

NewLobby = Callable[[Services], LobbyScene]


def photo_picker(
    services: Services, new_lobby: NewLobby, ignored: Container[Device] = ()
) -> PhotoPickerScene:
    picker = PhotoPickerScene(services, partial(use_photo, services, new_lobby))
    picker.ignored = ignored
    return picker


def use_photo(services: Services, new_lobby: NewLobby, photo: "Photo") -> None:
    """Its heads go to the lobby's table, wherever it was dropped."""
    from game.scenes.photo.use import UseScene

    stack = services.stack
    if photo.heads:
        _open_shelf(services, new_lobby, photo)
        return
    scene = UseScene(
        services, photo, lambda head: _open_shelf(services, new_lobby, photo).add(head)
    )
    if isinstance(stack.top, PhotoPickerScene):
        scene.ignored = stack.top.ignored
        stack.replace(scene)
    else:
        stack.push(scene)


def _open_shelf(services: Services, new_lobby: NewLobby, photo: "Photo") -> "HeadsScene":
    from game.scenes.lobby.heads.scene import HeadsScene
    from game.scenes.photo.use import UseScene

    def add(head: "Head") -> None:
        shelf.add(head)
        stack.cut_to(lobby, shelf)

    def offer_more(ignored: Container[Device]) -> None:
        scene = UseScene(services, photo, add)
        scene.ignored = ignored
        stack.push(scene)

    stack = services.stack
    lobbies = (scene for scene in stack.scenes if isinstance(scene, LobbyScene))
    lobby = next(lobbies, None) or new_lobby(services)
    shelf = HeadsScene(lobby, photo, offer_more)
    stack.cut_to(lobby, shelf)
    return shelf
