"""One HTML file that holds its own data, style and script, and can reach no network."""

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'"


def sealed_page(template: Path, styles: Sequence[Path], scripts: Sequence[Path], data: Any, **values: Any) -> bytes:
    """The template is given `policy`, `style`, `script` and `data`, beside these values."""
    style, script = ("\n".join(path.read_text("utf-8") for path in paths) for paths in (styles, scripts))
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent), autoescape=True, undefined=jinja2.StrictUndefined
    )
    page = templates.get_template(template.name).render(
        policy=f"{NOTHING_ELSE}; style-src {digest(style)}; script-src {digest(script)}",
        style=style,
        script=script,
        # With no "<" left in it, nothing in the data can end its element.
        data=json.dumps(data, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c"),
        **values,
    )
    return page.encode("utf-8", "replace")


def digest(text: str) -> str:
    """By which a policy allows this very style or script."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
