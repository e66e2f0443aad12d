"""What the program asks of the operating system: paths, language, console and SDL. Internal."""

GPU_CHECK_VARIABLE = "PIE_FACE_GPU_CHECK"  # has the program try the graphics card, and then end
PHOTO_VARIABLE = "PIE_FACE_READ_PHOTO"  # likewise, for one that only decodes a photo
