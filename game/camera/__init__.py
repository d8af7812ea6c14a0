"""From cameras, films and photographs to tracked points. Only workers load the `camera` extra."""
