"""Each translation says all that the English does, in every form that its language needs."""

import re
from functools import cache

import pytest
from babel import Locale
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from mineduel.locales import FOLDER

TAGS = sorted(path.stem for path in FOLDER.glob("*.ftl"))
PLURALS = {"zero", "one", "two", "few", "many", "other"}
LARGEST_COUNT = 10_000

pytestmark = pytest.mark.parametrize("tag", TAGS)


class Parts(Visitor):
    """What a message is made of."""

    def __init__(self, message):
        self.variables, self.calls, self.selects, self.text = set(), set(), [], ""
        self.visit(message.value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        pytest.fail(f"{node.id.name} is quoted, but the page parses each message alone")

    visit_TermReference = visit_MessageReference  # noqa: N815

    def visit_TextElement(self, node):  # noqa: N802
        self.text += node.value

    def visit_FunctionReference(self, node):  # noqa: N802
        self.calls.add(str(node.to_json(without_spans)))
        self.generic_visit(node)

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = {getattr(variant.key, "name", None) for variant in node.variants}
        if keys != {None, "other"}:  # a figure set apart from the rest is no plural
            self.selects.append(keys - {None})
        self.generic_visit(node)


def without_spans(node):
    return {name: value for name, value in node.items() if name != "span"}


@cache
def entries(tag):
    return parse((FOLDER / f"{tag}.ftl").read_text("utf-8")).body


@cache
def messages(tag):
    return {each.id.name: Parts(each) for each in entries(tag) if isinstance(each, ast.Message)}


def pairs(tag):
    return [(name, ours, messages("en")[name]) for name, ours in messages(tag).items()]


def test_it_parses_and_has_each_message_once(tag):
    assert not [each.content for each in entries(tag) if isinstance(each, ast.Junk)]
    names = [each.id.name for each in entries(tag) if isinstance(each, ast.Message)]
    assert set(names) ^ set(messages("en")) == set()
    assert len(names) == len(set(names))


def test_its_arguments_and_their_formats_are_the_same(tag):
    assert not [name for name, ours, english in pairs(tag) if ours.variables != english.variables]
    assert not [name for name, ours, english in pairs(tag) if ours.calls != english.calls]


def test_each_count_has_every_plural_form(tag):
    rule = Locale.parse(tag, sep="-").plural_form
    needed = {rule(count) for count in range(LARGEST_COUNT)} | {"other"}
    counts = [(name, keys) for name, ours, _ in pairs(tag) for keys in ours.selects]
    assert not [name for name, keys in counts if keys & PLURALS and keys != needed]


def test_each_choice_by_name_has_every_case(tag):
    def cases(parts):
        return set().union(*parts.selects) - PLURALS

    assert not [name for name, ours, english in pairs(tag) if not cases(ours) >= cases(english)]


def test_it_keeps_the_marks_that_the_page_reads(tag):
    assert messages(tag)["language-direction"].text in ("ltr", "rtl")
    for name, ours, english in pairs(tag):
        if name.startswith(("help-", "keys-")):
            assert ours.text.count("*") == english.text.count("*"), name
        if name.startswith("reaction-"):
            assert ours.text[:2] == english.text[:2], name


def test_no_percentage_is_written_by_hand(tag):
    signed = [name for name, ours in messages(tag).items() if re.search("[%٪\uff05]", ours.text)]
    assert signed == ["help-hint"]  # it names the % button


def test_no_sentence_is_left_in_english(tag):
    same = [name for name, ours, english in pairs(tag) if ours.text == english.text]
    sentences = [
        name for name in same if len(re.findall("[a-z]{2,}", messages(tag)[name].text)) > 2
    ]
    assert bool(sentences) == (tag == "en"), sentences
