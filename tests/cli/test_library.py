import textwrap


def test_library_moves_are_listed_checked_and_taught_by_name(kungfu):
    moves = kungfu("move", "library", "--json")["moves"]
    assert len(moves) >= 24
    assert {"name": "Back flip", "kind": "movement"}.items() <= moves[4].items()
    assert all(move["name"] in kungfu("move", "library") for move in moves[::12])
    assert kungfu("move", "check", "giant-swing", "--json")["thrown"]
    kungfu("new", "Pip")
    assert "Tornado kick, in slot 7" in kungfu("move", "add", "Pip", "TORNADO KICK")
    assert "Did you mean tornado kick?" in kungfu.fails("move", "add", "Pip", "tornado")


def test_a_code_is_printed_checked_and_taught(kungfu):
    (code,) = kungfu("move", "code", "mule kick").splitlines()
    quoted = textwrap.fill(code, 50, initial_indent="> ", subsequent_indent="> ")
    assert kungfu("move", "check", quoted, "--json") == kungfu("move", "check", "mule kick", "--json")
    kungfu("new", "Pip")
    assert "cut short" in kungfu.fails("move", "add", "Pip", code[:-5])
    assert len(kungfu.fails("move", "add", "Pip", "a" * 100_000)) < 200
    assert "Mule kick" in kungfu("move", "add", "Pip", kungfu("move", "code", code) * 3)
