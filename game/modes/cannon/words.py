"""What the announcer says only in Cream Cannon."""

from game.system.language import later

LINES = {
    "game_cannon": later("Cream Cannon!"),
    "cannon_puff": later("Only a puff!"),
    "cannon_fooled": later("It was a trick!"),
    "cannon_blocked": later("What a block!"),
    "cannon_everyone": later("Pies for everybody!"),
    "lesson_cannon_1": later("At the cannon, hold your button to fire."),
    "lesson_cannon_2": later("Everyone else, hold yours to block."),
    "lesson_cannon_3": later("Keep holding until the bang!"),
    "lesson_cannon_4": later("If you don't fire, it only puffs."),
    "lesson_cannon_5": later("Save your lids for the real pies!"),
}
