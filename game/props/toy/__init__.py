"""The throwing toy, and what stands beside it. Internal."""
