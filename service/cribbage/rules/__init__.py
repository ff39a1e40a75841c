"""The game of cribbage: immutable values, the standard library, and no I/O."""
