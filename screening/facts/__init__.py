"""Facts from the narrative, where the form is silent."""
