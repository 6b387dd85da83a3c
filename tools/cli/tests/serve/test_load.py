"""No client can stall the server or fill its memory."""

import select
import socket

import pytest

SENTENCE = "Run, make, take, give, set, play, cut and break the line, point, head and case. "
SMALL = {"text": "a dog", "options": {"method": "network"}}
# Each would keep the one thread for heavy queries busy for far longer than a query may wait.
ENDLESS = [
    (
        "/tag",
        {"text": SENTENCE * 200, "options": {"method": "paths", "rank": "betweenness", "max_length": 8}},
    ),
    ("/tag/batch", {"texts": [SENTENCE] * 200, "options": {"method": "paths", "rank": "betweenness"}}),
    ("/explain", {"text": SENTENCE * 200, "options": {"method": "network", "rank": "betweenness"}}),
    ("/similarity/batch", {"pairs": [["break", "cut"]] * 20000, "measure": "walk"}),
]


def first_to_be_answered(connections):
    by_socket = {connection.sock: connection for connection in connections}
    return by_socket[select.select(list(by_socket), [], [], 60)[0][0]]


@pytest.mark.parametrize("path, body", ENDLESS)
def test_work_stops_when_its_client_leaves(start, path, body):
    with start("--threads=1") as server:
        endless = server.send(path, body)
        assert select.select([endless.sock], [], [], 0.5)[0] == []
        endless.close()
        assert server.ask("/tag", SMALL)[0] == 200


@pytest.mark.parametrize("path, body", ENDLESS)
def test_work_stops_at_the_time_out(start, path, body):
    with start("--threads=1", "--timeout=2") as server:
        status, answer = server.ask(path, body)
        assert status == 503 and "in time" in answer["error"]
        assert server.ask("/tag", SMALL)[0] == 200


def test_slow_queries_are_shed_and_starve_no_others(start):
    with start("--threads=1") as server:
        refused = first_to_be_answered([server.send(*ENDLESS[0]) for _ in range(20)]).getresponse()
        assert (refused.status, refused.getheader("retry-after")) == (503, "1")
        assert [server.ask(path, {"text": "a bank loan"})[0] for path in ("/tag", "/explain")] == [200, 200]


def test_the_slow_measure_waits_apart_from_quick_queries(start):
    with start("--threads=1") as server:
        connections = [server.send("/similarity?a=break&b=cut&measure=walk") for _ in range(100)]
        while (answered := first_to_be_answered(connections)) and answered.getresponse().status != 503:
            connections.remove(answered)
            assert connections
        assert server.ask("/health")[0] == 200


def test_unread_answers_share_one_budget(start):
    large = {"text": SENTENCE * 12000, "options": {"method": "first-sense"}}
    with start("--timeout=300") as server:
        # Only the headers are read.
        responses = [server.send("/tag", large).getresponse() for _ in range(8)]
        held = [int(response.getheader("content-length")) for response in responses if response.status == 200]
        assert {response.status for response in responses} == {200, 503}
        assert 64 << 20 < sum(held) <= 128 << 20
        assert server.ask("/tag", {"text": SENTENCE})[0] == 200

        for response in responses:
            response.read()
        assert server.send("/tag", large).getresponse().status == 200


def test_unfinished_bodies_share_one_budget(start):
    head = b"POST /tag HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000001\r\n\r\n"
    with start("--timeout=300") as server:
        clients = [socket.create_connection(server.address, timeout=60) for _ in range(80)]
        refused = []
        for client in clients:
            try:
                client.sendall(head + b" " * 1_000_000)
            except ConnectionError:
                refused.append(client)
        assert refused or select.select(clients, [], [], 60)[0]
        assert server.ask("/tag", {"text": SENTENCE})[0] == 200


def test_a_batch_s_answer_is_bounded(server):
    status, answer = server.ask("/lookup/batch", {"words": ["break"] * 5000})
    assert status == 413 and "64 MiB" in answer["error"]


def test_slow_clients_are_dropped(start):
    with start("--timeout=1") as server, socket.create_connection(server.address, timeout=30) as silent:
        silent.sendall(b"POST /tag HTTP/1.1\r\nHo")
        assert server.ask("/tag", "{", {"Content-Length": "9"})[0] == 408
        assert silent.recv(99) == b""
