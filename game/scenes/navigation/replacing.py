"""The question that stands between choosing to play and losing an unfinished match or Cup."""

from collections.abc import Callable

from game.engine.record import Saved
from game.input.seating import Party
from game.scenes.navigation.unfinished import is_worth_keeping, unfinished
from game.scenes.picker.replacing import ReplaceScene
from game.scenes.services import Services


def ask_before_replacing(
    services: Services,
    party: Party,
    start: Callable[[], None],
    keep: Callable[[Saved], None],
    cup: bool = False,
) -> None:
    """With nothing to lose, it starts at once."""
    saved = unfinished(services.storage, cup)
    if not (saved and is_worth_keeping(saved)):
        start()
        return

    def close_and_keep() -> None:
        services.stack.pop()
        keep(saved)

    button = services.input.button(party.first_device)
    services.stack.push(ReplaceScene(services, saved, button, close_and_keep, start))
