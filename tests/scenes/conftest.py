import pygame
import pytest


@pytest.fixture(autouse=True)
def closed_window():
    """SDL can crash when a scaled window is opened over another."""
    yield
    pygame.display.quit()
