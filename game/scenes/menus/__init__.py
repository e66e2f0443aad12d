"""What menus are built from, and the pages and questions that any screen may open."""
