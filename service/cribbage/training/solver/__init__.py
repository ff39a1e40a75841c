"""The two-handed play by rank, solved exactly. The starter and the throws are left out."""
