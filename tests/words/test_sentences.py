import ast
from pathlib import Path

import scorekeeper.game
from scorekeeper.game.advice import Reason
from scorekeeper.game.outcomes import Note, Rule
from scorekeeper.rules.conflicts import Flaw
from scorekeeper.rules.options import OPTIONS, SCORING
from scorekeeper.rules.refusals import Refused
from scorekeeper.words import coach
from scorekeeper.words.rules import WORDS
from scorekeeper.words.sentences import SENTENCES
from scorekeeper.words.sheet import LEGEND, RULE_MARKS


def test_each_code_has_a_spelling_and_a_sentence_of_its_own():
    assert sorted(SENTENCES) == sorted([*Refused, *Rule, *Note, *Flaw])
    assert len(set(SENTENCES.values())) == len(SENTENCES)


def test_the_coach_has_a_sentence_for_each_code_and_shares_no_spelling():
    assert sorted(coach.REASONS) == sorted(Reason)
    codes = [*SENTENCES, *coach.REASONS]
    assert len(set(codes)) == len(codes)


def test_each_change_to_a_total_has_its_mark_on_the_sheet():
    assert {RULE_MARKS[rule] for rule in Rule} <= {"", *LEGEND}


def test_each_option_that_is_not_on_the_chart_is_in_a_house_rule():
    said = str(WORDS["rule"])
    assert [name for name, option in OPTIONS.items() if option.group != SCORING and name not in said] == []


def test_the_game_holds_no_sentence():
    found = []
    for path in Path(scorekeeper.game.__file__).parent.glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
        found += [text for text in texts if isinstance(text, str) and " " in text]
    assert sorted(found) == [" & ", "end of round"]
