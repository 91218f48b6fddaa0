import io
import json

import tomli_w

from game.cli import main
from tests.rigs.staging_training import write_history
from tests.training.test_judging import hand

DEAL = ("d dh p1 7c2d", "d dh p2 ????", "d dh p3 AsAh")


def test_json_has_a_line_for_each_decision_with_known_cards(home, tmp_path, capsys):
    hands = [
        hand(*DEAL, "p3 f", "p1 f"),
        hand(*DEAL, "p2 f"),
        hand(*DEAL, "p3 cbr 50", "p1 f", "p2 f"),
    ]
    path = tmp_path / "hands.phhs"
    path.write_text(tomli_w.dumps({str(at): each for at, each in enumerate(hands, 1)}))
    assert main(["review", str(path), "--json"]) == 1
    printed = capsys.readouterr()
    lines = [json.loads(line) for line in printed.out.splitlines()]
    assert [(each["hand"], each["action"], each["mistake"]) for each in lines] == [
        (1, 4, True),
        (1, 5, False),
        (3, 4, False),
        (3, 5, False),
    ]
    assert lines[0]["cost_bb"] > 0
    assert lines[3] == {"hand": 3, "action": 5, "cost_bb": 0.0, "mistake": False}
    assert printed.err.startswith("earshot: Hand 2: ") and not (home / "training").exists()


def test_a_path_with_no_hands_is_refused_in_one_line(tmp_path, capsys):
    for front in ("--json", "--text"):
        assert main(["review", str(tmp_path / "missing"), front]) == 2
        assert capsys.readouterr().err.count("\n") == 1


def test_a_file_that_is_reviewed_gives_the_next_practice(tmp_path, capsys, monkeypatch):
    path = write_history(tmp_path / "mine.phhs", 2)
    said = []
    for command in (["review", str(path)], ["practice"]):
        monkeypatch.setattr("sys.stdin", io.StringIO(""))
        assert main([*command, "--text"]) == 0
        said.append(capsys.readouterr().out)
    assert said[0].startswith("Review. Reviewed mine.phhs: 2 new hands. Sound decisions: ")
    assert said[1].startswith("Question 1 of 10. ")
