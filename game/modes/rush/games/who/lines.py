"""What the quiz asks. Each question has a picture and a clip of the same name."""

from game.system.language import translatable

# Stored matches are dealt from these names. Each says "would", so that it can be turned round.
QUESTIONS = {
    "sock": translatable("Who would eat the sock?"),
    "moon": translatable("Who would fly to the moon?"),
    "shark": translatable("Who would tickle a shark?"),
    "biscuit": translatable("Who would take the last biscuit?"),
    "pirate": translatable("Who would be a pirate?"),
    "sleep": translatable("Who would sleep all day?"),
    "puddle": translatable("Who would jump in a puddle?"),
    "ghost": translatable("Who would scare a ghost?"),
    "bath": translatable("Who would sing in the bath?"),
    "frog": translatable("Who would kiss a frog?"),
    "spider": translatable("Who would hug a spider?"),
    "alien": translatable("Who would race an alien?"),
    "dance": translatable("Who would dance all night?"),
    "snowball": translatable("Who would throw a snowball?"),
}
OURS = "ours"  # stands for any question that the family typed
REVERSE = "reverse"
LINES = {
    **QUESTIONS,
    OURS: translatable("Here is one of your own!"),
    REVERSE: translatable("No, wait! Who would not?"),
}


def clip_of(name: str) -> str:
    return f"rush_who_{name}"
