import pytest


def test_an_order_is_kept_shown_exported_and_replaced(kungfu, tmp_path):
    kungfu("new", "Pip")
    order = {"kind": "when", "cue": "kicks", "move": "low block"}
    assert kungfu("tell", "pip", "When he kicks, low block", "--json")["order"] == order
    kungfu("export", "Pip", tmp_path / "pip.json")
    kungfu("import", tmp_path / "pip.json", "--as", "Moth")
    assert kungfu("show", "Moth", "--json")["orders"] == [order]
    assert "replaces: When they kick, low block." in kungfu("tell", "Pip", "jump when she kicks")
    kungfu("tell", "Pip", "forget that")
    assert kungfu("show", "Pip", "--json")["orders"] == []


def test_an_answer_that_cannot_come_in_time_is_taken_with_a_warning(kungfu):
    kungfu("new", "Pip")
    assert "too late" in kungfu("tell", "Pip", "when he punches, high block")


@pytest.mark.parametrize("sentence", ["bake a cake", "", "never", "never jab " * 999, "forget that"])
def test_a_sentence_that_it_cannot_follow_changes_nothing(kungfu, store, sentence):
    kungfu("new", "Pip")
    before = store.path_of("Pip").read_bytes()
    assert ("no such order" if sentence == "forget that" else "Try: ") in kungfu.fails(
        "tell", "Pip", sentence
    )
    assert store.path_of("Pip").read_bytes() == before
