"""What the announcer says only in Cream Cannon."""

from game.system.language import translatable

LINES = {
    "game_cannon": translatable("Cream Cannon!"),
    "cannon_puff": translatable("Only a puff!"),
    "cannon_fooled": translatable("It was a trick!"),
    "cannon_blocked": translatable("What a block!"),
    "cannon_everyone": translatable("Pies for everybody!"),
    "lesson_cannon_1": translatable("At the cannon, hold your button to fire."),
    "lesson_cannon_2": translatable("Everyone else, hold yours to block."),
    "lesson_cannon_3": translatable("Keep holding until the bang!"),
}
