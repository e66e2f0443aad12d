"""What only a knock-out shows."""
