"""Tables that staff type, as CSV or xlsx, read the way they were meant."""
