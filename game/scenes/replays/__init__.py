"""The list of finished matches, and watching one."""
