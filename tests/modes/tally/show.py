from game.kit.show import Show


class TallyShow(Show):
    cheers = 0

    def opening(self, fresh):
        yield 0.1

    def perform(self, step):
        self.view = step.after
        if step.move.verb == "release":
            self.context.hold(0.2)
            self.context.say("tally_point")
            yield 0.5
            self.cheers += 1
