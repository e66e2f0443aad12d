"""Who is playing? Everyone works a card of their own, all at the same time."""
