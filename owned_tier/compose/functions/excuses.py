"""Accounting for a plan: which of the words that it did not read can do no harm."""

import re
from collections.abc import Iterator, Sequence

from owned_tier.compose.catalog.source import styled
from owned_tier.compose.catalog.types import ANY, BOOL, RECORD, STR, Type, fits, parse_type, type_of
from owned_tier.compose.functions.clauses import Clauses
from owned_tier.compose.functions.fields import Fields
from owned_tier.compose.functions.plan import Plan, name_stems
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.restating import Restating
from owned_tier.compose.functions.steps import General, Task
from owned_tier.compose.functions.vocabulary import Sense, Vocabulary
from owned_tier.english import Account, Match, Token, account_for, stem
from owned_tier.english.words import parts_of_speech

_REORDERS = re.compile(r"\b(?:sorted|sort|reversed|shuffle|set)\(|::-1")
_FIELD_READ = re.compile(r"""\w\[["'](\w+)["']\]""")


class Excuses:
    def __init__(
        self,
        request: Request,
        vocabulary: Vocabulary,
        fields: Fields,
        general: Sequence[Match[Sense]],
        tasks: Sequence[Match[Sense]],
    ) -> None:
        self._request, self._vocabulary, self._fields = request, vocabulary, fields
        self._reading = reading = request.reading
        self._stems = vocabulary.tasks.stems(reading.tokens)
        tables = vocabulary.tables
        self._typed_names = {
            stem(word) + "s" * kind.startswith("list["): parse_type(kind)
            for kind, words in tables["typed_names"].items()
            for word in words.split()
        }
        self._loaded = frozenset(map(stem, tables["loaded_words"].split()))
        self._linking = frozenset(tables["linking_words"].split())
        self._never_about = reading.cued("negation")
        self._own_words = {s for p in request.parameters or () for s in name_stems(p.name)}
        self._own_names = {p.name for p in request.parameters or ()} | {request.sample_name}
        self._task_words = {m.start for m in tasks if len(m.used) == 1}
        self._tasks = tasks
        joining = frozenset(map(stem, tables["joining_words"].split()))
        self._restating = Restating(reading, self._stems, self._loaded, joining, self._task_words)
        self._always = {*request.given, *fields.tokens, *reading.in_examples()}
        self._always |= {
            index
            for clause in reading.clauses
            for index in clause.indices
            if clause.is_story and reading.tokens[index].is_word
        }
        self._always |= {i for m in general if m.key.kind == "harmless" for i in m.used}

    def type_named(self, name: str) -> Type | None:
        """The type that a parameter's name suggests: `words` is a list of strings."""
        words = re.findall(r"[A-Z]?[a-z]+", name)
        if not words:
            return None
        last = words[-1].lower()
        plural = last.endswith("s") and stem(last) == stem(last[:-1])
        if plural and (kind := self._typed_names.get(stem(last) + "s")):
            return kind
        return None if plural else self._typed_names.get(stem(last))

    def reads_known_fields(self, task: Task) -> bool:
        """An entry that reads fields by name must read the asker's."""
        names = set(_FIELD_READ.findall(task.variant.entry.python))
        return names <= {field.name for field in self._fields.known.values()}

    def misread(self, plan: Plan) -> list[str]:
        """A task's long name that the plan took apart, or a function's name that is none."""
        tokens, entries = self._reading.tokens, {task.variant.entry for task in plan.tasks}
        own = [match.used for match in self._tasks if match.key.entry in entries]
        found = [
            self._reading.typed(match.start, match.end)
            for match in (self._tasks if len(entries) > 1 else ())
            if len(match.used) > 2
            and match.key.entry not in entries
            and match.end - match.start == len(match.used)
            and sum(used < match.used for used in own) > 1
        ]
        for index in self._request.given:
            before = {token.stem for token in tokens[max(0, index - 2) : index]}
            is_forbidden = tokens[index].text.endswith("()") and before & {"without", "no", "not"}
            after = {token.text for token in tokens[index + 1 : index + 3]}
            is_sample = "call" not in tokens[index].types and after & {"become", "becomes"}
            if is_forbidden or is_sample:
                found.append(tokens[index].text)
        return found

    def account(
        self, plan: Plan, clauses: Clauses, edge_tokens: set[int], *, uses_name: bool
    ) -> tuple[Account, float]:
        """The account, and the credit that the plan earns for words which suit it."""
        reading, request = self._reading, self._request
        used = clauses.used | edge_tokens
        refused: set[int] = set()
        for role, kind, match in clauses.types:
            (used if _has_type(plan, role, kind) else refused).update(match.used)
        for name, match in clauses.properties:
            (used if _has_property(plan, name) else refused).update(match.used)
        about = set[str]().union(
            *(self._vocabulary.details(t.variant.entry).about for t in plan.tasks)
        )
        suited = {
            index
            for index, token in enumerate(reading.tokens)
            if index not in used
            and index not in self._never_about
            and (self._stems[index] in about or self._suits(token, plan))
        }
        # A list as the input cannot be talked away, or a list of things would get one thing's code.
        firm = {
            i
            for r, k, m in clauses.types
            if r != "mentions" and k[0] in ("list", "dict")
            for i in m.used
        }
        firm -= suited if plan.whole and all(k[0] != "list" for _, k, _ in clauses.types) else set()
        details = [self._vocabulary.details(task.variant.entry) for task in plan.tasks]
        nouns = {
            index
            for index in set(self._nouns(clauses.used | edge_tokens)) - refused - suited
            if index in self._idle() or not any(self._stems[index] in d.knob_words for d in details)
        }
        # Steps can be joined in many ways, so a composition may lean on few unknown nouns.
        if not plan.whole and len(nouns - self._idle() - self._always) > 2:
            nouns &= self._idle()
        # In a title of a few words every word counts: "the same *type*", "a *POST* request".
        if self._is_terse():
            nouns = {i for i in nouns if i in self._idle() or self._is_things(reading.tokens[i])}
        excused = self._always | suited | nouns
        excused |= self._links(used) if plan.whole else set()
        # "Only" says no more than the clause that it opens.
        excused |= {
            i - 1 for i in clauses.used if i and reading.tokens[i - 1].text == "only" and plan.whole
        } - {i - 1 for i in clauses.task_tokens}
        named = set(range(request.name_start, len(reading.tokens)))
        in_prose = any(i < request.name_start for i in clauses.used - self._always)
        if not uses_name or (in_prose and self._task_in_prose(plan, clauses)):
            excused |= named - self._named_task(plan)
        firm |= refused - suited if self._is_terse() else set()
        firm = refused & firm | self._rival_tasks(plan, used, suited)
        excused -= firm
        account = account_for(reading, used, about, excused=excused, nouns=False)
        if len(request.examples) > 1 and (pinned := self._pinned(account)):
            account = account_for(reading, used, about, excused=excused | pinned, nouns=False)
            return account, -0.5 * len(pinned)
        if soft := frozenset() if firm & account.left else self._restated(account, plan, clauses):
            account = account_for(reading, used, about, excused=excused | soft, nouns=False)
        return account, -0.7 * len(soft) + 0.3 * len(suited) + 0.3 * len(used - clauses.used)

    def _links(self, used: set[int]) -> set[int]:
        """Words that only lead into a clause that was read: "*while* keeping the order"."""
        tokens = self._reading.tokens
        return {i - 1 for i in used if i and tokens[i - 1].text in self._linking}

    def _restated(self, account: Account, plan: Plan, clauses: Clauses) -> frozenset[int]:
        tokens, start = self._reading.tokens, self._request.name_start
        is_named = start < len(tokens) and clauses.task_tokens >= set(range(start, len(tokens)))
        is_plain = len(clauses.task_tokens) > len(plan.tasks)
        allowed = 3 * is_named + 2 * is_plain + bool(self._request.examples) if plan.whole else 0
        allowed *= not self._is_terse()
        details = [self._vocabulary.details(task.variant.entry) for task in plan.tasks]
        return self._restating.excused(account.left, clauses.task_tokens, details, allowed)

    def _is_terse(self) -> bool:
        """One clause that names no function and asks for none."""
        request = self._request
        asks = any(token.stem in ("function", "helper", "script") for token in self._reading.tokens)
        return not (asks or request.name or request.examples) and len(self._reading.clauses) < 3

    def _is_things(self, token: Token) -> bool:
        return token.text.endswith("s") and parts_of_speech(token.text).startswith("t")

    def _rival_tasks(self, plan: Plan, used: set[int], suited: set[int]) -> set[int]:
        """Words that name another entry are no mere nouns: "a *Roman numeral* string"."""
        entries = {task.variant.entry for task in plan.tasks}
        rivals: set[int] = set()
        for match in self._tasks:
            unread = match.used - used - suited - self._always - self._idle()
            if (
                match.key.entry not in entries
                and match.start < self._request.name_start
                and len(unread) > 1
            ):
                rivals |= unread
        return rivals

    def _named_task(self, plan: Plan) -> set[int]:
        """The words of the function's name, where they name a task that the plan leaves out."""
        entries = {task.variant.entry for task in plan.tasks}
        start = self._request.name_start
        named = [m for m in self._tasks if m.start >= start and len(m.used) > 1]
        if any(match.key.entry in entries for match in self._tasks if match.start >= start):
            return set()
        is_finish = all("round" in e.title for e in entries) and len(plan.stages) == len(entries)
        if is_finish or (named and plan.whole is None):
            return set(range(start, len(self._reading.tokens)))
        return set()

    def _task_in_prose(self, plan: Plan, clauses: Clauses) -> bool:
        return bool(clauses.task_tokens) and min(clauses.task_tokens) < self._request.name_start

    def _suits(self, token: Token, plan: Plan) -> bool:
        """Whether a name or a literal is the function's own, or one that its entry shows."""
        if token.text == "two" and len(plan.inputs) > 1:
            return plan.inputs[0].type == plan.inputs[1].type
        if token.is_word and "number" not in token.types:
            is_field = self._fields.named(token.text) in _fields_of(plan)
            return is_field or token.text in self._own_names or token.stem in self._own_words
        if "name" in token.types and token.value in self._own_names | {o.key for o in plan.inputs}:
            return True
        entries = [task.variant for task in plan.tasks]
        if plan.whole and plan.whole.variant.entry.form == "class":
            name = token.value.name if "call" in token.types else str(token.value)
            code = plan.whole.variant.code(
                "python" if plan.whole.variant.entry.python else "javascript"
            )
            wanted = (styled(name, "python"), styled(name, "javascript"), name)
            if any(
                re.search(rf"(?:def |class |^  (?:get )?){re.escape(n)}\b", code, re.M)
                for n in wanted
            ):
                return True
        if re.fullmatch(r"(?:string|number|boolean|T)\[\]|<T>", token.text):
            return True
        if "call" in token.types:
            return token.value.name in self._own_names and "=" not in token.text
        if "data" in token.types and token.value:
            return any(fits(type_of(token.value), own.type, {}) for own in plan.inputs)
        if not token.types & {"quoted", "code"}:
            return False
        if token in self.samples_for(plan):
            return True
        for variant in entries:
            turned = [e for name in variant.knobs for e in variant.entry.knobs[name].examples]
            shown = [v for e in turned or variant.entry.examples for v in (*e["in"], e.get("out"))]
            shapes = {_shape(value) for value in shown if isinstance(value, str)}
            if token.value in variant.entry.defaults.values() or token.value in shown:
                return True
            if re.search(r"[^\w\s]|\d", token.value) and _shape(token.value) in shapes:
                return True
        return False

    def samples_for(self, plan: Plan) -> list[Token]:
        """Quoted text after "like", where it can only be an input. The check runs it."""
        takes_text = [own.type for own in plan.inputs] == [STR] and "str" not in repr(plan.result)
        tokens, found = self._reading.tokens, list[Token]()
        for index, token in enumerate(tokens) if takes_text and plan.result != BOOL else ():
            before = [
                t
                for t in tokens[max(0, index - 3) : index]
                if t.text not in (",", "or", "and", "(")
            ]
            opens = before and (
                before[-1].text in ("like", "as", "e.g", "parse") or before[-1] in found
            )
            if "quoted" in token.types and opens:
                found.append(token)
        return found

    def _nouns(self, used: set[int]) -> Iterator[int]:
        """Nouns that only name the data, such as the *marks* whose average is wanted."""
        tokens, plain = self._reading.tokens, self._reading.cued("plain_noun")
        for index, token in enumerate(tokens):
            if not token.is_word or index in used or self._stems[index] in self._loaded:
                continue
            if (
                self._fields.named(token.text)
                or "number" in token.types
                or "ordinal" in token.types
            ):
                continue
            if self._reading.is_demand(index):
                continue
            parts = parts_of_speech(token.text)
            before = tokens[index - 1].text if index else ""
            determined = before in ("a", "an", "the", "of", "my", "our", "each", "their", "its")
            is_noun = parts[:1] in ("t", "n") or (determined and ("n" in parts or "t" in parts))
            means_more = index in self._task_words and index not in plain
            after = tokens[index + 1] if index + 1 < len(tokens) else token
            narrows = index + 1 in used and after.is_word and index + 1 not in self._idle()
            if (index in plain or (is_noun and not means_more)) and not (
                narrows and index not in plain
            ):
                yield index

    def _idle(self) -> frozenset[int]:
        reading = self._reading
        return reading.cued("filler") | reading.cued("plain_noun") | reading.cued("request")

    def _pinned(self, account: Account) -> set[int]:
        """Words that two or more examples may stand in for: not negations, cases or literals."""
        tokens, clause_of = self._reading.tokens, self._reading.clause_of
        for index in account.left:
            clause = clause_of[index]
            if (
                index in self._never_about
                or not tokens[index].is_word
                or "number" in tokens[index].types
            ):
                return set()
            if clause and clause.role in ("edge", "property", "variant"):
                return set()
        return set(account.left) if len(account.left) <= 2 * len(self._request.examples) else set()


def _shape(text: str) -> str:
    return re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"\d+", "9", text)))


def _fields_of(plan: Plan) -> list[object]:
    steps = [stage.step for stage in plan.stages if isinstance(stage.step, General)]
    keys = [key for step in steps for key in (*step.keys, *(c.key for c in step.conditions))]
    return [field for key in keys for field in key.fields]


def _has_type(plan: Plan, role: str, kind: Type) -> bool:
    inputs = [own.type for own in plan.inputs]
    flows = [stage.result for stage in plan.stages]
    if role == "gives":
        return fits(plan.result, kind, {}) or (kind[0] == "list" and plan.result[0] == "set")
    if role == "takes" and kind[0] == "list":
        return any(given != ANY and fits(kind, given, {}) for given in inputs)
    if role == "takes" and kind[0] == "dict":
        return any(fits(kind, given, {}) for given in inputs)
    parts = [part for whole in (*inputs, *flows) for part in _parts(whole)]
    return any(fits(kind, part, {}) for part in parts) or (RECORD in parts and len(kind) == 1)


def _parts(kind: Type) -> list[Type]:
    return [kind, *(_parts(kind[1]) if len(kind) > 1 else ())]


def _has_property(plan: Plan, name: str) -> bool:
    codes = [
        task.variant.code("python" if task.variant.entry.python else "javascript")
        for task in plan.tasks
    ]
    mutates = any(task.variant.entry.mutates for task in plan.tasks)
    general = {stage.step.name for stage in plan.stages if isinstance(stage.step, General)}
    code = "\n".join([*codes, *(task.variant.entry.javascript for task in plan.tasks)])
    checks = {
        "unchanged": not mutates,
        "in_place": mutates or plan.stages[0].given[0] == plan.result[0] == "list",
        "same_order": not _REORDERS.search("".join(codes)) and not general & {"sort", "top"},
        "no_regex": not re.search(r"\bre\.|RegExp|[(=,] ?/\S", code),
        "regex": bool(re.search(r"\bre\.", code)),
        "no_imports": not re.search(
            r"\b(?:re|math|Counter|defaultdict|datetime|statistics)\b", code
        ),
        "is_async": any(
            task.variant.entry.form == "async" or "Promise" in code for task in plan.tasks
        ),
        "is_class": any(task.variant.entry.form == "class" for task in plan.tasks),
        "is_generator": any(task.variant.entry.form == "generator" for task in plan.tasks),
        "prints": bool(re.search(r"\bprint\(|console\.log", code)),
        "first_tie": bool(general & {"most", "least"}),
        "inclusive": any(
            condition.operator in ("between", ">=", "<=")
            for stage in plan.stages
            if isinstance(stage.step, General)
            for condition in stage.step.conditions
        ),
    }
    return checks[name]
