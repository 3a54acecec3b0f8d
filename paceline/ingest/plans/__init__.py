"""What a coach writes in plans/."""
