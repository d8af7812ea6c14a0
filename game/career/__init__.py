"""A fighter's life: belts, fast training, hints and days at home."""
