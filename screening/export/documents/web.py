"""Draw a document as one HTML file, which holds its own style and pictures, runs nothing and can reach no network."""

import base64
from pathlib import Path
from typing import BinaryIO

import jinja2

from screening.export.documents.blocks import Document
from screening.export.documents.layout import clean, fitted, is_banner, needs_turning
from screening.export.page.sealed import NOTHING_ELSE, digest

HERE = Path(__file__).parent


def write_web(document: Document, stream: BinaryIO) -> None:
    style = (HERE / "document.css").read_text("utf-8") + _printed_footer(document.footer)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("document.html").render(
        document=document,
        blocks=[(type(block).__name__, block) for block in document.blocks],
        policy=f"{NOTHING_ELSE}; img-src data:; style-src {digest(style)}",
        style=style,
        fitted=fitted,
        is_banner=is_banner,
        needs_turning=needs_turning,
        base64=_base64,
    )
    stream.write(clean(page).encode())


def _printed_footer(text: str) -> str:
    """Only a style can write in a page's margin. Every character is escaped, so that none can end the style."""
    escaped = "".join(f"\\{ord(character):06x}" for character in clean(text))
    return f'@page {{ @bottom-left {{ content: "{escaped}"; }} }}\n'


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
