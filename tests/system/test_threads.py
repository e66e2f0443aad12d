import threading
import time

import pytest

from game.system import threads
from game.system.threads import Worker, in_background
from tools.couch import Couch


def running(name):
    return [thread for thread in threading.enumerate() if thread.name == name]


def test_a_worker_does_its_jobs_in_order_and_outlives_one_that_fails():
    worker, done = Worker("test"), []
    jobs = [worker.submit(done.append, 1), worker.submit(int, "x"), worker.submit(done.append, 2)]
    jobs[-1].result(5)
    assert done == [1, 2]
    with pytest.raises(ValueError, match="invalid literal"):
        jobs[1].result()


def test_closing_the_app_finishes_the_job_in_hand_and_drops_the_rest(tmp_path):
    couch, worker, begun = Couch(tmp_path), Worker("test"), threading.Event()

    def until_the_next_is_dropped():
        begun.set()
        deadline = time.monotonic() + 5
        while len(jobs) < 2 or not (jobs[1].done() or time.monotonic() > deadline):
            time.sleep(0.01)
        return "finished"

    jobs = []
    jobs += [worker.submit(until_the_next_is_dropped), worker.submit(print)]
    begun.wait(5)
    couch.close()
    assert jobs[0].result(0) == "finished"
    assert jobs[1].cancelled()
    assert not running("test")
    assert worker.submit(abs, -1).result(5) == 1  # for the next app in this process


def test_work_that_never_ends_does_not_hold_up_the_end(monkeypatch):
    never = threading.Event()
    threads.stop_all()
    monkeypatch.setattr(threads, "CLOSING_SECONDS", 30)
    reading = in_background(never.wait)
    began = time.monotonic()
    threads.stop_all()
    monkeypatch.setattr(threads, "CLOSING_SECONDS", 0.05)
    stuck = Worker("stuck").submit(never.wait)
    while not stuck.running():
        time.sleep(0.01)
    threads.stop_all()
    assert time.monotonic() - began < 10
    assert not reading.done() and running("stuck")[0].daemon
    never.set()
