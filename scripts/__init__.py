"""Makes what the game ships ready-made. Run each from the project's folder as `python -m scripts.NAME`."""
