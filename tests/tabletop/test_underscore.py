"""The workers' `_` (W4). Each result is worked out from Underscore 1.8's description of the function."""

import json

import pytest

PARTY = 'const party = [{name: "Cy", hp: 3}, {name: "Al", hp: 9}, {name: "Bo", hp: 3}];'

CASES = {
    "collections": {
        "_.map({a: 1, b: 2}, (value, key) => key + value)": ["a1", "b2"],
        "_.map([1, 2], function (n) { return n * this.by }, {by: 3})": [3, 6],
        "[_.map(null), _.size(undefined), _.toArray('ab')]": [[], 0, ["a", "b"]],
        "_.each([1], _.noop)": [1],
        "[_.reduce([5, 1], (a, b) => a - b), _.reduceRight(['a', 'b'], (a, b) => a + b, '>')]": [4, ">ba"],
        "[_.find(party, {hp: 9}).name, _.findWhere(party, {hp: 3}).name]": ["Al", "Cy"],
        "_.pluck(_.where(party, {hp: 3}), 'name')": ["Cy", "Bo"],
        "[_.reject([0, 1, 2]), _.partition([1, 2, 3], n => n % 2)]": [[0], [[1, 3], [2]]],
        "[_.every(party, 'hp'), _.some(party, {hp: 4}), _.contains({a: 2}, 2)]": [True, False, True],
        "[_.max(party, 'hp').name, _.min(party, 'hp').name, String(_.max([]))]": ["Al", "Cy", "-Infinity"],
        "_.map(_.sortBy([{name: 'No'}, ...party], 'hp'), 'name')": ["Cy", "Bo", "Al", "No"],
        "[_.countBy(party, 'hp'), _.indexBy(party, 'hp')[3].name]": [{"3": 2, "9": 1}, "Bo"],
        "_.groupBy(['ox', 'elk', 'ai'], 'length')": {"2": ["ox", "ai"], "3": ["elk"]},
        "_.invoke(['a-b'], 'split', '-')": [["a", "b"]],
        "[_.shuffle([3, 1, 2]).sort(), _.sample([7]), _.sample([1, 2, 3], 2).length]": [[1, 2, 3], 7, 2],
    },
    "arrays": {
        "[_.first([1, 2, 3], 2), _.last([1, 2, 3]), _.initial([1, 2]), _.rest([1, 2])]": [
            [1, 2],
            3,
            [1],
            [2],
        ],
        "_.map([[1, 2], [3, 4]], _.first)": [1, 3],
        "[_.flatten([1, [2, [3]]]), _.flatten([1, [2, [3]]], true)]": [[1, 2, 3], [1, 2, [3]]],
        "[_.compact([0, 1, '']), _.without([1, 2, 1], 1), _.difference([1, 2, 3], [1], [3])]": [
            [1],
            [2],
            [2],
        ],
        "[_.union([2, 1], [1, 3]), _.intersection([1, 2, 2], [2, 3])]": [[2, 1, 3], [2]],
        "_.pluck(_.uniq(party, 'hp'), 'name')": ["Cy", "Al"],
        "[_.zip([1, 2], ['a', 'b']), _.object(['a'], [1])]": [[[1, "a"], [2, "b"]], {"a": 1}],
        "[_.findIndex(party, {hp: 3}), _.findLastIndex(party, {hp: 3}), _.findIndex([], _.noop)]": [0, 2, -1],
        "[_.indexOf([4, 5, 4], 4, 1), _.lastIndexOf([4, 5, 4], 4), _.sortedIndex([2, 6], 5)]": [2, 2, 1],
        "[_.range(3), _.range(1, 8, 3), _.range(2, 0, -1), _.range(2, 0)]": [
            [0, 1, 2],
            [1, 4, 7],
            [2, 1],
            [],
        ],
    },
    "objects": {
        "_.mapObject({a: 1, b: 2}, (value, key) => key + value)": {"a": "a1", "b": "b2"},
        "[_.keys('ab'), _.pairs({a: 1}), _.invert({a: 'b'})]": [[], [["a", 1]], {"b": "a"}],
        "[_.extend({a: 1}, {a: 2}), _.defaults({a: 0}, {a: 1, b: 2})]": [{"a": 2}, {"a": 0, "b": 2}],
        "[_.allKeys(_.create({a: 1})), _.assign({}, _.create({a: 1}))]": [["a"], {}],
        "[_.pick(party[0], ['hp'], 'x'), _.omit(party[0], _.isNumber)]": [{"hp": 3}, {"name": "Cy"}],
        "[_.clone(party) === party, _.clone(party)[0] === party[0]]": [False, True],
        "[_.findKey({a: 0, b: 1}), _.has({}, 'toString'), _.isMatch(party[1], {hp: 9})]": ["b", False, True],
        "[_.isEqual({a: [NaN]}, {a: [NaN]}), _.isEqual([1], ['1']), _.isEqual({}, [])]": [True, False, False],
        "_.map([{}, '', 5, [0]], _.isEmpty)": [True, True, True, False],
        "[_.isNaN(undefined), _.isNaN(NaN), _.isFinite('2'), _.isFinite('')]": [False, True, True, False],
    },
    "functions": {
        "_.map([1, 2, 3], _.after(2, n => n))": [None, 2, 3],
        "[_.map([1, 2, 3], _.before(3, n => n)), _.map([1, 2], _.once(n => n))]": [[1, 2, 2], [1, 1]],
        "_.map([5, 5, 6], _.memoize((n, index) => index))": [0, 0, 2],
        "_.partial((a, b) => a - b, _, 1)(10)": 9,
        "_.bind(function (n) { return this.hp + n }, party[1], 1)()": 10,
        "[_.compose(n => n + 1, n => n * 2)(5), _.negate(_.identity)(0)]": [11, True],
        "_.wrap(n => n + 1, (inner, n) => inner(n) * 2)(3)": 8,
        "[_.map([1, 2], _.throttle(n => n, 50)), _.map([1, 2], _.debounce(n => n, 50, true))]": [
            [1, 1],
            [1, 1],
        ],
    },
    "the rest": {
        "_.chain(party).pluck('hp').uniq().push(1).sort().value()": [1, 3, 9],
        "_([1, 2]).map(n => n * 2)": [2, 4],
        "(_.mixin({twice: n => n * 2}), _.chain(4).twice().value())": 8,
        "[_.times(2, _.identity), _.random(4, 4), _.result({a: () => 1}, 'a')]": [[0, 1], 4, 1],
        "[_.escape('<a & b>'), _.unescape('&amp;lt;')]": ["&lt;a &amp; b&gt;", "&lt;"],
        "_.template('<% for (n of all) { %><%= n %>,<% } %><%- end %>')({all: [1, 2], end: '<'})": "1,2,&lt;",
        "_.template('{{ a }}!', {interpolate: /{{(.+?)}}/g})({a: 5})": "5!",
    },
}


@pytest.mark.parametrize("group", CASES)
def test_results(play, group):
    results = ", ".join(CASES[group])
    table = play(worker=f'{PARTY} on("sheet:opened", () => setAttrs({{out: JSON.stringify([{results}])}}));')
    assert table.problems() == []
    assert dict(zip(CASES[group], json.loads(table.stored()["out"]), strict=True)) == CASES[group]


def test_w39_a_debounced_function_runs_once_and_has_no_character(play):
    table = play(worker='on("sheet:opened", () => _.times(3, _.debounce(() => setAttrs({a: 1}), 5)));')
    table.page.wait_for_selector("#problems li", state="attached")
    assert [problem.kind for problem in table.problems()] == ["no-character"]


def test_an_error_names_the_sheets_line_rather_than_one_of_ours(play):
    table = play(worker="\n\n_.each([1], undefined);")
    assert "worker-block-1:3" in table.problems()[0].message
