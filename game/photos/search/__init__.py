"""Finds the faces in a photo, and cuts out their heads. It needs NumPy and LiteRT.

Only the second process imports this, and only for a photo whose heads are wanted.
"""
