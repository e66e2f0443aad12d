"""The picture of a vote: three games, the faces that have gone to each, and the voters below."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.catalog import MODES
from game.engine.ballot import VOTES_OF_THE_LAST, Ballot
from game.engine.cup import Cup, hosts_of, standings
from game.engine.setup import MAX_PLAYERS
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.palette import DUSK, GOLD, INK, KID_COLOURS, PAPER
from game.input.seating import Chair
from game.props.effects.gala import draw_gala
from game.props.kid import draw_portrait
from game.props.kid.cast import Cast
from game.scenes.cup.voters import Voters
from game.scenes.menus.game_cards import CARD_SIZE, GameCard
from game.scenes.services import Services
from game.system.language import _
from game.ui.bar import draw_bar
from game.ui.layout import TOP_LEFT, centred, row
from game.ui.prompt import draw_prompt

_ZOOM = 1.2  # of the picker's cards
_CARD, _CARD_Y, _CARD_GAP = (CARD_SIZE[0] * _ZOOM, 510), 415, 60
_TRAY_Y, _TRAY_WIDTH = 598, 350  # where the votes lie, under the title
_WAY_ON = 84, 140
_VOTE_SIZE, _VOTE_PITCH = 0.2, 112
_KID_SIZE, _KID_BASE, _WIDEST_SEAT = 0.33, 900, 300
_PLATE_Y, _PLATE_HEIGHT = 934, 84
_HINT_Y = 1002
_SEATS_WIDTH, _NARROW_SEAT = 1728, 250
_GLIDE = 14  # of the way, a second
_TAP = 0.15  # of a hold: no more than this is only a press


class VoteBoard:
    def __init__(
        self,
        services: Services,
        cast: Cast,
        voters: Voters,
        may_be_someone_else: Callable[[Chair], bool],
    ) -> None:
        self._may_be_someone_else = may_be_someone_else
        self._services, self._cast, self._voters = services, cast, voters
        self._party = voters.party
        self.cards: dict[str, FRect] = {}  # by game
        self.clock: int | None = None
        self.dice_on: str | None = None
        self.winner: str | None = None
        self._faces: dict[str, GameCard] = {}
        self._votes: dict[tuple[str, int], Vector2] = {}  # by kid and the number of their vote
        self._targets: dict[tuple[str, int], Vector2] = {}

    def show(self, cup: Cup, ballot: Ballot) -> None:
        self._cup, self._ballot = cup, ballot
        self._points = {entry.player.kid: entry.points for entry in standings(cup, MODES)}
        areas = row(len(ballot.games), _CARD, _CARD_Y, _CARD_GAP)
        self.cards = dict(zip(ballot.games, areas, strict=True))
        for game in self.cards.keys() - self._faces.keys():
            host = hosts_of(MODES)[game]
            mode = next(mode for mode in (host, *host.variants) if mode.id == game)
            self._faces[game] = GameCard.of(mode, barred=False)
        self._seat_width = min(_WIDEST_SEAT, _SEATS_WIDTH / self._seats)
        for place, player in enumerate(cup.present):
            kid = self._cast.of(player)
            kid.base, kid.size = Vector2(self._seat_x(place), _KID_BASE), _KID_SIZE
        self._place_votes()

    def update(self, dt: float) -> None:
        glide = 1 if self._services.settings.reduced_motion else min(1, _GLIDE * dt)
        self._votes = {
            vote: at.lerp(self._targets[vote], glide) for vote, at in self._votes.items()
        }

    def draw_back(self, canvas: Canvas) -> None:
        draw_gala(canvas, WIDTH // 2)

    def draw(self, canvas: Canvas, time: float) -> None:
        self.draw_back(canvas)
        self._draw_round(canvas)
        for game, area in self.cards.items():
            self._draw_game(canvas, game, area, time)
        if not self._cup.vote_over:
            self._draw_way_on(canvas)
        for chair in self._party.chairs:
            self._draw_voter(canvas, chair, time)
        for (kid, _number), at in self._votes.items():
            canvas.disc(KID_COLOURS[kid], at, _VOTE_PITCH / 2)
            draw_portrait(canvas, self._cast[kid].player, at, _VOTE_SIZE)
        self._draw_free_seat(canvas)
        self._draw_hints(canvas)

    @property
    def _seats(self) -> int:
        """With a free one, if there is room."""
        return min(MAX_PLAYERS, len(self._cup.present) + 1)

    @property
    def _prompt_size(self) -> float:
        return 0.6 if self._seat_width > _NARROW_SEAT else 0.55

    def _seat_x(self, place: int) -> float:
        return WIDTH / 2 + self._seat_width * (place - (self._seats - 1) / 2)

    def _place_votes(self) -> None:
        ballot, self._targets = self._ballot, {}
        for game, card in self.cards.items():
            kids = (kid for kid, vote in ballot.votes.items() if vote == game)
            votes = [(kid, number) for kid in kids for number in range(ballot.weights[kid])]
            pitch = min(_VOTE_PITCH, (_TRAY_WIDTH - _VOTE_PITCH) / max(1, len(votes) - 1))
            for place, vote in enumerate(votes):
                self._targets[vote] = Vector2(card.left + 180 + pitch * place, _TRAY_Y)
        self._votes = {
            vote: self._votes.get(vote, self._cast[vote[0]].face) for vote in self._targets
        }

    def _draw_round(self, canvas: Canvas) -> None:
        cup, y = self._cup, TOP_LEFT.centery
        if cup.round_number == cup.length:
            canvas.panel(TOP_LEFT, GOLD, INK, radius=42)
            canvas.sprite("icon/star", (190, y), 0.55)
            canvas.text(f"\N{MULTIPLICATION SIGN}{cup.scoring.last_round}", (290, y), 64)
        else:
            canvas.panel(TOP_LEFT, radius=42)
            canvas.sprite("menu/trophy", (180, y + 32), 0.16)
            canvas.text(f"{cup.round_number}/{cup.length}", (290, y), 64)
        if self.clock:
            clock = centred((1606, y), (100, 84))
            canvas.panel(clock, GOLD, INK, radius=42)
            canvas.text(str(self.clock), clock.center, 64)

    def _draw_game(self, canvas: Canvas, game: str, area: FRect, time: float) -> None:
        if self.winner not in (None, game):
            canvas.panel(area, DUSK)
            canvas.sprite(f"game/{game}", (area.centerx, area.top + 190), 0.75)
        else:
            if game in (self.winner, self.dice_on):
                canvas.panel(area.inflate(36, 30), GOLD, INK, radius=44, rim=8)
            canvas.panel(area)
            card = FRect(Vector2(area.topleft) / _ZOOM, CARD_SIZE)
            self._faces[game].draw(time, canvas.zoomed(_ZOOM), card)
        canvas.text(str(self._ballot.count(game)), (area.left + 70, _TRAY_Y), 84)
        if game == self.dice_on:
            canvas.sprite("icon/dice", area.move(-40, 50).topright, 1.1)

    def _draw_way_on(self, canvas: Canvas) -> None:
        """Says without words that another press moves a face on to the next game."""
        for area in list(self.cards.values())[:-1]:
            sign = centred((area.right + _CARD_GAP / 2, _TRAY_Y - 30), _WAY_ON)
            canvas.panel(sign, PAPER, INK, radius=30, rim=4)
            canvas.sprite("icon/tap", sign.move(0, -28).center, 0.55)
            canvas.sprite("icon/right", sign.move(0, 36).center, 0.45)

    def _draw_voter(self, canvas: Canvas, chair: Chair, time: float) -> None:
        kid, device = self._cast.of(chair.player), chair.device
        kid.draw(canvas)
        plate = centred((kid.base.x, _PLATE_Y), (self._seat_width - 10, _PLATE_HEIGHT))
        canvas.panel(plate, KID_COLOURS[kid.id], radius=22, rim=5)
        canvas.text(str(self._points[kid.id]), (plate.left + 0.17 * plate.width, _PLATE_Y), 48)
        at, size = (plate.left + 0.66 * plate.width, _PLATE_Y), self._prompt_size
        if device is None:
            draw_prompt(canvas, None, at, size)
        elif self._voters.holder(device) is chair:
            awaited = kid.id not in self._ballot.votes
            draw_prompt(
                canvas, self._services.input.button(device), at, size, time if awaited else None
            )
            if (held := self._voters.held(device)) > _TAP:
                _draw_leaving(canvas, plate, (held - _TAP) / (1 - _TAP))
        if self._may_be_someone_else(chair) and not self._cup.vote_over:
            for way, above in (("up", 150), ("down", 100)):
                canvas.sprite(f"icon/{way}", (kid.base.x - 90, _KID_BASE - above), 0.4)
        if self._ballot.weights[kid.id] > 1 and kid.id not in self._ballot.votes:
            badge = centred((kid.base.x + 78, _KID_BASE - 36), (60, 56))
            canvas.panel(badge, GOLD, INK, radius=28, rim=4)
            canvas.text(str(VOTES_OF_THE_LAST), badge.center, 40)

    def _draw_free_seat(self, canvas: Canvas) -> None:
        if self._seats == len(self._cup.present) or self._cup.vote_over:
            return
        reader, x = self._services.input, self._seat_x(self._seats - 1)
        plate = centred((x, _PLATE_Y), (self._seat_width - 10, _PLATE_HEIGHT))
        canvas.panel(plate, DUSK, radius=22, rim=5)
        canvas.sprite("icon/person", (x, _KID_BASE - 76), 1.1, alpha=0.6)
        canvas.sprite("icon/plus", (plate.left + 0.2 * plate.width, _PLATE_Y), 0.45)
        keys = [key for key in self._party.free_keys() if reader.connected(key)]
        if keys and not reader.spare_pads(self._party.devices):
            button = reader.button(keys[0])
        else:
            button = reader.any_pad_button(self._party.devices)
        draw_prompt(canvas, button, (plate.left + 0.68 * plate.width, _PLATE_Y), 0.6)

    def _draw_hints(self, canvas: Canvas) -> None:
        hints = [_("Hold your button to leave.")]
        if max(self._ballot.weights.values()) > 1:
            hints.insert(0, _("Last place has two votes."))
        if any(map(self._may_be_someone_else, self._party.chairs)):
            hints = [_("Not you? Go up or down."), hints[0]]
        canvas.text(
            "   ".join(hints),
            (WIDTH / 2, _HINT_Y),
            30,
            colour=PAPER,
            outline=INK,
            width=_SEATS_WIDTH - 40,
            height=44,
        )


def _draw_leaving(canvas: Canvas, plate: FRect, share: float) -> None:
    canvas.panel(plate, PAPER, INK, radius=22, rim=5)
    canvas.sprite("icon/quit", (plate.left + 46, plate.centery), 0.55)
    draw_bar(canvas, FRect(plate.left + 88, plate.centery - 16, plate.width - 104, 32), share)
