"""The physics of one splat, in a Pymunk space whose plane is the skin.

Each lobe is a body thrown outwards on a spring from the core. The lobes overshoot, jostle and
slide, and their grip on the skin tightens until the cream has set.
"""

import math

import pymunk
from pygame import Vector2

from game.props.cream.recipe import FIRST_REACH, MOUTH, MOUTH_RADIUS, Recipe
from game.props.cream.ticker import STEP

_WEIGHT = 900
_CORE_MASS = 8
_BURST = 8  # a lobe's first speed, in its own lengths a second
_LOBE_RADIUS = 24
_STIFFNESS, _SPRING_DAMPING = 900, 7
_FIRST_GRIP, _GRIP_GAIN = 0.72, 0.36  # in weights, and weights a second
_GRIP_STEPS = 6  # between tightenings
_KEPT_SPEED = 0.002  # after a second
_BODIES_A_STEP = 3  # they are slow to make, and a lobe can coast until it has one


class Slump:
    def __init__(self, recipe: Recipe, gravity: float) -> None:
        self._recipe = recipe
        self._space = pymunk.Space()
        self._space.iterations = 5
        self._space.gravity = 0, _WEIGHT * min(gravity, 1)  # stiff cream never runs
        self._space.damping = _KEPT_SPEED
        self._space.add(pymunk.Circle(self._space.static_body, MOUTH_RADIUS, MOUTH))
        self._grips: list[tuple[pymunk.PivotJoint, float]] = []
        self._core = self._stick(recipe.core, _CORE_MASS)
        self._lobes: list[pymunk.Body] = []
        self._steps = 0

    def step(self) -> list[tuple[float, float]]:
        """Returns where the core is now, and then each lobe."""
        for tip in self._recipe.lobes[len(self._lobes) :][:_BODIES_A_STEP]:
            self._add_lobe(tip)
        if self._steps % _GRIP_STEPS == 0:
            for joint, weight in self._grips:
                joint.max_force = weight * (_FIRST_GRIP + _GRIP_GAIN * self._steps * STEP)
        self._space.step(STEP)
        self._steps += 1
        coasting = map(self._coast, self._recipe.lobes[len(self._lobes) :])
        places = [body.position for body in (self._core, *self._lobes)]
        return [*places, *((at.x, at.y) for at in coasting)]

    def release(self) -> None:
        """Frees the bodies now; left to the garbage collector, many splats' would stall a frame."""
        space = self._space
        parts: list[pymunk.Constraint | pymunk.Shape | pymunk.Body]
        parts = [*space.constraints, *space.shapes, *space.bodies]
        space.remove(*parts)
        for part in parts:
            vars(part).clear()  # Pymunk gives each a handle on itself, which is a cycle

    def _coast(self, tip: Vector2) -> Vector2:
        return self._recipe.core + tip * (FIRST_REACH + _BURST * self._steps * STEP)

    def _add_lobe(self, tip: Vector2) -> None:
        lobe = self._stick(self._coast(tip), mass=1)
        lobe.velocity = tip.x * _BURST, tip.y * _BURST
        spring = pymunk.DampedSpring(
            self._core, lobe, (0, 0), (0, 0), tip.length(), _STIFFNESS, _SPRING_DAMPING
        )
        self._space.add(pymunk.Circle(lobe, _LOBE_RADIUS), spring)
        self._lobes.append(lobe)

    def _stick(self, at: Vector2, mass: float) -> pymunk.Body:
        body = pymunk.Body(mass, math.inf)
        body.position = at.x, at.y
        grip = pymunk.PivotJoint(self._space.static_body, body, (0, 0), (0, 0))
        grip.max_bias = 0  # friction: it resists sliding, but never pulls back
        grip.max_force = mass * _WEIGHT * _FIRST_GRIP
        self._space.add(body, grip)
        self._grips.append((grip, mass * _WEIGHT))
        return body
