"""Building the tables of the expert, from our own rules and our own play alone."""
