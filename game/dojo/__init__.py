"""Where the rules, the minds and the fighters meet."""
