"""The solver, and the builders of the expert's tables. They are not installed with the package."""
