"""What the announcer says only in Showdown."""

from game.system.language import later

LINES = {
    "game_showdown": later("Showdown!"),
    "push": later("Push, push, push!"),
    "lesson_showdown_1": later("Two sides, and one hand full of cream!"),
    "lesson_showdown_2": later("Press fast to push it away!"),
    "lesson_showdown_3": later("If it gets too close, splat!"),
    "lesson_showdown_4": later("The first to win two rounds is the winner!"),
}
