"""A pupil's mind, in words and pictures for its coach."""
