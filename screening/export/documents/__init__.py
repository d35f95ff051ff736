"""One small model of a document, drawn as a Word file or as a page."""
