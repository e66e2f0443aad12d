"""What the announcer says only in Food Fight."""

from game.system.language import translatable

LINES = {
    "game_fight": translatable("Food Fight!"),
    "fight_ten_seconds": translatable("Ten seconds!"),
    "fight_time": translatable("Time is up!"),
    "fight_tie_break": translatable("Next hit wins!"),
    "fight_socks": translatable("Here come the Socks!"),
    "fight_king": translatable("The King of the Socks!"),
    "fight_boot": translatable("The Boot! Hit it from behind!"),
    "fight_washer": translatable("The Washer! Wait for its door!"),
    "fight_choose": translatable("Choose a treat!"),
    "fight_knockout": translatable("The last one left wins!"),
    "fight_custard": translatable("Here comes the custard!"),
    "fight_saved": translatable("The cake is saved!"),
    "fight_eaten": translatable("The Socks got the cake!"),
    "fight_best": translatable("A new best!"),
    "lesson_fight_1": translatable("Hold your button to stop the arrow."),
    "lesson_fight_2": translatable("Let go to throw!"),
    "lesson_fight_4": translatable("Now everybody hit a target!"),
}
