"""The details of a line list: what each definition wants to know of its cases, with the words that say so."""
