"""What the announcer says only in the Pie-Eating Contest."""

from game.system.language import translatable

LINES = {
    "game_contest": translatable("The Pie-Eating Contest!"),
    "flavour_blueberry": translatable("Blueberry!"),
    "flavour_apple": translatable("Apple!"),
    "flavour_cherry": translatable("Cherry!"),
    "flavour_peach": translatable("Peach!"),
    "flavour_lemon": translatable("Lemon!"),
    "flavour_kiwi": translatable("Kiwi!"),
    "flavour_banana": translatable("Banana!"),
    "flavour_grape": translatable("Grapes!"),
    "flavour_sock": translatable("Oh no! The dirty sock!"),
    "pick": translatable("Pick a slice!"),
    "yum": translatable("Yummy!"),
    "lose_slice": translatable("You lose a slice!"),
    "lesson_contest_1": translatable("Pick a slice of pie."),
    "lesson_contest_2": translatable("Is it your fruit? Eat it! Eat three to win."),
    "lesson_contest_3": translatable("Other fruit goes back. Remember where it is!"),
}
