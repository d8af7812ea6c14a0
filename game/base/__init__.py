"""What any program needs: time, errors, files, names and background work."""
