"""Where a range of ages or of days ends."""


def first_beyond(last: float) -> float:
    """A whole year or day lasts until the next, so 17.5 is "17". A fraction is meant exactly."""
    return last + (1 if last % 1 == 0 else 1e-9)
