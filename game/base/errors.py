"""The one error that is the player's business."""


class GameError(Exception):
    """Something the player can mend. The message names the cause and is shown as it is."""
