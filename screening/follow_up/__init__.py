"""Letters that ask reporters what would settle a level or complete a report."""
