"""What the announcer says only in Chicken Pie."""

from game.system.language import translatable

LINES = {
    "game_chicken": translatable("Chicken Pie!"),
    "chicken_all_out": translatable("Everyone is out! How close was it?"),
    "chicken_close": translatable("That was close!"),
    "chicken_early": translatable("There was plenty of time!"),
    "lesson_chicken_1": translatable("Every click puts more on your plate."),
    "lesson_chicken_2": translatable("Press your button to hide, and keep it!"),
    "lesson_chicken_3": translatable("Stay too long, and you lose your plate!"),
}
