"""What the announcer says only in Showdown."""

from game.system.language import translatable

LINES = {
    "game_showdown": translatable("Showdown!"),
    "push": translatable("Push, push, push!"),
    "lesson_showdown_1": translatable("Two sides, and one hand full of cream!"),
    "lesson_showdown_2": translatable("Press fast to push it away!"),
    "lesson_showdown_3": translatable("If it gets too close, splat!"),
}
