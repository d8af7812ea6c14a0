"""The marionette's anatomy, and the geometry of a pose."""
