"""Food Fight's arenas. Each is symmetric about the floor's middle, so that no side is better."""

from tools.art.sets.stages.arenas import belts, cake, craters, plain, suds

ARENAS = (suds.arena, belts.arena, cake.arena, craters.arena, plain.arena)
