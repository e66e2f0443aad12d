"""What is shown only against the Socks."""
