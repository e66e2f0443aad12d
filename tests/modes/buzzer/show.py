from game.kit.show import Show


class BuzzerShow(Show):
    def __init__(self, context, view):
        super().__init__(context, view)
        self.fidgets = []

    def opening(self, fresh):
        yield 1

    def resumption(self):
        return self.opening(fresh=False)

    def perform(self, step):
        self.view = step.after
        yield from ()

    def fidget(self, seat):
        self.fidgets.append(seat)

    def update(self, dt): ...

    def draw(self, canvas): ...
