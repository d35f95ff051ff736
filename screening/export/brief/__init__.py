"""A case series for its readers: the brief, the workbook and the terminal."""
