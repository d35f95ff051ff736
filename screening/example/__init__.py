"""Made-up reports with a planted signal, for the investigation in docs/investigation.md."""
