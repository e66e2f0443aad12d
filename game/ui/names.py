"""What the kids and the players are called."""

from game.engine.setup import Level, Player
from game.graphics.scripts import can_show
from game.people.household import MAX_PEOPLE
from game.system.language import _, translatable

_LEVELS = {
    Level.EASY: translatable("Easy"),
    Level.NORMAL: translatable("Normal"),
    Level.HARD: translatable("Hard"),
}


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def first_name(kid_id: str) -> str:
    return kid_id.capitalize()


def display_name(player: Player) -> str:
    return legible_name(player.name, player.kid)


def legible_name(name: str, kid_id: str) -> str:
    """The kid's, for someone with no name or with one that this computer cannot draw."""
    return name if can_show(name) else first_name(kid_id)


def album_is_full_notice() -> str:
    return _("The album has room for {n} people. Remove someone there first.").format(n=MAX_PEOPLE)
