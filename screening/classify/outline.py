"""A level's rule as an outline, down to the criteria that explanations name."""

from typing import Any

from screening.definitions.logic import Node, Rule


def outline(node: Node) -> dict[str, Any]:
    """`words`, and the outlines of its `members`."""
    if not isinstance(node, Rule) or node.label:
        return {"words": node.label, "members": []}
    if len(node.members) == 1 and not node.negated:
        return outline(node.members[0])
    words = _joining(node)
    members: list[dict[str, Any]] = []
    for member in map(outline, node.members):
        is_same_list = member["words"] == words and words in ("all of", "any of")
        members += member["members"] if is_same_list else [member]
    return {"words": words, "members": members}


def _joining(rule: Rule) -> str:
    if rule.negated:
        return "no mention of" if rule.by_silence else "none of"
    if rule.needed == len(rule.members):
        words = "all of"
    else:
        words = "any of" if rule.needed == 1 else f"at least {rule.needed} of"
    return f"from separate findings, {words}" if rule.separate else words
