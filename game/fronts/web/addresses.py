"""This computer's addresses, found by listing its interfaces. Nothing is sent to find them."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Homes use the first most, and containers the last.
_LOCAL = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Windows calls its own hotspot a "Wi-Fi Direct Virtual Adapter", which phones do reach.
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vmware|vbox|virtualbox|hyper-v|^u?tun|^wg|vpn", re.I
)


def own_addresses() -> list[tuple[str, str]]:
    """Each IPv4 address, with the name of its interface."""
    return [
        (each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def on_the_local_network() -> list[str]:
    """The likeliest first. Never one that the internet can reach, or that a phone cannot."""
    ranked = [
        (rank, address)
        for address, name in own_addresses()
        for rank, network in enumerate(_LOCAL)
        if IPv4Address(address) in network and not _VIRTUAL.search(name)
    ]
    return [address for _, address in sorted(ranked)]
