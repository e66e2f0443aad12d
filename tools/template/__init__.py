"""Grab It, as the catalog lists it."""

from game.engine.mode import Mode
from game.system.language import translatable
from tools.template.bot import choose
from tools.template.rules import TemplateRules

MODE = Mode(
    id="template",
    package=__name__,
    title=translatable("Grab It"),
    blurb=translatable("Wait for the cherry, then press first!"),
    rules=TemplateRules(),
    bot=choose,
    art=("template/",),
)
