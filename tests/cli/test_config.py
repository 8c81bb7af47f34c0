from pathlib import Path

import pytest
from typer.testing import CliRunner

import lmvlm
from lmvlm.cli import app
from tests.loopback import TRUE


def check(*flags):
    return CliRunner().invoke(app, ["check", "--claim", TRUE, *flags], catch_exceptions=False)


def test_a_file_gives_the_flags_and_a_flag_outranks_it(server):
    Path("my.toml").write_text(
        f'model = "fake"\nbase-url = "{server.url}"\ntrials = 5\nseed = 7\nall-trials = true\n'
        'price = "1,2"\nout = "run"\nfail-on-incorrect = false'
    )
    assert check("--trials", "1", "--config", "my.toml").exit_code == 0
    summary = lmvlm.open_run("run").summary
    assert (summary.settings.trials, summary.settings.seed, summary.settings.all_trials) == (
        1,
        7,
        True,
    )
    assert summary.usage.cost


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("trails = 1", "unknown key 'trails'"),
        ("[check]\ntrials = 1", "unknown key 'check'"),
        ("trials = [1, 2]", "'trials' takes one value"),
        ("trials = 0", "--trials 0"),
        ("trials: 1", "not valid TOML"),
        (None, "cannot read my.toml"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause(text, message):
    if text:
        Path("my.toml").write_text(text)
    with pytest.raises(lmvlm.InputError, match=message):
        check("--config", "my.toml")


def test_a_value_of_the_wrong_type_is_refused():
    Path("my.toml").write_text("trials = 1.5")
    done = check("--config", "my.toml")
    assert (done.exit_code, "--trials" in done.output) == (2, True)
