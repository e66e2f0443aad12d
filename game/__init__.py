"""Pie Face. Only what docs/developers/formats.md lists as public is; the rest is internal."""

__version__ = "1.0.0"
