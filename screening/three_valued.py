"""The answers of the filters and of level logic. In this order, "and" is the least of them and "or" the greatest."""

NO, UNKNOWN, YES = -1, 0, 1
