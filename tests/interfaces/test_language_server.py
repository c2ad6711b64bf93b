import pytest

NAN = 'const s = "😀"; if (s === NaN) {}\r\nconst a = 1;\r\na = 2;\r\n'
MEAN = "def mean(xs):\n    return sum(xs) / len(xs)\n"
ENDLESS = "function spin(n) {\n  while (true) {}\n}\nconsole.log(spin(1));\n"


def rules(diagnostics):
    return sorted(diagnostic["code"] for diagnostic in diagnostics)


def test_a_quick_fix_is_right_after_an_emoji_and_keeps_crlf(editor):
    found = {d["code"]: d for d in editor.open(NAN, "javascript")}
    assert found["javascript.equals-nan"]["range"] == editor.range_of("s === NaN")
    [fix] = editor.actions("s === NaN", only=["quickfix"]).values()
    assert editor.edited(fix["edit"]) == NAN.replace("s === NaN", "Number.isNaN(s)")


def test_fix_all_mends_every_certain_fault(editor):
    editor.open(NAN, "javascript")
    [fix] = editor.actions("", only=["source.fixAll"]).values()
    mended = NAN.replace("s === NaN", "Number.isNaN(s)").replace("const a", "let a")
    assert editor.edited(fix["edit"]) == mended


def test_scripts_and_styles_in_a_page_are_covered(editor):
    page = "<style>\n  a { colr: red; }\n</style>\n<script>\n  Math.max(1) === NaN;\n</script>\n"
    assert rules(editor.open(page, "html")) == ["css.property-name", "javascript.equals-nan"]
    assert "Math.max" in editor.hover("max(")


def test_half_typed_code_adds_no_fault_until_it_is_saved(editor):
    [before] = editor.open("x === NaN;\n", "javascript")
    editor.type("if (a\nx === NaN;\n")
    [kept] = editor.diagnostics()
    assert (kept["code"], kept["range"]) == (before["code"], editor.range_of("x === NaN"))
    editor.notify("textDocument/didSave", textDocument={"uri": editor.uri})
    [saved] = editor.diagnostics()
    assert saved["code"] != before["code"]


def test_the_line_being_typed_is_judged_only_after_a_pause(editor):
    editor.open("a {\n  \n}\n", "css")
    editor.type("a {\n  width: 10\n}\n")
    assert editor.diagnostics() == []
    assert rules(editor.diagnostics()) == ["css.missing-unit"]


@pytest.mark.parametrize(
    ("language", "text", "part", "shown"),
    [
        ("javascript", "rows.flatMap(f);", "flatMap", "Array"),
        ("javascript", r"const zip = /^\d{5}$/;", "{5}", "digit"),
        ("javascript", "el.querySelector('ul > li');", "> li", "child"),
        ("python", "f = lambda x: x", "lambda", "anonymous"),
        ("python", "import os\nos.path.join(a, b)", "join", "os.path.join"),
        ("python", r're.match(r"\d+", s)', r"\d", "digit"),
        ("css", "li:nth-child(2) { z-index: 1; }", "z-index", "z-index"),
        ("css", "nav > a:hover {\n}", "hover", "child"),
        ("html", "<dialog open></dialog>", "dialog", "<dialog>"),
        ("shellscript", "# 30 2 * * 1 backup", "30", "Monday"),
    ],
)
def test_hover_explains(editor, language, text, part, shown):
    editor.open(text, language)
    assert shown in editor.hover(part)


@pytest.mark.parametrize("text", ["def f(sum):\n    sum + 1", "# the sum + 1", "x = 'sum + 1'"])
def test_hover_is_silent_on_own_names_comments_and_strings(editor, text):
    editor.open(text, "python")
    assert editor.hover("sum +") is None


def test_a_refactoring_changes_only_the_selection(editor):
    text = 'var keep = 1;\r\nfunction f(n) {\r\n  var s = "😀 " + n + "!";\r\n  return s;\r\n}\r\n'
    editor.open(text, "javascript")
    actions = editor.actions('var s = "😀 " + n + "!";').values()
    results = [editor.edited(action["edit"]) for action in actions if "edit" in action]
    assert text.replace('"😀 " + n + "!"', "`😀 ${n}!`") in results


def test_a_change_that_would_break_code_outside_the_selection_is_not_made(editor):
    editor.open("var n = 1;\nn += 1;\n", "javascript")
    actions = editor.actions("var n = 1;").values()
    assert not any("const" in editor.edited(a["edit"]) for a in actions if "edit" in a)
    editor.open(MEAN + "mean([1])\n", "python")
    reply = editor.ask("rename mean to average", MEAN)
    assert "`mean` would be undefined" in reply["reason"] and not reply.get("edit")
    whole = editor.ask("rename mean to average")
    assert editor.edited(whole["edit"]) == editor.text.replace("mean", "average")


@pytest.mark.parametrize("stub", ["def is_even(n):\n    pass", "def is_even(n):"])
def test_implement_from_signature(editor, stub):
    editor.open(f"x = 1\n{stub}\n", "python")
    reply = editor.execute(editor.actions("is_even", empty=True)["Implement from signature"])
    assert editor.edited(reply["edit"]) == "x = 1\ndef is_even(n):\n    return n % 2 == 0\n"


def test_the_inverse_goes_below_and_an_explanation_is_shown(editor):
    editor.open("def to_f(c):\n    return c * 9 / 5 + 32\n", "python")
    actions = editor.actions("return", empty=True)
    assert not editor.execute(actions["Explain"]).get("edit")
    assert "Fahrenheit" in editor.told("window/showMessage")["message"]
    result, names = editor.edited(editor.execute(actions["Write the inverse"])["edit"]), {}
    exec(result, names)
    assert result.startswith(editor.text) and [*names.values()][-1](212) == 100


def test_a_comment_is_answered_below_itself(editor):
    editor.open("<script>\n  // ask: sum of the odd numbers\n</script>\n", "html")
    editor.execute(editor.actions("ask:", empty=True)["Answer this comment"])
    result = editor.edited(editor.told("workspace/applyEdit")["edit"])
    assert "odd numbers\n  function " in result and result.endswith("\n  }\n</script>\n")
    assert "Checked" in editor.told("window/showMessage")["message"]


def test_an_ask_edits_an_indented_selection_minimally(editor):
    method = "    def half(self, n):\n        return n / 2\n"
    editor.open(f"class A:\n{method}", "python")
    edit = editor.ask("rename n to size", method.strip(), apply=False)["edit"]
    assert [part["newText"] for part in edit["documentChanges"][0]["edits"]] == ["size", "size"]
    assert editor.edited(edit) == "class A:\n    def half(self, size):\n        return size / 2\n"
    assert not any(message.get("method") == "workspace/applyEdit" for message in editor.heard)


def test_a_new_function_goes_at_the_cursor_in_the_language_of_the_file(editor):
    editor.open("\n" + MEAN, "python")
    result = editor.edited(editor.ask("function to reverse a string")["edit"])
    assert "[::-1]" in result and result.endswith(MEAN)


def test_a_decline_shows_its_reason(editor):
    editor.open(MEAN, "python")
    reply = editor.ask("make it frobnicate the wombats", MEAN)
    assert reply["reason"] in editor.told("window/showMessage")["message"]


def test_an_action_for_an_older_version_is_refused(editor):
    editor.open("# ask: sum of the odd numbers\n", "python")
    action = editor.actions("ask:", empty=True)["Answer this comment"]
    editor.type("\n" + editor.text)
    assert "changed meanwhile" in editor.execute(action)["reason"]


def test_a_slow_ask_blocks_nothing_and_can_be_cancelled(editor):
    editor.open(ENDLESS, "javascript")
    slow = editor.start_ask("what does this print?", ENDLESS)
    assert "log" in editor.hover("log")
    editor.notify("$/cancelRequest", id=slow)
    assert editor.reply_to(slow)["error"]["code"] == -32800
    assert editor.ask("javascript function to reverse a string")["status"] == "answered"


def test_bad_arguments_are_refused(editor):
    sent = editor.send("workspace/executeCommand", command="owned-tier.ask", arguments=["words"])
    assert editor.reply_to(sent)["error"]["code"] == -32602
