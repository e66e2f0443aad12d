"""What follows what. No screen names one in another folder: it calls back with its outcome.

title -> lobby -> picker -> single matches, a Cup's rounds, or the ladder's matches
      -> replays
      -> album -> photos
"""
