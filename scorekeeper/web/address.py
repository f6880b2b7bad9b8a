"""Where phones can find this server."""

import json
import re
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from scorekeeper.db.database import Database
from scorekeeper.errors import Unreadable

EVERYWHERE = ("0.0.0.0", "::")
# An adapter goes by a short name on Linux and macOS, and on Windows by its description and its connection's name.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|vnic|lx[cd]|incus|cni|flannel|mpqemu|u?tun|tap|ppp|ipsec|wg|zt|feth)"
    r"|virtual|vmware|vmnet|vmenet|vbox|hyper-v|parallels|vpn|tunnel|tailscale|zerotier|hamachi|bluetooth|loopback"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11")
_WIRED = re.compile(r"^(en|eth)|ethernet")  # A Mac's Wi-Fi is en0 or en1.


def lan_addresses() -> list[str]:
    """Read from the interfaces, never by connecting out. The likeliest to be the Wi-Fi comes first."""
    found = [
        (_unlikeliness(ip.ip, adapter.nice_name, ip.nice_name), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [address for _, address in sorted(found)]


def _unlikeliness(address: str, *names: str) -> tuple[bool, ...]:
    def named(kind: re.Pattern[str]) -> bool:
        return any(kind.search(name.lower()) for name in names)

    # On a real network the router is number 1. A computer has that number on a network that it made up itself.
    made_up = address.endswith(".1")
    return named(_VIRTUAL), not named(_WIRELESS), made_up, not named(_WIRED), not address.startswith("192.168.")


def is_host(host: str) -> bool:
    """Whether a link can be made to this `name:port`."""
    try:
        (urlsplit(f"//{host}").hostname or "").encode("idna").decode("idna")
    except ValueError:
        return False
    return True


def is_local(url: str) -> bool:
    """Whether the address means "this computer", and so would lead a phone to itself."""
    host = urlsplit(url).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or host in EVERYWHERE
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def read_public_url(text: str) -> str:
    refusal = Unreadable("--public-url takes a whole address with no path, such as https://farkle.example.org.")
    try:
        url = urlsplit(text.strip())
        port = "" if url.port in (None, 443 if url.scheme == "https" else 80) else f":{url.port}"
    except ValueError:
        raise refusal from None
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query or url.username:
        raise refusal
    if not is_host(url.netloc):
        raise refusal
    return f"{url.scheme}://{_bracketed(url.hostname.encode('idna').decode())}{port}"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _given_out(database: Database) -> list[str]:
    """Data from before these were kept has only the flags that it was last served with."""
    if kept := database.setting("origins"):
        return list(json.loads(kept))
    return [Address.last_used(database).origin] if database.setting("address") else []


class Address(NamedTuple):
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str = ""

    @classmethod
    def last_used(cls, database: Database) -> "Address":
        return cls(*json.loads(database.setting("address") or "[]"))

    def remember(self, database: Database) -> None:
        given = {*_given_out(database), self.origin} - set(self.given_up(database))
        database.set_setting("address", json.dumps(self))
        database.set_setting("origins", json.dumps(sorted(given)))

    def given_up(self, database: Database) -> list[str]:
        """A start with no network gives up nothing, since the phones' address may be back with the Wi-Fi."""
        origins = self._origins()
        return [each for each in _given_out(database) if each not in origins and is_local(each) == is_local(origins[0])]

    def _origins(self) -> list[str]:
        if self.public_url:
            return [self.public_url]
        hosts = (lan_addresses() or ["127.0.0.1"]) if self.host in EVERYWHERE else [self.host]
        return [f"http://{_bracketed(host)}:{self.port}" for host in hosts]

    @property
    def origin(self) -> str:
        return self._origins()[0]

    @property
    def other_origins(self) -> list[str]:
        return self._origins()[1:]

    @property
    def reachable(self) -> bool:
        return not is_local(self.origin)
