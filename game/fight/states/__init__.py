"""What a fighter can be doing besides standing, one small object for each."""
