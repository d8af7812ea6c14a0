"""The title, and choosing or making a fighter."""
