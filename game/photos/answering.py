"""The second process: a file's bytes come in, and messages go out. reading.py is the other end."""

import os
import sys

from game.photos.decoding import decode
from game.photos.kinds import PhotoError
from game.photos.messages import Decoded, Refused, Searched, send
from game.system import PHOTO_VARIABLE
from game.system.packed import unpack_libraries


def main() -> int:
    longest, _space, heads_wanted = os.environ[PHOTO_VARIABLE].partition(" ")
    out = sys.stdout.buffer
    try:
        photo, full_size = decode(sys.stdin.buffer.read(), int(longest))
    except PhotoError as error:
        (cause,) = error.args
        send(out, Refused(cause.template, dict(cause.values)))
        return 0
    send(out, Decoded(full_size), photo)  # first, so that it outlives a crash of the library
    if heads_wanted:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the game keeps moving on the other cores
        try:
            unpack_libraries()
            from game.photos.search.heads import cut_heads

            for head in cut_heads(photo):
                send(out, *head)
        except Exception:  # left to itself, a Windows build would show it in a box and wait
            return 1
        send(out, Searched())
    return 0
