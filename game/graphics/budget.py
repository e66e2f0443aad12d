"""What a frame that people are watching may leave to the next ones, so as to be on time."""


class FrameBudget:
    """A canvas without one draws everything exactly, however long that takes."""

    def __init__(self) -> None:
        self.frame = 0
        self.stand_ins = 0  # how often a soft picture has been drawn in place of a missing one
        self._repaints = self._put_off = 0

    @property
    def shortcuts(self) -> int:
        """It grows whenever something is not drawn as it finally will be."""
        return self.stand_ins + self._put_off

    def next_frame(self) -> None:
        self.frame += 1
        self._repaints = 0

    def allows_repaint(self, frames_waited: int) -> bool:
        """One layer a frame, and another for each frame that this one has already waited."""
        allowed = self._repaints <= frames_waited
        self._repaints += allowed
        self._put_off += not allowed
        return allowed
