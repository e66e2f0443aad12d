"""What the program asks of the operating system: paths, language, console and SDL. Internal."""

GPU_CHECK_VARIABLE = "PIE_FACE_GPU_CHECK"  # has the program try the graphics card, and then end
