"""Save a batch that is too large for memory, a part at a time."""
