from tests.scenes.conftest import closed_window  # noqa: F401
