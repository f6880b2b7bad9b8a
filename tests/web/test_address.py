"""The address that phones are given."""

import ifaddr
import pytest

from scorekeeper.db.database import Database
from scorekeeper.web.address import Address, lan_addresses, read_public_url


def adapter(address, name, connection=None):
    """On Windows, `name` is the adapter's description, and `connection` what the user sees."""
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, connection or name)])


@pytest.mark.parametrize(
    "real",
    [("wlp2s0",), ("en0",), ("eth0",), ("br0",), ("Intel(R) Wi-Fi 6 AX201", "WLAN"), ("Realtek PCIe GbE", "Ethernet")],
)
def test_the_real_network_comes_before_any_that_the_computer_made_up(monkeypatch, real):
    others = [
        adapter("192.168.56.2", "VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
        adapter("192.168.17.2", "VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8"),
        adapter("192.168.137.2", "Microsoft Wi-Fi Direct Virtual Adapter", "Local Area Connection* 2"),
        adapter("192.168.80.2", "Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"),
        adapter("192.168.9.2", "TAP-Windows Adapter V9", "Ethernet 3"),
        *(adapter("192.168.64.2", name) for name in ("bridge100", "lxdbr0", "vboxnet0", "docker0", "utun3")),
        adapter("192.168.5.1", "unheard-of0"),
        adapter("127.0.0.1", "lo"),
        adapter("169.254.3.4", "wlan1"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [*others, adapter("10.0.0.23", *real)])
    assert lan_addresses()[0] == "10.0.0.23"


def test_the_wifi_comes_before_a_cable(monkeypatch):
    adapters = [adapter("192.168.0.5", "eth0"), adapter("10.0.0.23", "wlan0")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["10.0.0.23", "192.168.0.5"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("HTTPS://Example.org:443/", "https://example.org"),
        ("https://[::1]:8443", "https://[::1]:8443"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
    ],
)
def test_a_public_url_is_tidied(typed, clean):
    assert read_public_url(typed) == clean


def test_only_an_address_that_phones_had_and_that_is_gone_counts_as_a_change(monkeypatch, tmp_path):
    database = Database(tmp_path)

    def start(*addresses, port=8000):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(each, "wlan0") for each in addresses])
        given_up = Address(port=port).given_up(database)
        Address(port=port).remember(database)
        return given_up

    assert [start("192.168.1.20"), start(), start("192.168.1.20"), start("192.168.1.10", "192.168.1.20")] == [[]] * 4
    assert [start("192.168.1.10"), start("192.168.1.10")] == [["http://192.168.1.20:8000"], []]
    assert [start(), start("192.168.1.10", port=8080)] == [[], ["http://192.168.1.10:8000"]]


def test_a_change_of_port_is_noticed_at_the_first_start_after_an_upgrade(tmp_path):
    database = Database(tmp_path)
    database.set_setting("address", '["192.168.1.20", 8000, ""]')
    assert Address("192.168.1.20", 8080).given_up(database) == ["http://192.168.1.20:8000"]
