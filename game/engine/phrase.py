"""Messages that are English to a program, and can still be translated for a player. Internal."""

from typing import Self


class Phrase(str):
    """English text that remembers its template and values, for `language.translated`.

    Give it to any error as its message. The template must be a literal, so that the translators'
    tool finds it. A value may be a Phrase itself, or an error that holds one.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, template.format(**values))
        phrase.template, phrase.values = template, values
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        """A copy starts from the template: the finished text may hold braces of its own."""
        return (self.template,), self.values
