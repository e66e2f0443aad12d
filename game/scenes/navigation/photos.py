"""From picking a photo to using it. The screens that need Pillow are imported once one is open."""

from collections.abc import Container
from typing import TYPE_CHECKING

from game.input.devices import Device
from game.people.person import Person
from game.scenes.lobby.scene import LobbyScene
from game.scenes.menus.base import MenuScene
from game.scenes.photo.picking import PhotoPickerScene
from game.scenes.services import Services

if TYPE_CHECKING:
    from game.photos.reading import Photo


def photo_picker(
    services: Services, wearer: Person | None = None, ignored: Container[Device] = ()
) -> PhotoPickerScene:
    """With no wearer, it goes on to ask what the photo is for."""

    def go_on(photo: "Photo") -> None:
        from game.scenes.photo.placing import PlacingScene

        scene = PlacingScene(services, photo, wearer) if wearer else _use_scene(services, photo)
        scene.ignored = picker.ignored
        services.stack.replace(scene)

    picker = PhotoPickerScene(services, go_on)
    picker.ignored = ignored
    return picker


def use_dropped_photo(services: Services, photo: "Photo") -> None:
    stack = services.stack
    show = stack.replace if isinstance(stack.top, PhotoPickerScene) else stack.push
    show(_use_scene(services, photo))


def _use_scene(services: Services, photo: "Photo") -> MenuScene:
    from game.scenes.photo.use import UseScene

    lobbies = (scene for scene in services.stack.scenes if isinstance(scene, LobbyScene))
    seated = [chair.person for lobby in lobbies for chair in lobby.party.people]
    return UseScene(services, photo, seated)
