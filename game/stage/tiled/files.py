"""Opens the files of a map, refusing whatever is missing, damaged or too big."""

from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.limits import MEGABYTE, StageError, about, quoted
from game.stage.pieces import Image
from game.stage.sources import contents, image_bytes, linked
from game.stage.tiled import values
from game.stage.tiled.headers import image_size

_KINDS = {"map": Phrase("a map"), "tileset": Phrase("a tileset"), "template": Phrase("a template")}
_ENDINGS = {"map": "tmx", "tileset": "tsx", "template": "tx"}


class Files:
    """Reads each file of one map once, and keeps the whole within the limits."""

    def __init__(self) -> None:
        self._documents: dict[Path, Element] = {}
        self._image_sizes: dict[Path, tuple[int, int]] = {}
        self._bytes = 0
        self._elements = 0

    @property
    def used(self) -> tuple[Path, ...]:
        return (*self._documents, *self._image_sizes)

    def document(self, file: Path, kind: str) -> Element:
        if file not in self._documents:
            data = contents(file, limits.XML_BYTES, Phrase("Use fewer layers, or compress them."))
            self._bytes += len(data)
            if self._bytes > limits.XML_BYTES:
                raise StageError(
                    Phrase(
                        "the map's files pass {limit} MB together. "
                        "Remove tilesets that it does not use.",
                        limit=limits.XML_BYTES // MEGABYTE,
                    )
                )
            self._documents[file] = self._parsed(data, kind)
        root = self._documents[file]
        if root.tag != kind:
            raise StageError(
                Phrase(
                    "it holds a {found}, not {wanted}. Choose the .{ending} file that Tiled saved.",
                    found=quoted(root.tag),
                    wanted=_KINDS[kind],
                    ending=_ENDINGS[kind],
                )
            )
        return root

    def image(self, element: Element, owner: Path) -> Image:
        source = element.get("source")
        if not source:
            raise StageError(
                Phrase("an image is stored inside the file. Choose a PNG file for it.")
            )
        file = linked(owner, source)
        with about(Phrase("image {name}", name=quoted(source))):
            if file not in self._image_sizes:
                size = image_size(image_bytes(file))
                limits.check_size(Phrase("it"), *size, Phrase("Scale it down in a paint program."))
                self._image_sizes[file] = size
            clear = values.colour(element, "trans")
        return Image(file, self._image_sizes[file], clear[:3] if clear else None)

    def _parsed(self, data: bytes, kind: str) -> Element:
        save_again = Phrase("Save it from Tiled as a .{ending} file", ending=_ENDINGS[kind])
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise StageError(
                Phrase("it is in JSON format. {remedy} (File > Save As).", remedy=save_again)
            )
        builder, parser = TreeBuilder(), expat.ParserCreate()
        depth = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._elements += 1
            if depth > limits.XML_DEPTH:
                raise StageError(
                    Phrase(
                        "it is nested over {limit} deep. Use fewer groups.", limit=limits.XML_DEPTH
                    )
                )
            if self._elements > limits.XML_ELEMENTS:
                raise StageError(
                    Phrase(
                        "it has over {limit} XML elements. Set Map > Map Properties > Tile Layer "
                        "Format to CSV, or use fewer objects.",
                        limit=limits.XML_ELEMENTS,
                    )
                )
            builder.start(tag, attributes)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(tag)

        def doctype(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
            if declares:
                raise StageError(
                    Phrase("it declares XML entities or other rules. {remedy}.", remedy=save_again)
                )

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
        try:
            parser.Parse(data, True)
        except StageError:
            raise
        except (expat.ExpatError, LookupError, ValueError) as error:  # the last two: its encoding
            cause = limits.one_line(str(error))[:100]
            raise StageError(
                Phrase(
                    "its XML is broken ({cause}). {remedy} again.", cause=cause, remedy=save_again
                )
            ) from error
        return builder.close()
