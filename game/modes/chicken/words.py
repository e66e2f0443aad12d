"""What the announcer says only in Chicken Pie."""

from game.system.language import later

LINES = {
    "game_chicken": later("Chicken Pie!"),
    "chicken_all_out": later("Everyone is out! How close was it?"),
    "chicken_close": later("That was close!"),
    "chicken_early": later("There was plenty of time!"),
    "lesson_chicken_1": later("Every click puts more on your plate."),
    "lesson_chicken_2": later("Press your button to hide, and keep it!"),
    "lesson_chicken_3": later("Stay too long, and you lose your plate!"),
    "lesson_chicken_4": later("When others hide, you get more!"),
}
