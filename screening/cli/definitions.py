"""`aefi definitions`."""

from typing import Annotated

from typer import Argument

from screening.cli.options import option

EXAMPLES = ["definitions", "definitions anaphylaxis", "definitions my_definition.yaml"]


def command(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A built-in name or a path.", show_default=False)
    ] = None,
    meddra: Annotated[str | None, option(metavar="FOLDER", help="Your MedDRA MedAscii folder, for smq:NAME.")] = None,
) -> None:
    """List the built-in definitions, or check and show one."""
    from scipy.sparse import csr_array

    from screening.cli.definition_examples import check_examples
    from screening.definitions.choice import load_all
    from screening.export.catalogue import show_definition, show_definitions
    from screening.score.scores import score
    from screening.score.weights import REFERENCE, read_weights

    if name is None:
        show_definitions(load_all([]))
        return
    (definition,), query = load_all([name], meddra), None
    if definition.examples:
        check_examples(definition)
    if definition.built_in:
        nothing = csr_array((0, len(definition.scored)))
        query = score(definition, nothing, read_weights(REFERENCE).of(definition)).query_table()
    show_definition(definition, query)
