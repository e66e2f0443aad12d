"""The screens of a Cup, between its rounds and after them."""
