"""What the announcer says only in Beat the Sock."""

from game.system.language import translatable

LINES = {
    "game_together": translatable("Beat the Sock!"),
    "together_seen": translatable("We saw that one before!"),
    "together_creeps": translatable("Here comes the Sock!"),
    "together_last_step": translatable("Only one step left!"),
    "together_full": translatable("That mouth is full!"),
    "together_won": translatable("Everybody wins!"),
    "together_lost": translatable("The Sock got the pies!"),
    "lesson_together_1": translatable("Feed everyone before the Sock gets here!"),
    "lesson_together_2": translatable("Pick the same wrong slice, and it takes a step."),
    "lesson_together_3": translatable("If you are waiting, press your button to point!"),
}
