"""The ways of playing with one button: tapping, holding and choosing."""
