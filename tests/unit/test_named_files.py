"""A command that takes its input from a named file, and writes its output to another."""

import sys

from verdictpad.stress.process import run_command
from verdictpad.stress.trial import Trial


def test_it_runs_in_a_folder_of_its_own_and_is_judged_on_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "main.py").write_text("print(2 * int(open('paint.in').read()), file=open('paint.out', 'w')); print(0)")
    (tmp_path / "paint.out").write_text("the user's own")
    command = [sys.executable, "main.py"]
    run = run_command(command, Trial("yours", "21", 60, 100, named_files=True))
    assert (run.ending, run.output.strip(), run.has_read) == ("finished", "42", True)
    assert [note.arguments for note in run.notes] == [("paint.in",), ("paint.out",)]
    assert (tmp_path / "paint.out").read_text() == "the user's own"
    assert "FileNotFoundError" in run_command(command, Trial("yours", "21", 60, 100)).errors
