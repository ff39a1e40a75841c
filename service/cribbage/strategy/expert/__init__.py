"""Level `expert`, for two players. docs/advice.md explains the method."""
