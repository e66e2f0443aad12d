"""Menus, prompts, captions and notices. Internal."""
