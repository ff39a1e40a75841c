"""What each throw leads to in the show, counted exactly: by rank, then corrected for suits."""
