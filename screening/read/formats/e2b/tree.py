"""A case as a tree, whether it came as XML or as JSON. A value remembers which part of the report took it."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from screening.read.files.table import as_text

ICH = "2.16.840.1.113883.3.989.2.1"
# In R3 the other attributes only say what kind of thing an element is.
_DATA = frozenset({"value", "unit", "code", "displayName", "root", "extension", "inclusive", "language", "nullFlavor"})
_TOLD_BY_CODE = frozenset(
    {"observation", "observationEvent", "organizer", "causalityAssessment", "investigationCharacteristic"}
)
_PATHS_START_AT = ("investigationEvent", "primaryRole")  # which keeps them short enough to read


class Node:
    """An element, or an attribute (`@unit`). In R3, `x[n]` is the element x that ICH's code n tells apart."""

    __slots__ = ("children", "fed", "name", "path", "text")

    def __init__(self, name: str, path: str, text: str = "") -> None:
        self.name, self.path, self.text = name, path, text
        self.children: list[Node] = []
        self.fed = ""

    def add(self, name: str, text: str = "") -> "Node":
        child = Node(name, f"{self.path}/{name}" if self.path and name not in _PATHS_START_AT else name, text)
        self.children.append(child)
        return child

    def all(self, path: str) -> list["Node"]:
        found = [self]
        for step in path.split("/"):
            found = [child for node in found for child in node.children if child.name == step]
        return found

    def first(self, path: str) -> "Node":
        """An empty one, if there is none."""
        return next(iter(self.all(path)), None) or Node("", "")

    def peek(self, *paths: str) -> str:
        """The first value at these paths, without counting it as used."""
        return next((text for path in paths for node in self.all(path) if (text := node.words())), "")

    def take(self, part: str, *paths: str) -> str:
        """The first value at these paths, for this part of the report."""
        return next((text for path in paths for node in self.all(path) if (text := node.words(part))), "")

    def take_all(self, part: str, *paths: str) -> list[str]:
        return [text for path in paths for node in self.all(path) if (text := node.words(part))]

    def words(self, part: str = "") -> str:
        """With those of the elements inside, since some senders mark up their text."""
        self.fed = self.fed or part
        if not self.children:
            return self.text
        inside = (child.words(part) for child in self.children if not child.name.startswith("@"))
        return " ".join(filter(None, [self.text, *inside]))

    def values(self) -> Iterator["Node"]:
        """All that hold something."""
        nodes = [self]
        for node in nodes:
            nodes += node.children
        return (node for node in nodes if node.text)


def r2_tree(element: etree._Element, node: Node | None = None) -> Node:
    node = node or Node("", "")
    for child in element:
        inner = node.add(_name(child).lower(), (child.text or "").strip())
        if len(child):
            r2_tree(child, inner)
        _add_tail(node, child)
    return node


def r3_tree(element: etree._Element, node: Node | None = None) -> Node:
    node = node or Node("", "")
    for child in element:
        if (name := _name(child)) == "code" and node.name.endswith("]"):
            continue  # it is in the name
        inner = node.add(_told_apart(name, child), (child.text or "").strip())
        for attribute, value in child.items():
            if attribute in _DATA:
                inner.add(f"@{attribute!s}", str(value).strip())
        if len(child):
            r3_tree(child, inner)
        _add_tail(node, child)
    return node


def json_tree(record: Any, node: Node | None = None) -> Node:
    """Any value may be one item or a list."""
    node = node or Node("", "")
    for key, value in record.items():
        name = as_text(key).lower()
        for item in value if isinstance(value, list) else [value]:
            if not isinstance(item, dict):
                node.add(name, as_text(item).strip())
            elif name == "openfda":  # FDA's long lists of the codes of like products, which are no part of the case
                node.add(name, name if item else "")
            else:
                json_tree(item, node.add(name))
    return node


def _name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _add_tail(node: Node, child: etree._Element) -> None:
    if (tail := child.tail) and not tail.isspace():
        node.add("text()", tail.strip())


def _told_apart(name: str, element: etree._Element) -> str:
    """Codes are unique only within a code system, so ICH's is asked for."""
    if name == "outboundRelationship1":
        return f"{name}[{element.get('typeCode', '')}]"
    if name in _TOLD_BY_CODE:
        for code in element.iterchildren("{*}code"):
            number = code.get("code", "")
            if re.fullmatch(r"\d\d?", number) and code.get("codeSystem", f"{ICH}.").startswith(f"{ICH}."):
                return f"{name}[{number}]"
    return name
