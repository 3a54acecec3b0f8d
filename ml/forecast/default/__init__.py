"""`default`: a Gaussian process over each rider's rides, tuned on the whole squad.

For one duration, the log of a ride's best effort is

    log P = xᵀβ + rider's level + drift(day) + rider's way with such a course + noise.

β, what a course and a race do to anybody, is shared by the squad. The rest is the rider's own, so
a forecast is in effect a mean of their earlier rides, weighted by how recent each is and how like
the coming stage, and corrected for the difference in course.
"""
