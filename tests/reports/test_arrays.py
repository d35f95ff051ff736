import numpy as np

from screening.reports.arrays import combinations


def test_rows_that_differ_only_in_the_first_of_many_columns_are_told_apart():
    columns = [np.array([7, 0, 7], np.uint8), *[np.full(3, 255, np.uint8)] * 20]
    example, number = combinations(columns)
    assert number.tolist() == [0, 1, 0]
    assert number[example].tolist() == [0, 1]
