"""Stream the cases of an XML file.

Each case is cut from the text and parsed alone. So a broken one does not lose the rest, and the parser never sees the
DOCTYPE: no DTD or entity can be loaded.
"""

import codecs
import io
import re
from collections.abc import Iterator

from lxml import etree

from screening.encoding import NOT_XML, UTF8_OR_WINDOWS, codec
from screening.errors import InputError
from screening.read import limits
from screening.read.account import Account
from screening.read.context import ReadContext, Rows
from screening.read.files.sources import Source
from screening.read.formats.e2b import r2, r3
from screening.read.formats.e2b.rows import rows_of

BLOCK = 2**20
_FORMATS = {r2.ROOT: ("E2B(R2)", r2), r3.ROOT: ("E2B(R3)", r3), r3.RECORD: ("E2B(R3)", r3)}
_ROOT = re.compile(r"<!--.*?-->|<((?:[\w.-]+:)?([A-Za-z][\w.-]*))[^<>]*>", re.DOTALL)


def read_xml(source: Source, context: ReadContext) -> Rows:
    head, account = source.read(65_536), context.account
    encoding = _encoding(source.name, head)
    text = head.decode(*encoding)
    root = next((tag for tag in _ROOT.finditer(text) if tag[1]), None)
    if "<!ENTITY" in text[: root.start() if root else None]:
        raise InputError(f"{source.name}: the XML declares entities, which aefi never expands. E2B needs none.")
    if root is None or root[2] not in _FORMATS:
        found = f"its root is <{root[2]}>" if root else "it has no root element"
        raise InputError(f"{source.name}: XML, but not a batch of E2B(R2) or E2B(R3) cases: {found}.")
    kind, reader = _FORMATS[root[2]]
    with source.open() as stream:
        pieces = _cut(io.TextIOWrapper(stream, *encoding), reader.RECORD, reader.INSIDE, root[1], source.name, account)
        records = _parsed(pieces, (root[0], f"</{root[1]}>"), source.name, account)
        return rows_of(source.name, kind, ((line, reader.from_element(record)) for line, record in records), context)


def _encoding(name: str, head: bytes) -> tuple[str, str]:
    declared = re.match(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""", head)
    try:
        stated = codecs.lookup(declared[1].decode()).name if declared else "utf-8"
        b"<".decode(stated, "ignore")
    except (LookupError, ValueError):
        raise InputError(f"{name}, line 1: the declared encoding is not known.") from None
    # Files that claim Latin-1 or Unicode are often saved again as something else, which their bytes show.
    return (
        codec(head)
        if stated.startswith(("utf", "iso8859-1", "cp1252", "ascii")) and stated != "iso8859-15"
        else (stated, UTF8_OR_WINDOWS)
    )


def _cut(
    stream: io.TextIOBase, tag: str, inside: str, root: str, name: str, account: Account
) -> Iterator[tuple[int, str]]:
    """The line and text of each `tag` element. Between them there must be none of those `inside`."""
    marks = re.compile(
        rf"<(?:!--.*?(?:-->|\Z)|!\[CDATA\[.*?(?:\]\]>|\Z)|"
        rf"(?P<end>/)?(?:[\w.-]+:)?(?P<tag>{tag})(?:\s[^<>]*)?>|(?P<last>/{re.escape(root)}\s*>))",
        re.DOTALL,
    )
    stray = re.compile(rf"<!--.*?-->|<(?:[\w.-]+:)?({inside})[\s>]", re.DOTALL | re.IGNORECASE)
    text, line, closed = "", 1, False

    def reject_strays(start: int, stop: int) -> None:
        if found := next((each for each in stray.finditer(text, start, stop) if each[1]), None):
            cause = f"a <{found[1]}> stands outside any <{tag}>, so all up to the next one was not read."
            account.reject(name, line + text.count("\n", start, found.start()), cause)

    while True:
        block = stream.read(max(BLOCK, len(text)))  # doubling, so that a long case is not searched over and over
        text, done, start = text + block, 0, None
        for mark in marks.finditer(text):
            if mark["tag"] or mark["last"]:
                if start is None and not mark["end"]:
                    reject_strays(done, mark.start())
                begin = start if start is not None else mark.start()
                line, done, closed = line + text.count("\n", done, begin), begin, bool(mark["last"]) or tag == root
                if start is not None and mark["end"]:
                    yield line, text[start : mark.end()]
                elif start is not None or mark["end"]:
                    account.reject(name, line, f"a <{tag}> lacks its {'opening' if mark['end'] else 'closing'} tag.")
                start = mark.start() if mark["tag"] and not mark["end"] else None
                keep = mark.end() if start is None else start
                line, done = line + text.count("\n", done, keep), keep
        text = text[done:]
        if len(text) > limits.XML_RECORD:
            raise InputError(
                f"{name}, line {line}: a case is longer than the limit of {limits.XML_RECORD:,} characters."
            )
        if not block:
            if start is not None or not closed:
                account.reject(name, line, "the file ends early, so this case and any after it are missing.")
            else:
                reject_strays(0, len(text))
            return


def _parsed(
    pieces: Iterator[tuple[int, str]], root: tuple[str, str], name: str, account: Account
) -> Iterator[tuple[int, etree._Element]]:
    """Each piece is put back inside the root's tags, for their namespaces."""
    # huge_tree admits attachments of over 10 MB. Depth has our own limit.
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, huge_tree=True, remove_comments=True, remove_pis=True
    )
    too_deep = etree.XPath(f"boolean({'/*' * (limits.XML_DEPTH + 1)})")
    deep = f"the case is nested deeper than the limit of {limits.XML_DEPTH}."
    for line, piece in pieces:
        try:
            wrapped = etree.fromstring(NOT_XML.sub(" ", piece).join(root), parser)
        except etree.XMLSyntaxError as error:
            cause = f"the case is not well-formed XML ({re.sub(r', line .*', '', error.msg)})."
            account.reject(name, line, deep if "depth" in cause else cause)
        else:
            if too_deep(wrapped):
                account.reject(name, line, deep)
            else:
                yield line, wrapped[0]
