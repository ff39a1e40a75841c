"""Offline work: the arena and the table builders. A server never imports it."""
