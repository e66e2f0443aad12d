"""What the announcer says only in Pie Rush."""

from game.modes.rush.games import GAMES
from game.system.language import translatable

LINES = {
    "game_rush": translatable("Pie Rush!"),
    "rush_new_best": translatable("That is a new record!"),
    "rush_well_played": translatable("Well played!"),
    **{game.clip: game.word for game in GAMES.values()},
    **{clip: line for game in GAMES.values() for clip, line in game.lines.items()},
}
