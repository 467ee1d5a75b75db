"""The address that guests are given. The adapters are made up, and nothing listens."""

from unittest import mock

import ifaddr
import pytest
import segno

from tapete.server.access.addresses import Whereabouts, lan_addresses
from tapete.server.process import running
from tests.server.house import House

pytestmark = pytest.mark.anyio

LAN = "10.0.0.23"

VIRTUAL = [
    *["docker0", "br-1a2b3c", "veth9f", "virbr0", "vboxnet0", "lxdbr0", "podman0", "cni0"],
    *["tun0", "tap0", "wg0", "tailscale0", "ztabcdef", "nordlynx", "ppp0"],
    *["utun3", "bridge100", "vmnet8", "ipsec0"],
    "Hyper-V Virtual Ethernet Adapter",
    "VirtualBox Host-Only Ethernet Adapter",
    "VMware Virtual Ethernet Adapter for VMnet8",
    "Microsoft Wi-Fi Direct Virtual Adapter",
    "TAP-Windows Adapter V9",
    "WireGuard Tunnel",
    "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter",
    "Bluetooth Device (Personal Area Network)",
]


def adapter(name, *addresses):
    return ifaddr.Adapter("{id}", name, [ifaddr.IP(each, 24, name) for each in addresses])


@pytest.fixture
def adapters(monkeypatch):
    found = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1"), adapter("wlan0", LAN)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


@pytest.mark.parametrize(
    "physical",
    [
        *["eth0", "enp3s0", "wlp2s0", "wlan0", "br0", "bond0", "en0"],
        "Intel(R) Wi-Fi 6 AX201 160MHz",
        "Intel(R) Ethernet Connection I219-V",
        "Realtek PCIe GbE Family Controller",
    ],
)
async def test_a_physical_adapter_comes_before_any_vpn_or_container(physical):
    others = [adapter(name, f"192.168.0.{at + 1}") for at, name in enumerate(VIRTUAL)]
    ranked = lan_addresses([*others, adapter(physical, LAN)])
    assert (ranked[0], len(ranked)) == (LAN, len(VIRTUAL) + 1)


async def test_home_networks_come_first_and_useless_addresses_not_at_all():
    found = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("en0", "169.254.3.4", "0.0.0.0", ("fe80::1", 0, 2)),
        adapter("en1", "203.0.113.9", "172.20.10.2", "10.1.1.5", "192.168.1.40"),
    ]
    assert lan_addresses(found) == ["192.168.1.40", "10.1.1.5", "172.20.10.2", "203.0.113.9"]


async def test_a_system_that_will_not_list_its_adapters_has_no_lan_address(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", mock.Mock(side_effect=PermissionError))
    assert Whereabouts("0.0.0.0", 8052).for_guests() is None


@pytest.mark.parametrize(
    ("host", "public_url", "opened_at", "invited_to"),
    [
        ("0.0.0.0", None, "localhost:8052", f"http://{LAN}:8052"),
        ("0.0.0.0", None, "LocalHost:8052", f"http://{LAN}:8052"),
        ("0.0.0.0", None, "localhost.:8052", f"http://{LAN}:8052"),
        ("0.0.0.0", None, "127.0.0.1:8052", f"http://{LAN}:8052"),
        ("0.0.0.0", None, "0.0.0.0:8052", f"http://{LAN}:8052"),
        ("::", None, "[::1]:8052", f"http://{LAN}:8052"),
        ("0.0.0.0", None, "192.168.7.2:8052", "http://192.168.7.2:8052"),
        ("192.168.7.2", None, "localhost:9000", "http://192.168.7.2:8052"),
        ("127.0.0.1", None, "localhost:8052", "http://localhost:8052"),
        ("0.0.0.0", "https://cartas.test", f"{LAN}:8052", "https://cartas.test"),
    ],
)
async def test_an_invitation_points_where_guests_can_go(
    adapters, monkeypatch, host, public_url, opened_at, invited_to
):
    make_qr = mock.Mock(wraps=segno.make_qr)
    monkeypatch.setattr(segno, "make_qr", make_qr)
    async with House(whereabouts=Whereabouts(host, 8052, public_url)) as house:
        (marta,) = await house.open_room()
        page = await house.http.get(f"/r/{marta.code}", headers={"Host": opened_at})
        qr = await house.http.get(f"/r/{marta.code.lower()}/qr.svg", headers={"Host": opened_at})
    link = f"{invited_to}/r/{marta.code}"
    assert f'data-link="{link}"' in page.text
    assert make_qr.call_args.args == (link,)
    assert qr.headers["content-type"] == "image/svg+xml"


async def test_the_address_follows_a_change_of_network(adapters):
    whereabouts = Whereabouts("0.0.0.0", 8052)
    assert whereabouts.for_guests() == f"http://{LAN}:8052"
    adapters[:] = [adapter("wlan0", "192.168.1.9")]
    assert whereabouts.for_guests() == "http://192.168.1.9:8052"
    adapters.clear()
    assert whereabouts.for_inviting("localhost", "http://localhost:8052") == "http://localhost:8052"


async def test_listening_on_every_ipv6_address_takes_in_ipv4_too():
    with mock.patch.object(running, "socket") as socket:
        running.listen("::", 8052)
    socket.socket().setsockopt.assert_any_call(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
