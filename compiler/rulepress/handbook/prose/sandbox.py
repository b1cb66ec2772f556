"""Runs untrusted Jinja on plain data, within the work budget. It continues after most faults."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from types import CodeType
from typing import Any

from jinja2 import ChainableUndefined, Template, TemplateSyntaxError, Undefined, pass_context
from jinja2.runtime import Context, LoopContext, Macro
from markupsafe import Markup

from rulepress.handbook.content.budget import OverBudget
from rulepress.handbook.content.faults import GAP, ProseError, Stale, pick, unknown
from rulepress.handbook.content.values import (
    CellText,
    Namespace,
    ProseObject,
    TableEntries,
    TableEntry,
    clean,
    printed,
)
from rulepress.handbook.prose.filters import TESTS, arithmetic, filters
from rulepress.handbook.prose.fragments import Fragments
from rulepress.handbook.prose.instrumenting import (
    WORK_PER_NODE,
    InstrumentedEnvironment,
    Instrumenter,
    WatchingGenerator,
)
from rulepress.handbook.prose.pasted import refuse_braces, warn_of_markup
from rulepress.problems import ContentError, Source

LONGEST_CHAPTER = 300_000
MOST_TAG_PARTS = 100_000  # compiling is slow, so this is counted first
_TAG = re.compile(r"\{[{%].*?(?:[%}]\}|\Z)", re.DOTALL)
_TAG_PART = re.compile(r"\w+|\S")
_WORK_PER_CALL = 100
_LOOP_PARTS = ("index", "index0", "first", "last", "length", "revindex")
# What a filter or an operator raises when prose hands it the wrong kind of thing.
_MISUSES = (TypeError, ValueError, LookupError, ArithmeticError, AttributeError)


class _Faulty(ChainableUndefined):
    """Replaces a value whose fault is already reported, so that one mistake gives one message."""

    def __str__(self) -> str:
        return GAP

    def _is_never_ordered(self, _other: object) -> Any:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = _is_never_ordered


_FAULTY = _Faulty()


class Sandbox(InstrumentedEnvironment):
    code_generator_class = WatchingGenerator
    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])

    def __init__(self, fragments: Fragments, names: Mapping[str, object]) -> None:
        @pass_context  # also makes Jinja pass constants through this function
        def finalize(_context: Context, value: object) -> Markup:
            return Markup(str(self._guarded(lambda: self._markdown(value), value)))

        super().__init__(autoescape=True, optimized=False, finalize=finalize, undefined=_Unknown)
        self.fragments = fragments
        self.state = fragments.state
        self.names = dict(names)
        self.sources = []
        self._tag_parts = 0
        self.globals = {}
        self.tests = TESTS
        allowed = filters(self.state.budget)
        self.filter_names = tuple(allowed)
        self.filters = {name: self._guarded_filter(name, each) for name, each in allowed.items()}
        self.filters |= {" charge": self._charge, " concat": self._concat}

    def run(self, source: Source) -> str | None:
        """A chapter's Markdown, or None if a fault stopped it. Its macros stay for later chapters."""
        try:
            code = self._compile_chapter(source)
            if code is None:
                return None
            module = Template.from_code(self, code, {}).make_module(self.names)
            self.names |= {name: each for name, each in vars(module).items() if isinstance(each, Macro)}
            self.state.source = source
            return str(module)
        except TemplateSyntaxError as error:
            self.state.line = error.lineno
            message = str(error.message).rstrip(".")
            self.state.fault(ProseError(message[:1].lower() + message[1:]))
        except ProseError as error:
            self.state.fault(error)
        except (RecursionError, SyntaxError, MemoryError):
            self.state.fault(ProseError("this is nested too deeply, or calls itself without end"))
        except (OverBudget, ContentError):
            raise
        except Exception as error:  # Jinja passes on whatever Python raises for the author's expression
            self.state.fault(ProseError(f"this cannot be worked out: {str(error)[:200]}"))
        return None

    def _compile_chapter(self, source: Source) -> CodeType | None:
        """Makes this the current chapter, and compiles it. None if it uses what prose may not."""
        self.sources.append(source)
        self.state.source, self.state.line = source, 1
        if len(source.text) > LONGEST_CHAPTER:
            raise ProseError(f"a chapter may hold {LONGEST_CHAPTER:,} characters", "split it in two")
        self._tag_parts += sum(len(_TAG_PART.findall(tag)) for tag in _TAG.findall(source.text))
        if self._tag_parts > MOST_TAG_PARTS:
            raise ProseError(
                f"a book's tags may hold {MOST_TAG_PARTS:,} words and signs", "use loops or macros"
            )
        if refuse_braces(source, self.names, self.state.report):
            return None
        warn_of_markup(source, self.state.report)
        instrumenter = Instrumenter(self)
        tree = self.parse(self.state.upkeep.with_gaps(source, clean(source.text)))
        instrumenter.visit(tree)
        return self.compile(tree) if instrumenter.runnable else None

    def _markdown(self, value: object) -> str:
        """A macro's output is the author's own Markdown; anything else is text."""
        if isinstance(value, CellText):
            return self.fragments.hold_runs(*value.runs) if value else ""
        return value if isinstance(value, Markup) else self.fragments.protect(printed(value))

    def _concat(self, parts: list[object]) -> object:
        if any(isinstance(part, Markup) for part in parts):
            return self._guarded(lambda: Markup("".join(map(self._markdown, parts))), *parts)
        return self._guarded(lambda: "".join(map(printed, parts)), *parts)

    def _charge(self, work: int, source_index: int, line: int) -> bool:
        """Records the place and spends the work. It is true, so that it can go before a loop's test."""
        self.state.source, self.state.line = self.sources[source_index], line
        self.state.budget.spend(work)
        return True

    def watch(self, value: object, source_index: int, line: int) -> object:
        """Compiled prose calls this with each value. It reports an unknown name, and counts the work."""
        self._charge(WORK_PER_NODE, source_index, line)
        if isinstance(value, _Unknown):
            self.state.fault(value.error(self.names), leaves_gap=True)
            return _FAULTY
        self._charge_size(value)
        return value

    def _charge_size(self, value: object) -> None:
        """Spends the value's size at each use, so that no value can grow past the budget."""
        if isinstance(value, str | TableEntries):
            self.state.budget.spend(len(value))
        elif isinstance(value, list | tuple | dict):
            self.state.budget.spend(WORK_PER_NODE + len(value) * 5)
            for item in value.items() if isinstance(value, dict) else value:
                self._charge_size(item)

    def _guarded(self, work: Callable[[], object], *inputs: object) -> Any:
        """The result of `work`, or `_FAULTY` once its fault is reported."""
        if any(each is _FAULTY for each in inputs):
            return _FAULTY
        where = self.state.source, self.state.line
        try:
            return work()
        except ProseError as error:
            fault = error
        except _MISUSES as error:
            fault = ProseError(f"this cannot be worked out: {str(error)[:200]}")
        self.state.source, self.state.line = where
        if not _holds_faulty(inputs):
            self.state.fault(fault, leaves_gap=True)
        return _FAULTY

    def _guarded_filter(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def settled(*args: Any, **options: Any) -> object:
            result = function(*args, **options)
            return list(result) if isinstance(result, Iterator) else result

        def guarded(*args: Any, **options: Any) -> object:
            self.state.budget.spend(WORK_PER_NODE)
            result = self._guarded(lambda: settled(*args, **options), *args)
            if isinstance(result, _Unknown):
                self.state.fault(ProseError(f"`{name}` found nothing", word=name), leaves_gap=True)
                return _FAULTY
            self._charge_size(result)
            return result

        vars(guarded).update(getattr(function, "__dict__", {}))  # says whether it takes Jinja's context
        return guarded

    def call(self, context: Context, callee: Any, /, *args: Any, **options: Any) -> Any:
        self.state.budget.spend(_WORK_PER_CALL)
        if isinstance(callee, Macro | LoopContext):
            return self._call_macro(context, callee, args, options)
        options = {name: each for name, each in options.items() if name not in ("_loop_vars", "_block_vars")}
        result = self._guarded(lambda: _call(callee, args, options), callee, *args, *options.values())
        if "caller" not in options:
            return result
        return Markup() if result is _FAULTY else Markup(f"\n\n{result}\n\n")

    def _call_macro(self, context: Context, macro: Any, args: tuple[Any, ...], options: Any) -> Any:
        """A macro that prints an entry's stat block is called for that entry's unplaced fellows too."""

        def call(*given: object) -> Any:
            return self._guarded(lambda: context.call(macro, *given, *args[1:], **options)) or Markup()

        if not args or not isinstance(entry := args[0], TableEntry) or "caller" in options:
            return call(*args[:1])
        fellows = self.state.fellows
        waiting, blocks_before = fellows.claim(entry), fellows.blocks_of(entry)
        printed_for = call(entry)
        if fellows.blocks_of(entry) == blocks_before:
            fellows.release(entry, waiting)
            return printed_for
        return Markup("\n\n").join([printed_for, *map(call, waiting)])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return self._guarded(lambda: arithmetic(operator, left, right), left, right)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self._guarded(lambda: self._look_up(obj, argument), obj, argument)

    def _look_up(self, owner: object, key: object) -> object:
        if isinstance(owner, TableEntry) and (owner.id, str(key)) in owner.table.emptied:
            raise Stale(f"the `{key}` of `{owner.target}` is removed", word=str(key))
        if (
            isinstance(owner, Namespace)
            and owner.noun in ("constant", "setting")
            and key in self.state.upkeep.idle
        ):
            raise Stale(f"no rule reads `{key}` any more", word=str(key))
        return _look_up(owner, key)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)


class _Unknown(Undefined):
    def error(self, known: Mapping[str, object]) -> ProseError:
        name = self._undefined_name or ""
        if self._undefined_hint:
            return ProseError(self._undefined_hint, word=name)
        error = unknown("name", name, known)
        error.hint = error.hint or f'a name from the rules goes in a formula: value("{name}")'
        return error


def _holds_faulty(value: object) -> bool:
    if isinstance(value, list | tuple | dict):
        return any(map(_holds_faulty, value.values() if isinstance(value, dict) else value))
    return value is _FAULTY


def _call(callee: Any, args: tuple[Any, ...], options: dict[str, Any]) -> object:
    if not inspect.ismethod(callee):
        raise ProseError("this is not something to call")
    try:
        return callee(*args, **options)
    except TypeError:
        signature = inspect.signature(callee)
        try:
            signature.bind(*args, **options)
        except TypeError as error:
            takes = [name for name in signature.parameters if name != "caller"]
            if "caller" in str(error):
                verb = "cannot" if "caller" in options else "must"
                raise ProseError(f"`{callee.__name__}` {verb} be used with {{% call %}}") from None
            if stray := next((name for name in options if f"argument '{name}'" in str(error)), None):
                raise unknown(f"option of {callee.__name__}", stray, takes) from None
            hint = f"it takes {', '.join(takes)}"
            raise ProseError(f"wrong arguments for `{callee.__name__}`", hint, callee.__name__) from None
        raise


def _look_up(owner: object, key: object) -> object:
    if isinstance(owner, ProseObject):
        return owner.get(key.id if isinstance(key, TableEntry) else str(key))
    if isinstance(owner, dict):
        return owner[key] if key in owner else pick("key", key, {str(each): each for each in owner})
    if isinstance(owner, LoopContext):
        return pick("part of a loop", key, {name: getattr(owner, name) for name in _LOOP_PARTS})
    if isinstance(owner, list | tuple | str) and isinstance(key, int | Fraction):
        return owner[int(key)]
    raise ProseError(f"this has no `{str(key)[:80]}`", "prose has filters, but no methods", str(key))
