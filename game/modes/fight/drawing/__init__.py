"""What a Food Fight looks, sounds and feels like. `show.py` puts the parts together."""
