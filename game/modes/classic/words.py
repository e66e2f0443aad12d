"""What the announcer says only in Spin and Crank."""

from game.system.language import later

LINES = {
    "game_classic": later("Spin and Crank!"),
    "spin": later("Give it a spin!"),
    "choose": later("How many clicks?"),
    "crank": later("Turn the handle!"),
    "dive": later("What a brave friend!"),
    "calls": later("Splat or safe? Make your call!"),
    "lesson_classic_1": later("Give the wheel a spin to get a number."),
    "lesson_classic_choice": later("Take every click for double points. Fewer is safer!"),
    "lesson_classic_2": later("Turn the handle that many clicks."),
    "lesson_classic_3": later("Stay clean to score. First to the flag wins!"),
    "lesson_classic_4": later("Watch out! Any click could go splat!"),
}
