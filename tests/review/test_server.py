import csv
import socket
import time
from urllib.request import ProxyHandler, Request, build_opener

import msgspec
import psutil
import pytest

from harness.errors import InputError
from harness.review.edits import FieldEdit
from harness.review.server import serving
from tests.grading.stored_class import result, store


def graph_in_csv(out):
    if not (out / "grades.csv").exists():
        return None
    return next(csv.DictReader((out / "grades.csv").read_text("utf-8-sig").splitlines()))["graph"]


def test_it_listens_on_loopback_and_publishes_each_save_unasked(tmp_path):
    store(tmp_path, result("ada"))
    with serving(tmp_path, 0) as review:
        listening = [c for c in psutil.Process().net_connections() if c.status == "LISTEN"]
        assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
        body = msgspec.json.encode(FieldEdit("graph", "", "12", "first"))
        origin = {"Origin": review.url.rsplit("/", 2)[0]}
        request = Request(f"{review.url}student/ada/panel/edit", body, origin)
        build_opener(ProxyHandler({})).open(request).close()
        while graph_in_csv(tmp_path) != "12":  # pytest-timeout ends this if it never comes
            time.sleep(0.05)


def test_a_port_in_use_is_named(tmp_path):
    store(tmp_path, result())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(InputError, match=f"port {port}"), serving(tmp_path, port):
            pass


def test_a_folder_with_no_class_is_refused_and_not_made(tmp_path):
    with pytest.raises(InputError, match="no graded class"), serving(tmp_path / "out"):
        pass
    assert not (tmp_path / "out").exists()
