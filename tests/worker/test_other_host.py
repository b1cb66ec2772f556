"""The generated rules and the runtime's core run under a host that is not Roll20."""

import json
import re

import quickjs

from authoring import TINY_QUEST
from rulepress import load_system
from rulepress.javascript.linker import link_runtime
from rulepress.javascript.rules import write_rules

# It keeps one character in memory, and answers at once.
HOST = """
const store = { attributes: new Map(), bag: [], cards: [] };
const put = (texts, values) =>
  Object.entries(values).forEach(([name, value]) => texts.set(name, String(value)));
const host = {
  characterId: () => "hero",
  isGone: () => false,
  read: (request, then) =>
    then({ attributes: new Map(store.attributes), lists: new Map([["bag", store.bag]]) }),
  write({ attributes, rows }, then) {
    put(store.attributes, attributes);
    rows.forEach(({ id, values }) => put(store.bag.find((row) => row.id === id).texts, values));
    then();
  },
  ask: (questions, then) => then(questions.map(() => "1")),
  roll: (handful, then) => then([5]),
  post: (card, then) => then(store.cards.push(card)),
};
buildGraph();
openCharacter(host, () => {});
store.bag.push({ id: "rope", texts: new Map([["weight", "2.5"], ["count", "3"]]) });
rowAdded(host, "bag", "rope");
press(host, RULES.actions.strike);
JSON.stringify([store.attributes.get("load"), store.attributes.get("hp"), store.cards[0].lines[0].value]);
"""


def test_tiny_quest_is_played_in_memory():
    program = write_rules(load_system(TINY_QUEST)) + HOST
    assert json.loads(quickjs.Context().eval(link_runtime(program) + program)) == ["7.5", "7", "6"]


def test_the_rules_say_nothing_of_roll20():
    rules = write_rules(load_system(TINY_QUEST.with_name("kitchen_sink")))
    assert not re.search(r"repeating_|[bB]utton|\[\[\d*d\d|rp_call|clock-in", rules)
