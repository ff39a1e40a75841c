"""Checking and scoring what someone wrote down, which may leave out seats, suits and gos."""
