import json

from owned_tier.interfaces.cli import main

BROKEN = b"\xef\xbb\xbfdef f(a)\r\n\treturn a\r\n"


def test_findings_are_printed_and_the_file_is_left_alone(tmp_path, capsys):
    (file := tmp_path / "a.py").write_bytes(BROKEN)
    assert main(["fix", str(file)]) == 1
    assert capsys.readouterr().out.startswith(f"{file}:1:9: ")
    assert file.read_bytes() == BROKEN


def test_write_keeps_every_other_byte(tmp_path):
    (file := tmp_path / "a.py").write_bytes(BROKEN)
    assert main(["fix", "--write", str(file)]) == 0
    assert file.read_bytes() == BROKEN.replace(b"(a)", b"(a):")


def test_only_certain_faults_are_written_and_nothing_is_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\ndef f(a, b=[]):\n    b.append(a)\n"
    (file := tmp_path / "a.py").write_text(code)
    assert main(["fix", "--write", str(file)]) == 0
    assert file.read_text() == code
    assert not (tmp_path / "ran").exists()


def test_folders_honour_gitignore(tmp_path, capsys):
    (tmp_path / ".gitignore").write_text("built/\n")
    for name in ("built", "src"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.py").write_bytes(BROKEN)
    assert main(["fix", "--json", str(tmp_path)]) == 1
    found = [json.loads(line)["file"] for line in capsys.readouterr().out.splitlines()]
    assert found == [str(tmp_path / "src" / "a.py")]


def test_a_missing_path_is_named(tmp_path, capsys):
    assert main(["fix", str(tmp_path / "gone.py")]) == 2
    assert "gone.py: no such file" in capsys.readouterr().err


def test_a_syntax_error_with_an_unsure_repair_is_reported_and_not_written(tmp_path, capsys):
    (file := tmp_path / "a.py").write_text('print "hi"\n')
    assert main(["fix", "--write", str(file)]) == 1
    assert "python.print-statement" in capsys.readouterr().out
    assert file.read_text() == 'print "hi"\n'


def test_a_named_folder_is_checked_though_its_repository_ignores_it(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".gitignore").write_text("built/\n")
    (tmp_path / "built").mkdir()
    (tmp_path / "built" / "a.py").write_bytes(BROKEN)
    assert main(["fix", str(tmp_path)]) == 0
    assert main(["fix", str(tmp_path / "built")]) == 1


def test_a_misspelt_local_is_found_in_a_file(tmp_path, capsys):
    (file := tmp_path / "a.py").write_text("def f(a):\n    result = a\n    return reslt\n")
    assert main(["fix", str(file)]) == 1
    assert "python.misspelt-name" in capsys.readouterr().out
