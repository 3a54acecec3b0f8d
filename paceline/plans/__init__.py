"""Camp plans: what a coach writes in plans/, turned into rides that the warehouse can measure."""
