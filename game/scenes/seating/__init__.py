"""Those who join, leave or lose their device once the lobby is behind them."""
