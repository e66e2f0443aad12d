"""The screens, a folder for each job, and the stack that holds them. Internal."""
