"""Runs many versions of one snippet in few sandbox programs, and reports what each did."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from owned_tier.sandbox import Program, Sandbox
from owned_tier.syntax.edits import TextEdit, apply_edits
from owned_tier.syntax.trees import parse, span

MOST_STEPS = {"python": 30_000, "javascript": 300_000}
_BATCH = 120
_LOOP_TEST = re.compile(r"(\bwhile\s*\(|\bfor\s*\([^;\n]*;(?!\s*;))")
_TYPES = re.compile(
    r"[\w)?]: ?(?:string|number|boolean|any|unknown|[A-Z(\[{])|^(?:export|interface|type) |\bas \w"
    r"|\w<\w+[,>]|[\w)]![.;)]",
    re.MULTILINE,
)
_ONLY_TYPES = (
    *("type_annotation", "type_parameters", "type_arguments", "accessibility_modifier"),
    *("interface_declaration", "type_alias_declaration", "type_predicate_annotation"),
)
_WITH_TYPES = ("as_expression", "non_null_expression", "optional_parameter", "export_statement")

# Each defines `__run(code)`, which gives the fields of `Run` in order.
_PYTHON = """
import ast, io, itertools, sys
class Spent(BaseException): pass
class Asserts(ast.NodeTransformer):
    def visit_Assert(self, node):
        call = ast.parse("__check(lambda: 0)").body[0]
        call.value.args[0].body = node.test
        return call
left, most = 0, 0
def step(code, *_):
    global left
    if code.co_filename != "version.py": return sys.monitoring.DISABLE
    left -= 1
    if left < 0: raise Spent
events = sys.monitoring.events
sys.monitoring.free_tool_id(4)
sys.monitoring.use_tool_id(4, "steps")
for event in (events.JUMP, events.PY_START): sys.monitoring.register_callback(4, event, step)
sys.monitoring.set_events(4, events.JUMP | events.PY_START)
tests = compile(ast.fix_missing_locations(Asserts().visit(ast.parse(TESTS))), "tests.py", "exec")
calls = [compile(call, "call.py", "eval") for call in CALLS]
def told(error): return f"{type(error).__name__}: {error}"[:200]
def refill():
    global left, most
    most, left = max(most, STEPS - left), STEPS
def __run(code):
    global left, most
    left, most = STEPS, 0
    marks, seen, reached, covered, out, error = [], [], set(), [], io.StringIO(), ""
    def close():
        covered.append(sorted(reached)); reached.clear(); refill()
    def check(test):
        try: marks.append(bool(test()))
        except Exception: marks.append(False)
        close()
        if marks.count(False) > TOLERATED: raise AssertionError
    names = {"__name__": "__main__", "__check": check, "__at": reached.add}
    real, sys.stdout = sys.stdout, out
    try:
        exec(compile(code, "version.py", "exec"), names)
        exec(tests, names)
        for name in [name for name in names if name.startswith("test_") and not marks]:
            names[name]()
        printed = out.getvalue()
        for call in calls:
            sys.stdout = own = io.StringIO()
            try:
                value = eval(call, names)
                if hasattr(value, "__next__"): value = list(itertools.islice(value, 200))
                if len(repr(value)) > 4000: raise OverflowError
                seen.append([value, repr(value), "", own.getvalue()[:2000]])
            except Exception as failure:
                seen.append([None, "", told(failure), ""])
            close()
    except BaseException as failure:
        error, printed = told(failure), ""
    finally:
        sys.stdout = real
    refill()
    return [error, marks, seen, printed[:4000], covered, most]
"""
_JAVASCRIPT = """
const Async = (async () => {}).constructor;
const told = (error) => `${error?.name}: ${error?.message ?? error}`.slice(0, 200);
const shown = (whole) => String(JSON.stringify(whole, (_, v) =>
  v instanceof Map || v instanceof Set ? [...v]
  : v === undefined || v !== v || v === Infinity || v === -Infinity || typeof v === 'bigint'
    ? String(v) : v));
async function __run(code) {
  let left = STEPS, most = 0, out = '', printed = '', error = '';
  const marks = [], seen = [], covered = [], reached = new Set();
  const refill = () => { most = Math.max(most, STEPS - left); left = STEPS; };
  const step = () => { if (--left < 0) throw { name: 'Spent', message: '' }; };
  const close = () => { step(); covered.push([...reached]); reached.clear(); refill(); };
  const log = (...all) => {
    out += all.map((v) => (typeof v === 'object' ? shown(v) : String(v))).join(' ') + '\\n';
  };
  const check = (ok) => {
    marks.push(Boolean(ok));
    close();
    if (marks.filter((mark) => !mark).length > TOLERATED) throw new Error('assertion failed');
  };
  try {
    const body = `${code}\\n;${TESTS}\\n;return [${CALLS.map((call) => `() => (${call})`)}];`;
    const calls = await new Async('console', '__step', '__at', body)(
      { log, error: log, warn: log, assert: check }, step, (at) => reached.add(at));
    printed = out;
    for (const call of calls) {
      out = '';
      try {
        const value = await call();
        if (shown(value).length > 4000) throw new RangeError('too long');
        seen.push([value, shown(value), '', out.slice(0, 2000)]);
      } catch (failure) {
        seen.push([null, '', told(failure), '']);
      }
      close();
    }
  } catch (failure) {
    error = told(failure);
  }
  refill();
  return [error, marks, seen, printed.slice(0, 4000), covered, most];
}
"""


class Seen(NamedTuple):
    """What one call did."""

    value: Any
    text: str
    error: str
    printed: str


class Run(NamedTuple):
    error: str
    marks: Sequence[bool] = ()
    """Whether each assertion held."""
    seen: Sequence[Seen] = ()
    printed: str = ""
    covered: Sequence[Sequence[int]] = ()
    """The `__at` marks that each assertion, and then each call, reached."""
    steps: int = 0


@dataclass(frozen=True)
class Harness:
    lang: str
    calls: Sequence[str] = ()
    tests: str = ""
    steps: int = 0
    """Turns of loops that one call may take, or 0 for the most. So no clock decides."""
    tolerated: int = 1000
    """A version is dropped once it has failed more assertions than this."""

    def run(self, codes: Sequence[str], sandbox: Sandbox) -> list[Run]:
        batches = (codes[at : at + _BATCH] for at in range(0, len(codes), _BATCH))
        return [run for batch in batches for run in self._batch(batch, sandbox, 1500)]

    def _batch(self, codes: Sequence[str], sandbox: Sandbox, timeout_ms: int) -> list[Run]:
        result = sandbox.run(self.lang, self._program(codes, timeout_ms))
        if result.error and result.error.limit and len(codes) > 1:
            size = max(1, len(codes) // 12)
            shares = (codes[at : at + size] for at in range(0, len(codes), size))
            return [run for share in shares for run in self._batch(share, sandbox, 400)]
        if result.error:
            return [Run("Spent" if result.error.limit else str(result.error))] * len(codes)
        return [Run(str(o.error)) if o.error else _run(*o.value) for o in result.outcomes]

    def _program(self, codes: Sequence[str], timeout_ms: int) -> Program:
        is_python = self.lang == "python"
        given = {"TESTS": self.tests, "CALLS": self.calls}
        given_numbers = {"STEPS": self.steps or MOST_STEPS[self.lang], "TOLERATED": self.tolerated}
        setup = "".join(
            f"{'const ' * (not is_python)}{name} = {json.dumps(value, ensure_ascii=False)};\n"
            for name, value in (given | given_numbers).items()
        )
        codes = codes if is_python else [counted(_untyped(code)) for code in codes]
        probes = tuple(f"__run({json.dumps(code, ensure_ascii=False)})" for code in codes)
        return Program(
            setup + (_PYTHON if is_python else _JAVASCRIPT), probes, timeout_ms=timeout_ms
        )


def _run(
    error: str, marks: list[bool], seen: list[Any], printed: str, covered: list[Any], steps: int
) -> Run:
    return Run(error, marks, [Seen(*one) for one in seen], printed, covered, steps)


def counted(javascript: str) -> str:
    """Each turn of a loop calls `__step`."""
    return _LOOP_TEST.sub(r"\1__step(),", javascript)


def _untyped(code: str) -> str:
    """Node's own stripping of TypeScript takes longer than a version takes to run."""
    if not _TYPES.search(code):
        return code
    kinds = [{"kind": kind} for kind in (*_ONLY_TYPES, *_WITH_TYPES)]
    cuts = []
    for node in parse(code, "javascript").find_all(any=kinds):  # type: ignore[arg-type]
        start, end = span(node)
        children = node.children()
        if node.kind() in _ONLY_TYPES:
            cuts.append((start, end))
        elif node.kind() in ("as_expression", "non_null_expression"):
            cuts.append((span(children[0])[1], end))
        else:
            cuts += [
                span(child) for child in children if child.kind() in ("?", "export", "default")
            ]
    edits: list[TextEdit] = []
    for start, end in sorted(cuts, key=lambda cut: (cut[0], -cut[1])):
        if not edits or start >= edits[-1].end:
            edits.append(TextEdit(start, end, ""))
    return apply_edits(code, edits)
