"""Markdown files as sentences that can be said aloud, each under its heading."""

import codecs
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from edge.errors import EdgeError
from edge.language.patterns import GUIDE, stated
from edge.language.phrases import listing, sentence
from edge.language.words import plain
from edge.world.schema import spoken

MAX_BYTES, MAX_SENTENCES = 300_000, 2000
"""Of all of a world's notes together."""
_MAX_WORDS = 60
"""A longer sentence is cut into parts, since nobody would hear it out."""
_ITEM_WORDS = 8
"""A list of items no longer than this is said as one sentence with the line that leads up to it."""
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n)*?(?:---|\.\.\.)[ \t]*\n")
_END = re.compile(r"""(?<=[.!?])["')\u201d\u2019]* (?=["'(\u201c]?[^\Wa-z_])""")
_ABBREVIATIONS = GUIDE.words("abbreviations")


@dataclass(frozen=True, eq=False)
class Note:
    """One sentence."""

    text: str
    headings: tuple[str, ...]
    """Those that it is under, the nearest last."""
    leans_on: "Note | None" = None
    """The sentence that says what its "it" or "they" is."""

    @property
    def topic(self) -> str:
        """Its nearest heading."""
        return self.headings[-1]

    @property
    def passage(self) -> str:
        """With all that it takes to understand it."""
        return " ".join([f"{self.topic}.", *(note.text for note in (self.leans_on, self) if note)])


def read_notes(paths: Sequence[str]) -> list[Note]:
    """In the order of the files. One with no heading goes by its name."""
    notes: list[Note] = []
    left_bytes = MAX_BYTES
    for path in map(Path, paths):
        try:
            with path.open("rb") as file:
                content = file.read(left_bytes + 1)
        except OSError as error:
            raise EdgeError(f"Cannot read the notes in {path}: {error.strerror}.") from error
        if (left_bytes := left_bytes - len(content)) < 0:
            raise EdgeError(f"{path} takes the notes past {MAX_BYTES:,} bytes. Leave some out.")
        notes += islice(_notes(_decoded(content, path), spoken(path.stem)), MAX_SENTENCES + 1)
        if len(notes) > MAX_SENTENCES:
            raise EdgeError(f"{path} takes the notes past {MAX_SENTENCES:,} sentences. Leave some out.")
    if not notes:
        raise EdgeError(f"There are no sentences in {', '.join(paths)}. Write some, or take out `notes`.")
    return notes


def _decoded(content: bytes, path: Path) -> str:
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise EdgeError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    if "\0" in text:
        raise EdgeError(f"{path} holds NUL bytes, so it is not UTF-8 text. Save it as UTF-8.")
    text = re.sub(r"\x1b\[[\d;]*m|\x1a", "", text.replace("\u00a0", " "))  # Left by terminals and editors.
    return _FRONT_MATTER.sub("", re.sub(r"\r\n?", "\n", text))


def _notes(markdown: str, name: str) -> Iterator[Note]:
    headings, subject = {0: name}, None
    tree = SyntaxTreeNode(MarkdownIt().enable(["table", "strikethrough"]).parse(markdown))
    for level, text in _blocks(tree.children):
        if level:
            headings, subject = (
                {at: each for at, each in headings.items() if at < level} | {level: text},
                None,
            )
            continue
        for each in sentences(text):
            leans = GUIDE["leaning"].match(plain(each))
            yield (note := Note(each, tuple(headings.values()), subject if leans else None))
            subject = subject if leans and subject else note


def _blocks(nodes: Sequence[SyntaxTreeNode]) -> list[tuple[int, str]]:
    """Each heading with its level, and each run of prose with 0. Code and pictures cannot be said."""
    blocks: list[tuple[int, str]] = []
    for node in nodes:
        if node.type == "heading":
            blocks.append((int(node.tag[1:]), _text(node)))
        elif node.type == "paragraph":
            parts = [each.type for each in node.children[0].children if _text(each)]
            is_title = parts == ["strong"] and not _text(node).endswith((".", "!"))
            blocks.append((7, _text(node).rstrip(":")) if is_title else (0, _text(node)))
        elif node.type == "table":
            head, *rows = (
                [_text(cell) for cell in row.children] for part in node.children for row in part.children
            )
            blocks += [(0, _row(head, row)) for row in rows]
        else:
            inner = _blocks(node.children)
            items = [text.rstrip(".,;") for _, text in inner]
            short = node.type.endswith("_list") and all(len(each.split()) <= _ITEM_WORDS for each in items)
            if short and blocks and not blocks[-1][0] and blocks[-1][1].endswith(":"):
                inner = [(0, f"{blocks.pop()[1]} {listing(items)}")]
            blocks += inner
    return [(level, text) for level, text in blocks if plain(text)]


def _row(head: Sequence[str], cells: Sequence[str]) -> str:
    """With only two columns, the first says what the second is."""
    if len(cells) == 2 and GUIDE["placing"].match(plain(cells[1])):
        return stated(cells[0], cells[1][0].lower() + cells[1][1:])
    named = (
        f"{name} {cell}" if head[2:] else cell for name, cell in zip(head[1:], cells[1:], strict=True) if cell
    )
    return f"{cells[0]}: {', '.join(named)}".strip(": ")


def _text(node: SyntaxTreeNode) -> str:
    def raw(part: SyntaxTreeNode) -> str:
        if part.type in ("text", "code_inline"):
            return part.content
        if part.type.endswith("break") or (part.type == "html_inline" and part.content.startswith("<br")):
            return " "
        return "" if part.type in ("image", "s") else "".join(map(raw, part.children))

    return " ".join(re.sub(r"^\[[ xX]\]|\[\^\w+\]:?", "", raw(node)).split())


def sentences(text: str) -> Iterator[str]:
    """Prose, cut at each full stop that does not end an abbreviation or an initial."""
    start = 0
    for end in [*(each.end() for each in _END.finditer(text)), len(text)]:
        said = text[start:end].split()
        last = said[-1].rstrip(".").lstrip("(")
        if end < len(text) and (last.lower() in _ABBREVIATIONS or (len(last) == 1 and last.isupper())):
            continue
        for at in range(0, len(said), _MAX_WORDS):
            part = " ".join(said[at : at + _MAX_WORDS])
            yield part if part.endswith(tuple("\"')\u201d")) else sentence(part.rstrip(":;,"))
        start = end
