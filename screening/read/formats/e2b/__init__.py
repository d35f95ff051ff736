"""ICH E2B(R2) and E2B(R3) messages, and openFDA's JSON. `rows.py` is the way out."""
