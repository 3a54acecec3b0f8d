"""Camp plans: what each would make of the month before a race, and what that has been worth."""
