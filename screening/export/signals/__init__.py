"""A search for signals, for its readers: the page, the workbook and the terminal."""
