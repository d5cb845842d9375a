"""Which address guests are sent to. The computer's networks are made up; nothing goes to them."""

from io import BytesIO

import httpx
import ifaddr
import pytest
from pypdf import PdfReader

from bunco.live.opening import Setup
from bunco.store.database import open_database
from bunco.store.sql_log import setting
from bunco.web import addresses
from bunco.web.addresses import CHOSEN_ADDRESS, Addresses, likeliest_first, source_for
from bunco.web.app import create_app
from bunco.web.site import Site
from tests.support.live import Live
from tests.support.server import TWELVE

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7/24")
CABLE = ("Realtek PCIe GbE Family Controller", "192.168.0.5/24")
BY_WIFI, BY_CABLE = "http://10.0.0.7:2121", "http://192.168.0.5:2121"


@pytest.mark.parametrize(
    ("other", "routed"),
    [
        (CABLE, "10.0.0.7"),
        (CABLE, None),
        (("VirtualBox Host-Only", "192.168.56.1/24"), None),
        (("NordLynx Tunnel", "10.5.0.2/16"), "10.5.0.2"),
        (("Cisco AnyConnect Virtual Miniport Adapter", "192.168.9.2/24"), "192.168.9.2"),
        (("Work", "192.168.9.2/32"), "192.168.9.2"),
    ],
)
def test_the_wifi_comes_before_an_unplugged_cable_a_virtual_machine_and_a_vpn(other, routed):
    assert likeliest_first([other, WIFI], routed) == ["10.0.0.7", other[1].partition("/")[0]]


def test_a_cable_with_the_default_route_comes_first():
    assert likeliest_first([WIFI, CABLE], "192.168.0.5") == ["192.168.0.5", "10.0.0.7"]


def test_what_no_phone_can_reach_is_left_out():
    found = [("lo", "127.0.0.1/8"), ("eth0", "169.254.3.3/16"), ("en0", "192.0.0.2/32")]
    assert likeliest_first(found, "192.0.0.2") == []


def test_the_routing_table_is_asked_for_our_end_of_the_route():
    assert source_for("127.0.0.1") == "127.0.0.1"


@pytest.fixture
def adapters(monkeypatch):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address.removesuffix("/24"), 24, name)])
        for name, address in (WIFI, CABLE)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "source_for", lambda destination: "10.0.0.7")
    return found


def test_a_choice_counts_only_while_the_computer_has_that_address(adapters):
    ours = Addresses("0.0.0.0", 2121, chosen=BY_CABLE)
    assert ours.for_guests(reached_at=BY_WIFI) == [BY_CABLE, BY_WIFI]
    adapters.pop()
    assert ours.for_guests() == [BY_WIFI]


def test_the_owners_choice_is_in_every_link_and_is_kept(adapters, tmp_path):
    async def scenario(live):
        app = create_app(Site(live.nights, "owner", Addresses("0.0.0.0", 2121)))
        host = httpx.AsyncClient(
            transport=httpx.ASGITransport(app),
            base_url="http://127.0.0.1:2121",
            cookies={"bunco-key-owner": "owner"},
        )
        home = f"/n/{(await live.create(Setup(players=TWELVE))).code}"
        assert "Choose the address for guests" in (await host.get(f"{home}/desk")).text
        assert f'value="{BY_CABLE}"' in (await host.get(f"{home}/hosts")).text
        gone = await host.post(f"{home}/network", data={"address": "http://10.9.9.9:2121"})
        assert "no longer has that address" in gone.text
        assert "10.0.0.7:2121" in (await host.get(f"{home}/board")).text

        await host.post(f"{home}/network", data={"address": BY_CABLE})
        assert "192.168.0.5:2121" in (await host.get(f"{home}/board")).text
        assert f"{BY_CABLE}{home}/enter#" in (await host.get(f"{home}/hosts")).text
        poster = await host.get(f"{home}/files/kit.pdf?part=poster")
        assert "192.168.0.5:2121" in PdfReader(BytesIO(poster.content)).pages[0].extract_text()

    Live.run(tmp_path, scenario)
    with open_database(str(tmp_path / "bunco.db")) as engine:
        assert setting(engine, CHOSEN_ADDRESS, "") == BY_CABLE
