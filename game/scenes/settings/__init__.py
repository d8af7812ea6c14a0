"""Settings, key bindings and voice."""
