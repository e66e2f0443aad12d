import logging

import pytest

from game.storage.log import LOG_NAME, MAX_LOG_BYTES, start_log


@pytest.fixture
def log(monkeypatch):
    root = logging.getLogger()
    monkeypatch.setattr(root, "handlers", [])
    monkeypatch.setattr(root, "level", root.level)
    yield logging.getLogger("game")
    logging.captureWarnings(False)


def test_an_error_is_logged_once_with_its_traceback(log, tmp_path):
    start_log(tmp_path)
    start_log(tmp_path)
    try:
        raise ValueError("Zoë \udc80")
    except ValueError:
        log.exception("unexpected")
    text = (tmp_path / LOG_NAME).read_text("utf-8")
    assert text.count("Traceback") == 1
    assert "ValueError: Zoë" in text


def test_the_log_is_bounded_and_keeps_the_latest(log, tmp_path):
    start_log(tmp_path)
    for number in range(100):
        log.error("%s entry %d", "x" * MAX_LOG_BYTES, number)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * MAX_LOG_BYTES
    assert (tmp_path / LOG_NAME).read_text().endswith("entry 99\n")


def test_an_unwritable_log_is_silent(log, tmp_path, capsys):
    (tmp_path / "home").touch()
    start_log(tmp_path / "home")
    log.error("unheard")
    assert capsys.readouterr() == ("", "")
