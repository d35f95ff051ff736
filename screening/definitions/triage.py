"""The points of the triage rule, from casedefs/rules/triage.yaml."""

from functools import cache

from screening.definitions.datafile import CASEDEFS, read_yaml

RULE = CASEDEFS / "rules/triage.yaml"
ITEMS = (
    *(
        "named",
        "named with a hedge",
        "named again",
        "named, then ruled out",
        "related diagnosis",
        "level 1",
        "level 2",
        "level 3",
    ),
    *("each system", "treatment", "other treatment", "serious", "typical onset", "onset outside window"),
    *("level barred", "each mimic", "cosine", "worth reading"),
)


@cache
def triage_points() -> dict[str, float]:
    return {item: value.number() for item, value in read_yaml(RULE).entries(ITEMS, required=ITEMS).items()}
