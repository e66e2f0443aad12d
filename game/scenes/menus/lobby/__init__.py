"""Who is playing? Everyone works a card of their own, all at the same time."""

from game.scenes.menus.lobby.scene import LobbyScene

__all__ = ["LobbyScene"]
