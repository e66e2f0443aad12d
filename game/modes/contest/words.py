"""What the announcer says only in the Pie-Eating Contest."""

from game.system.language import later

LINES = {
    "game_contest": later("The Pie-Eating Contest!"),
    "flavour_blueberry": later("Blueberry!"),
    "flavour_apple": later("Apple!"),
    "flavour_cherry": later("Cherry!"),
    "flavour_peach": later("Peach!"),
    "flavour_lemon": later("Lemon!"),
    "flavour_kiwi": later("Kiwi!"),
    "flavour_banana": later("Banana!"),
    "flavour_grape": later("Grapes!"),
    "flavour_sock": later("Oh no! The dirty sock!"),
    "pick": later("Pick a slice!"),
    "yum": later("Yummy!"),
    "lose_slice": later("You lose a slice!"),
    "prize": later("Who gets a pie in the face?"),
    "lesson_contest_1": later("Pick a slice of pie."),
    "lesson_contest_2": later("Is it your fruit? Eat it! Eat three to win."),
    "lesson_contest_3": later("Other fruit goes back. Remember where it is!"),
    "lesson_contest_4": later("Watch out for the dirty sock!"),
}
