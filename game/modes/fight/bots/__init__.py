"""How Food Fight's bots see the floor, and how they play on one button or with a stick."""
