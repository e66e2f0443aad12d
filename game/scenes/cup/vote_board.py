"""The picture between a Cup's rounds: the games and goals above, and the kids below."""

from pygame import FRect

from game.catalog import MODES
from game.engine.awards import total_feats
from game.engine.feats import Feat
from game.engine.setup import FLAVOURS
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, INK, PAPER
from game.input.seating import Chair
from game.props.effects.spotlight import draw_spotlight
from game.props.room import Room
from game.scenes.cup.cup_signs import draw_goal, draw_rounds, goal_area
from game.scenes.cup.game_votes import GameVotes
from game.scenes.cup.keeper import CupKeeper
from game.scenes.cup.kid_row import Block
from game.scenes.cup.round_result import RoundResult
from game.scenes.cup.voters import Voters
from game.scenes.services import Services
from game.ui.bar import draw_bar
from game.ui.birthday import draw_cakes
from game.ui.layout import centred
from game.ui.names import display_name
from game.ui.prompt import draw_prompt

_CLOCK = centred((1564, 96), (100, 84))
_PROMPT_SIZE = 0.52


class VoteBoard:
    def __init__(
        self, services: Services, keeper: CupKeeper, voters: Voters, result: RoundResult
    ) -> None:
        self._reader, self._keeper = services.input, keeper
        self._voters, self._result = voters, result
        pies = sum(feats[Feat.SPLAT] for feats in total_feats(keeper.cup.records, MODES).values())
        self.room = Room(0 if services.settings.sponge else pies)
        self.games = GameVotes()
        self.clock: int | None = None

    def draw(self, canvas: Canvas, time: float) -> None:
        result, cup = self._result, self._keeper.cup
        self.room.draw(canvas)
        for kid in result.winners:
            draw_spotlight(canvas, kid)
        draw_rounds(canvas, cup)
        for number, goal in enumerate(result.goals):
            draw_goal(canvas, goal_area(number), goal if number < result.goals_drawn else None, cup)
        self.games.draw_cards(canvas)
        for block in result.row.values():
            block.kid.draw(canvas)
        draw_cakes(canvas, (block.kid for block in result.row.values()))
        result.wiping.draw(canvas)
        for chair in self._keeper.party.chairs:
            result.row[chair.kid].draw(canvas)
            self._draw_voter(canvas, chair, result.row[chair.kid], time)
        for block in result.row.values():
            block.draw_news(canvas)
        self.games.draw_fruit(canvas)
        if result.row.free_seat and not cup.vote_over:
            self._draw_free_seat(canvas, result.row.free_seat)
        if self.clock:
            canvas.panel(_CLOCK, GOLD, INK, radius=42)
            canvas.text(str(self.clock), _CLOCK.center, 64)

    def _draw_voter(self, canvas: Canvas, chair: Chair, block: Block, time: float) -> None:
        """Their button until they have used it, and then their name."""
        cup, device, area = self._keeper.cup, chair.device, block.name
        canvas.sprite(f"fruit/{FLAVOURS[chair.kid]}", block.fruit, 0.45)
        has_button = device and self._voters.holder(device) is chair and not cup.vote_over
        unsure = self._keeper.may_be_someone_else(chair) and not cup.vote_over
        if device and has_button and (held := self._voters.held(device)):
            canvas.sprite("icon/quit", (area.left + 26, area.centery), 0.4)
            draw_bar(canvas, FRect(area.left + 56, area.centery - 16, area.width - 60, 32), held)
        elif device and has_button and not unsure and chair.kid not in dict(cup.votes):
            draw_prompt(canvas, self._reader.button(device), area.center, _PROMPT_SIZE, time)
        else:
            canvas.text(display_name(chair.player), area.center, 36, width=area.width, height=50)
        if unsure:
            for way, above in (("up", 76), ("down", 26)):
                canvas.sprite(f"icon/{way}", block.area.move(28, -above).topleft, 0.4)

    def _draw_free_seat(self, canvas: Canvas, seat: FRect) -> None:
        reader, party = self._reader, self._keeper.party
        canvas.panel(seat, DUSK, PAPER, radius=20, rim=5)
        canvas.sprite("icon/plus", (seat.centerx - 34, seat.top + 48), 0.35)
        canvas.sprite("icon/person", (seat.centerx + 22, seat.top + 48), 0.55)
        keys = [key for key in party.free_keys() if reader.connected(key)]
        if keys and not reader.spare_pads(party.devices):
            button = reader.button(keys[0])
        else:
            button = reader.any_pad_button(party.devices)
        draw_prompt(canvas, button, (seat.centerx, seat.bottom - 36), _PROMPT_SIZE)
