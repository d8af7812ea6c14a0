"""Making and managing moves."""
