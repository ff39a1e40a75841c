"""The machinery of a request: bodies, fields, errors and operations."""
