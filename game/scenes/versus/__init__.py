"""Setting up a match or a tournament on the couch."""
