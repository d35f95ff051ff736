"""Which reports count as cases. `series`, `signals` and `follow-up` all choose here."""
