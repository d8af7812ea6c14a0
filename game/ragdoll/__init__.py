"""The physics: poses go in, and bone positions and contacts come out. The only pymunk user."""
