"""What the announcer says only in Food Fight."""

from game.system.language import later

LINES = {
    "game_fight": later("Food Fight!"),
    "fight_ten_seconds": later("Ten seconds!"),
    "fight_time": later("Time is up!"),
    "fight_tie_break": later("Next hit wins!"),
    "fight_socks": later("Here come the Socks!"),
    "fight_king": later("The King of the Socks!"),
    "fight_saved": later("The cake is saved!"),
    "fight_eaten": later("The Socks got the cake!"),
    "fight_best": later("A new best!"),
    "lesson_fight_1": later("Hold your button to stop the arrow."),
    "lesson_fight_2": later("Let go to throw!"),
    "lesson_fight_3": later("Every throw rolls you backwards."),
    "lesson_fight_4": later("Now everybody hit a target!"),
}
