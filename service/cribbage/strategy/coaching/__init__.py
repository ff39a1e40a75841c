"""Reasons, as a coach would give them. Each sentence is true of the figures in the same answer."""
