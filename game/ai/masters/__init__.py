"""Four masters, each a different kind of mind. They see the same late view as everyone else."""
