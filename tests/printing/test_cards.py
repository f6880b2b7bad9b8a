import pytest

from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds import solver
from scorekeeper.printing.cards import Card, folds, pictured_tables
from scorekeeper.printing.pages import chart_card, strategy_card
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.odds import left_out_words, tip_heading
from scorekeeper.words.paper import PAPERS
from scorekeeper.words.rules import chart, house_rules
from tests.support.games import EVERYTHING_ON
from tests.support.pdfs import CROWDED_RULES, FAMILY_RULES, printed


@pytest.mark.parametrize(("preset", "paper"), [("boxed", "letter"), ("dix-mille", "a4")])
def test_the_chart_card_has_the_chart_on_both_sides_of_its_fold(preset, paper):
    rules = read_rules(preset)
    html = chart_card(Card(rules, paper, "Gran’s"))
    (page,) = printed(html)
    assert page.smallest_type >= 14
    assert {page.text.count(row.name) for row in chart(rules)} == {2}
    assert html.count('class="die"') == 2 * sum(len(row.example) for row in chart(rules))
    assert page.dashed_lines == 1


def test_the_chart_of_each_preset_folds():
    unfolded = [(name, paper) for name in PRESETS for paper in PAPERS if not folds(Card(PRESETS[name].rules, paper))]
    assert unfolded == []


@pytest.mark.parametrize("paper", PAPERS)
def test_a_familys_longer_chart_still_stands_up_with_the_rules_on_its_back(paper):
    rules = read_rules(FAMILY_RULES)
    (page,) = printed(chart_card(Card(rules, paper)))
    assert {page.text.count(words) for words in (*house_rules(rules), *(row.name for row in chart(rules)))} == {1}
    assert page.find("How we play").y > page.find("Fold here").y > page.find("Each 1").y
    assert page.dashed_lines == 1


def test_a_chart_too_long_to_fold_is_one_flat_page():
    rules = read_rules(EVERYTHING_ON)
    (page,) = printed(chart_card(Card(rules)))
    assert page.smallest_type >= 14
    assert [rule for rule in house_rules(rules) if rule not in page.text] == []
    assert page.dashed_lines == 0


def test_rows_too_wide_to_stand_side_by_side_are_one_list():
    rules = read_rules(CROWDED_RULES)
    assert pictured_tables(rules, "a4", large_print=True) == [[(row,) for row in chart(rules)]]


@pytest.mark.parametrize("spelled", ["boxed", "dix-mille, dice=7"])
def test_the_strategy_card_says_when_to_bank_what_to_keep_and_what_it_leaves_out(spelled):
    rules = read_rules(spelled)
    strategy = solver.strategy(rules)
    (page,) = printed(strategy_card(Card(rules), strategy))
    assert page.smallest_type >= 9
    assert f"3 dice {strategy.bank_at[3]:,} 27.8%" in page.text
    assert strategy.keep_tips
    assert [tip for tip in strategy.keep_tips if tip_heading(tip) not in page.text] == []
    assert left_out_words(rules) in page.text
    assert ("knock-backs" in page.text) == rules.knock_back


def test_the_strategy_card_is_one_page_with_everything_on_and_the_longest_title():
    rules = read_rules(EVERYTHING_ON)
    assert len(printed(strategy_card(Card(rules, title="W" * 60), solver.strategy(rules)))) == 1
