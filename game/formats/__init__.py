"""What players' files hold: one module for each version, which never changes once it is released."""
