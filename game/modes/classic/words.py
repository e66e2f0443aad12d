"""What the announcer says only in Spin and Crank."""

from game.system.language import translatable

LINES = {
    "game_classic": translatable("Spin and Crank!"),
    "spin": translatable("Give it a spin!"),
    "choose": translatable("How many clicks?"),
    "crank": translatable("Turn the handle!"),
    "dive": translatable("What a brave friend!"),
    "calls": translatable("Splat or safe? Make your call!"),
    "lesson_classic_1": translatable("Give the wheel a spin to get a number."),
    "lesson_classic_choice": translatable("Take every click for double points. Fewer is safer!"),
    "lesson_classic_3": translatable("Stay clean to score. First to the flag wins!"),
}
