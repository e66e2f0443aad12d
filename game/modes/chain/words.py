"""What the announcer says only in Chain Reaction."""

from game.system.language import translatable

LINES = {
    "game_chain": translatable("Chain Reaction!"),
    "out": translatable("You are out!"),
    "out_billy": translatable("You are out, Billy!"),
    "out_annie": translatable("You are out, Annie!"),
    "out_jerry": translatable("You are out, Jerry!"),
    "out_melba": translatable("You are out, Melba!"),
    "out_lenny": translatable("You are out, Lenny!"),
    "out_kiki": translatable("You are out, Kiki!"),
    "out_benny": translatable("You are out, Benny!"),
    "out_greta": translatable("You are out, Greta!"),
    "all_hit": translatable("You all got pie! Try again!"),
    "lesson_chain_2": translatable("When I say go, press your button!"),
    "lesson_chain_3": translatable("If the pie hits you, you are out."),
    "lesson_chain_4": translatable("The last clean face wins!"),
}
