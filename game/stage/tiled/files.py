"""Opens the files of a map, refusing whatever is missing, damaged or too big."""

import os
import stat
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.stage import limits
from game.stage.limits import MEGABYTE, StageError, about, quoted
from game.stage.pieces import Image
from game.stage.tiled import values
from game.stage.tiled.headers import image_size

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
            data = _contents(file, limits.XML_BYTES, "Use fewer layers, or compress them")
            self._bytes += len(data)
            if self._bytes > limits.XML_BYTES:
                raise StageError(
                    f"the map's files pass {limits.XML_BYTES // MEGABYTE} MB together. "
                    "Remove tilesets that it does not use."
                )
            self._documents[file] = self._parsed(data, kind)
        root = self._documents[file]
        if root.tag != kind:
            raise StageError(
                f"it holds a {quoted(root.tag)}, not a {kind}. "
                f"Choose the .{_ENDINGS[kind]} file that Tiled saved."
            )
        return root

    def image(self, element: Element, owner: Path) -> Image:
        source = element.get("source")
        if not source:
            raise StageError("an image is stored inside the file. Choose a PNG file for it.")
        file = linked(owner, source)
        with about(f"image {quoted(source)}"):
            if file not in self._image_sizes:
                size = image_size(_contents(file, limits.IMAGE_BYTES, "Save it smaller"))
                limits.check_size("it", *size, "Scale it down in a paint program.")
                self._image_sizes[file] = size
            clear = values.colour(element, "trans")
        return Image(file, self._image_sizes[file], clear[:3] if clear else None)

    def _parsed(self, data: bytes, kind: str) -> Element:
        save_again = f"Save it from Tiled as a .{_ENDINGS[kind]} file"
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise StageError(f"it is in JSON format. {save_again} (File > Save As).")
        builder, parser = TreeBuilder(), expat.ParserCreate()
        depth = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._elements += 1
            if depth > limits.XML_DEPTH:
                raise StageError(f"it is nested over {limits.XML_DEPTH} deep. Use fewer groups.")
            if self._elements > limits.XML_ELEMENTS:
                raise StageError(
                    f"it has over {limits.XML_ELEMENTS} XML elements. "
                    "Set Map > Map Properties > Tile Layer Format to CSV, or use fewer objects."
                )
            builder.start(tag, attributes)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(tag)

        def doctype(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
            if declares:
                raise StageError(f"it declares XML entities or other rules. {save_again}.")

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
        try:
            parser.Parse(data, True)
        except StageError:
            raise
        except (expat.ExpatError, LookupError, ValueError) as error:  # the last two: its encoding
            cause = limits.one_line(str(error))[:100]
            raise StageError(f"its XML is broken ({cause}). {save_again} again.") from error
        return builder.close()


def linked(owner: Path, reference: str) -> Path:
    """The file that `owner` refers to. Like Tiled, takes ".." by name and not through links."""
    reference = reference.replace("\\", "/")
    if reference.startswith("//") and not owner.as_posix().startswith("//"):
        raise StageError(f"{quoted(reference)} is on another computer. Copy it beside the map.")
    return Path(os.path.normpath(owner.parent / reference))


def _contents(file: Path, limit: int, remedy: str) -> bytes:
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise StageError("it is not a file. Choose the file itself.")
        if status.st_size > limit:
            raise StageError(f"the file is over the limit of {limit // MEGABYTE} MB. {remedy}.")
        return file.read_bytes()
    except FileNotFoundError as error:
        raise StageError(
            "the file is missing. Check its name and folder, or open the map in Tiled to locate it."
        ) from error
    except OSError as error:
        raise StageError(
            f"the file cannot be read ({error.strerror}). Copy it to a folder of your own."
        ) from error
