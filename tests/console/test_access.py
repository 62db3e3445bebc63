"""Who can reach what. All of it is on loopback, where a second address stands in for the network."""

import json
import re
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from jackpoint.base.errors import Problem
from jackpoint.console import network
from tests.support import console, sample
from tests.support.console import LAN

HIDDEN = ("Tally", "Killer", "Sheaf", "Scramble-4", "Green-6", "opposes")


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    decks = (sample.SOURCE, console.TO_THE_LOOP), (sample.SOURCE, "")
    with console.serving(console.prepare(tmp_path_factory.mktemp("lan"), *decks), "--lan-address", LAN) as gm:
        yield gm


@pytest.fixture
def guest(gm):
    with httpx.Client(base_url=gm.base_url.copy_with(host=LAN), trust_env=False) as client:
        yield client


@pytest.fixture
def links(gm):
    return gm.get("/api/links").json()


def socket(url, **options):
    return connect(str(url).replace("http", "ws", 1), proxy=None, **options)


def refused(url, **options):
    with pytest.raises(InvalidStatus) as refusal:
        socket(url, **options)
    return refusal.value.response.status_code == 403


def token(links):
    return links["gm"].partition("token=")[2]


def test_without_the_token_the_network_reaches_no_page_route_or_socket_of_the_gms(gm, guest):
    api = gm.get("/openapi.json").json()["paths"]
    routes = [(method, re.sub(r"{.*?}", "1", path)) for path in api for method in api[path]]
    pages = re.findall(r'<a href="(/\w*)"', gm.get("/").text)
    assert len(routes) > 20
    assert "/phones" in pages
    for method, path in routes + [("get", page) for page in (*pages, "/openapi.json")]:
        assert guest.request(method, path).status_code == 401, path
    assert refused(guest.base_url.join("/ws/table"))
    assert refused(guest.base_url.join("/ws/decks/1"))


def test_the_token_opens_the_console_as_a_header_or_by_its_link(guest, links):
    assert guest.get("/api/decks", headers={"Authorization": f"Bearer {token(links)}"}).status_code == 200
    assert guest.get("/?token=wrong").status_code == 401
    arrived = guest.get(links["gm"], follow_redirects=True)
    assert (arrived.status_code, arrived.url.query) == (200, b"")
    cookie = {"Cookie": f"jackpoint-token={guest.cookies['jackpoint-token']}"}
    with socket(guest.base_url.join("/ws/table"), additional_headers=cookie) as table:
        assert "deck" in json.loads(table.recv(60))


def test_a_guests_key_opens_only_its_own_page(guest, links):
    keys = {"tv": links["tv"].rpartition("/")[2], "deck": links["decks"][0]["url"].rpartition("/")[2]}
    assert links["decks"][0]["url"] != links["decks"][1]["url"]
    for page, key in keys.items():
        other = "deck" if page == "tv" else "tv"
        assert guest.get(f"/guest/{page}/{key}").status_code == 200
        assert guest.get(f"/guest/{other}/{key}").status_code == 404
        assert refused(guest.base_url.join(f"/guest/{other}/{key}"))
        assert guest.get("/api/decks", headers={"Authorization": f"Bearer {key}"}).status_code == 401
    assert refused(guest.base_url.join(f"/guest/tv/{keys['deck']}/2"))


def test_a_machine_on_the_network_is_not_local_for_naming_localhost(guest):
    with httpx.Client(transport=httpx.HTTPTransport(local_address=LAN), trust_env=False) as elsewhere:
        reply = elsewhere.get(guest.base_url.join("/api/decks"), headers={"Host": "localhost"})
    assert reply.status_code == 401


def test_other_sites_cannot_drive_the_console_even_with_the_token(gm, guest, links):
    bearer, other = {"Authorization": f"Bearer {token(links)}"}, "http://other.example"
    embedded = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}
    for client in (gm, guest):
        for header in ({"Host": "rebound.example"}, {"Origin": other}, {"Origin": "null"}, embedded):
            assert client.post("/api/decks", headers=bearer | header).status_code == 403
        assert refused(client.base_url.join("/ws/table"), origin=other, additional_headers=bearer)
    assert refused(links["decks"][0]["url"], origin=other)
    assert len(gm.get("/api/decks").json()) == 2


def test_a_phone_and_the_tv_are_sent_no_secret(gm, guest, links):
    decks = gm.get("/api/decks")
    everything = decks.text + gm.get(f"/api/runs/{decks.json()[0]['run']['name']}/log").text
    assert all(secret in everything for secret in HIDDEN)
    sent = ""
    for url in (links["tv"], f"{links['tv']}/1", links["decks"][0]["url"]):
        with socket(url) as page:
            sent += page.recv(60) + guest.get(url).text
    for url in (links["tv"], links["decks"][0]["url"]):
        with socket(re.sub("/(tv|deck)/", "/story/", url)) as page:
            sent += page.recv(60)
    for url in (links["tv"].replace("/tv/", "/stage/"), f"{links['decks'][0]['url']}/parts"):
        with socket(url) as page:
            sent += page.recv(60)
        assert refused(
            url.replace("/guest/stage/", "/guest/stage/x").replace("/guest/deck/", "/guest/deck/x")
        )
    assert "Tacoma LTG" in sent
    assert "Read the manifest" in sent
    assert "Gate camera is now LOOPED." in sent
    assert not [secret for secret in (*HIDDEN, token(links)) if secret in sent]


def test_new_links_cut_off_the_old_ones(gm, guest, links):
    with socket(links["tv"]) as tv:
        tv.recv(60)
        gm.post("/api/links/renew")
        with pytest.raises(ConnectionClosed):
            tv.recv(60)
    assert guest.get(links["decks"][0]["url"]).status_code == 404
    assert guest.get(links["gm"]).status_code == 401
    assert guest.get(gm.get("/api/links").json()["tv"]).status_code == 200


def test_a_body_past_the_limit_is_refused(gm):
    body = json.dumps({"steps": ["x" * (9 << 20)]}).encode()
    for content in (body, iter([body])):  # with its length stated, and without
        reply = gm.post("/api/decks/1/do", content=content, headers={"Content-Type": "application/json"})
        assert (reply.status_code, reply.json()["detail"]) == (413, "A request may be at most 8 MB.")


def test_a_person_who_is_turned_away_is_told_what_to_do_and_nothing_else(guest):
    for path, advice in (("/", "Scan a code"), ("/guest/deck/old", "Ask the"), ("/guest/tv/old", "Ask the")):
        page = guest.get(path, headers={"Accept": "text/html"})
        assert page.is_client_error
        assert page.text.startswith("<!doctype html>")
        assert advice in page.text
        assert "Waterfront" not in page.text


def test_lan_offers_private_addresses_with_the_home_router_first(monkeypatch):
    def having(*addresses):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True) for ip in addresses])
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])

    having("127.0.0.1", "172.17.0.1", "203.0.113.9", "192.168.1.20")
    assert network.chosen(True, None) == ["192.168.1.20", "172.17.0.1"]
    assert network.chosen(False, None) == []
    having("127.0.0.1", "203.0.113.9")
    with pytest.raises(Problem, match="no private network"):
        network.chosen(True, None)
    for address in ("0.0.0.0", "laptop"):
        with pytest.raises(Problem, match=address):
            network.chosen(False, address)
