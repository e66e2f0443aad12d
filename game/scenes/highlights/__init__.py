"""The best moments of a Cup: filmed anew, shown, and saved as GIFs."""
