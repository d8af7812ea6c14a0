from tests.cli.conftest import kungfu  # noqa: F401
