"""Which hosts and which sites' pages are served. The names here are only ever sent as headers."""

import pytest

FRIEND = "https://friend.example"


@pytest.mark.parametrize(
    "host, status",
    [("LOCALHOST:1", 200), ("[::1]:1", 200), ("example.com", 403), ("127.0.0.1.example.com", 403), ("", 403)],
)
def test_only_loopback_names_are_served(server, host, status):
    assert [server.ask(path, headers={"Host": host})[0] for path in ("/health", "/")] == [status] * 2


@pytest.mark.parametrize(
    "headers, status",
    [
        ({"Origin": "http://other.example", "Content-Type": "text/plain"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost:1", "Host": "localhost:2"}, 403),
        ({"Origin": "http://localhost:2", "Host": "localhost:2"}, 200),
        ({"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
    ],
)
def test_pages_of_other_sites_are_refused(server, headers, status):
    for response in (server.send("/tag", {"text": "a"}, headers), server.send("/health", None, headers)):
        response = response.getresponse()
        assert (response.status, response.getheader("access-control-allow-origin")) == (status, None)


def test_a_named_origin_is_admitted_with_cors(start):
    with start("--allow-origin", FRIEND.upper() + "/", "--allow-origin=http://localhost:3000") as server:

        def outcome(origin, body, method=None):
            response = server.send("/tag", body, {"Origin": origin}, method).getresponse()
            names = ["access-control-allow-origin", "access-control-allow-headers", "vary"]
            return response.status, *map(response.getheader, names)

        assert outcome(FRIEND, None, "OPTIONS") == (204, FRIEND, "content-type", "origin")
        assert outcome(FRIEND, {"text": "a"}) == (200, FRIEND, None, "origin")
        assert outcome(FRIEND, {"txt": "a"}) == (400, FRIEND, None, "origin")
        assert outcome(FRIEND + ".example", None, "OPTIONS") == (403, None, None, "origin")
