"""A live match, its pause and its lesson."""
