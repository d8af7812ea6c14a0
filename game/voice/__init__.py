"""Sound goes in, and a coach's phrases come out. The only vosk user."""
