"""From cases to a line list, Table 1 and rates."""
