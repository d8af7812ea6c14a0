import soundfile

from game.base.paths import ASSETS
from scripts.sounds.effects import effects
from scripts.sounds.instruments import RATE
from scripts.sounds.score import layers

for folder, waves in (("sounds", effects()), ("music", layers())):
    (ASSETS / folder).mkdir(exist_ok=True)
    for name, wave in waves.items():
        soundfile.write(ASSETS / folder / f"{name.replace(' ', '_')}.ogg", wave, RATE, compression_level=0.5)
