from importlib.metadata import version


def test_the_patches_were_checked_against_this_pygame_gui():
    """After an upgrade: try the builder's lists, drop any patch that is no longer needed, and renew this."""
    assert version("pygame_gui") == "0.6.14"
