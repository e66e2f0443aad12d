"""The parts of Food Fight's rules. `rules.py` runs them in order, once a tick."""
