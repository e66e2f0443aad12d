"""Players' own pictures. Pillow is slow to import, so only `finding` may be loaded early."""
