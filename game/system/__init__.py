"""What the program asks of the operating system: paths, language, console and SDL. Internal."""
