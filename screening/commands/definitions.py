"""`aefi definitions`."""

from scipy.sparse import csr_array

from screening.definitions.choice import load_all
from screening.export.catalogue import show_definition, show_definitions
from screening.score.scores import score
from screening.score.weights import REFERENCE, read_weights


def definitions(name: str | None, meddra: str | None) -> None:
    if name is None:
        show_definitions(load_all([]))
        return
    (definition,), query = load_all([name], meddra), None
    if definition.built_in:
        nothing = csr_array((0, len(definition.scored)))
        query = score(definition, nothing, read_weights(REFERENCE).of(definition)).query_table()
    show_definition(definition, query)
