"""Puts a match on stage, be it live, a lesson, a replay or a highlight."""
