"""VAERS's ids. Its tables are described in casedefs/formats/vaers.yaml."""

import pyarrow as pa
import pyarrow.compute as pc

REGISTRY = "VAERS"


def keys(ids: pa.Array) -> pa.Array:
    """Some files pad their ids with zeros."""
    return pc.utf8_ltrim(ids, "0")
