"""Whether an event is reported too often after one vaccine, and since when."""
