"""What the announcer says only in Beat the Sock."""

from game.system.language import later

LINES = {
    "game_together": later("Beat the Sock!"),
    "together_seen": later("We saw that one before!"),
    "together_creeps": later("Here comes the Sock!"),
    "together_last_step": later("Only one step left!"),
    "together_full": later("That mouth is full!"),
    "together_won": later("Everybody wins!"),
    "together_lost": later("The Sock got the pies!"),
    "lesson_together_1": later("Feed everyone before the Sock gets here!"),
    "lesson_together_2": later("Pick the same wrong slice, and it takes a step."),
    "lesson_together_3": later("If you are waiting, press your button to point!"),
}
