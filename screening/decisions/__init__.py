"""What reviewers decided: the store, and what its history comes to."""
