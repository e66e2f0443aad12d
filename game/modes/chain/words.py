"""What the announcer says only in Chain Reaction."""

from game.system.language import later

LINES = {
    "game_chain": later("Chain Reaction!"),
    "out_billy": later("You are out, Billy!"),
    "out_annie": later("You are out, Annie!"),
    "out_jerry": later("You are out, Jerry!"),
    "out_melba": later("You are out, Melba!"),
    "out_lenny": later("You are out, Lenny!"),
    "out_kiki": later("You are out, Kiki!"),
    "out_benny": later("You are out, Benny!"),
    "out_greta": later("You are out, Greta!"),
    "all_hit": later("You all got pie! Try again!"),
    "lesson_chain_1": later("Everyone has their own toy."),
    "lesson_chain_2": later("When I say go, press your button!"),
    "lesson_chain_3": later("If the pie hits you, you are out."),
    "lesson_chain_4": later("The last clean face wins!"),
}
