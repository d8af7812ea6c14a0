import json

import pytest

from game.cli import main


class Command:
    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *arguments):
        status = main([str(argument) for argument in arguments])
        printed = self._capsys.readouterr()
        assert status == 0, printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out

    def fails(self, *arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        printed = self._capsys.readouterr()
        assert status != 0
        assert printed.out == ""
        return printed.err


@pytest.fixture
def kungfu(capsys):
    return Command(capsys)
