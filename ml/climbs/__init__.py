"""Each rider's physics and ceiling, and what they make of a coming stage."""
