"""The public functions. HTTP, the command line and Python users all come in by these.

They take cards in every form that the service does, and raise InvalidInput.
"""
