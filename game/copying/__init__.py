"""From the tracked points of a person to a move and a likeness. It is geometry, and needs no model."""
