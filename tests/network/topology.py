"""Machines and the networks between them, as Linux network namespaces with no way out."""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

INSIDE = "ARCADE_PRIVATE_NETWORK"
TIMEOUT_SECONDS = 60

_numbers = itertools.count()


def enter_private_network() -> None:
    """Runs this script again in namespaces of its own. They end with it, and so does all that it started."""
    if INSIDE not in os.environ:
        as_root = ["--map-root-user"] if os.geteuid() != 0 else []
        isolated = ["--net", "--mount", "--pid", "--mount-proc", "--kill-child"]
        command = ["unshare", *as_root, *isolated, sys.executable, "-u", *sys.argv]
        os.execvpe("unshare", command, os.environ | {INSIDE: "1"})
    run("mount -t tmpfs none /run")


def run(command: str, stdin: str = "") -> str:
    return subprocess.run(command.split(), input=stdin, text=True, check=True, stdout=subprocess.PIPE).stdout


def wait_until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)


class Switch:
    """A bridge for the addresses PREFIX.1 to PREFIX.254."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.name = f"switch{next(_numbers)}"
        self._last_bytes = itertools.count(1)
        run(f"ip link add {self.name} up type bridge mcast_snooping 0")

    def next_address(self) -> str:
        return f"{self.prefix}.{next(self._last_bytes)}"

    def behind_delay(self, milliseconds: int) -> "Switch":
        """A part of the same network, with this delay each way to the rest."""
        far = Switch(self.prefix)
        far._last_bytes = self._last_bytes
        taps = [f"tap{next(_numbers)}" for _ in range(2)]
        for tap, switch in zip(taps, [self, far]):
            run(f"ip tuntap add {tap} mode tap")
            run(f"ip link set {tap} master {switch.name} up")
        socket = tempfile.mkdtemp(dir="/run")
        run(f"vde_switch --daemon --hub --tap {taps[0]} --sock {socket}")
        command = ["wirefilter", "-v", f"{socket}:tap://{taps[1]}", "-d", str(milliseconds)]
        # It ends when its input does.
        far._filter = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        return far

    _filter: "subprocess.Popen[bytes]"


class Machine:
    def __init__(self, switch: Switch) -> None:
        self.name = f"machine{next(_numbers)}"
        self.prefix = ["ip", "netns", "exec", self.name]
        run(f"ip netns add {self.name}")
        self.run("ip link set lo up")
        self.address = self.plug_into(switch, "eth0")

    def run(self, command: str, stdin: str = "") -> str:
        return run(f"{' '.join(self.prefix)} {command}", stdin)

    def plug_into(self, switch: Switch, interface: str) -> str:
        cable, address = f"cable{next(_numbers)}", switch.next_address()
        run(f"ip link add {cable} master {switch.name} up type veth peer name {interface} netns {self.name}")
        self.run(f"ip address add {address}/24 dev {interface}")
        self.run(f"ip link set {interface} up")
        return address

    def cut(self) -> None:
        """Drops every packet, and tells neither side."""
        chains = [
            f"chain {hook} {{ type filter hook {hook} priority 0; policy drop; }}" for hook in ["input", "output"]
        ]
        self.run("nft -f -", "table inet cut {\n" + "\n".join(chains) + "\n}\n")

    def mend(self) -> None:
        self.run("nft delete table inet cut")


class Home:
    """A local network behind a router with NAT, which lets in only answers."""

    def __init__(self, internet: Switch) -> None:
        self.switch = Switch("192.168.1")
        self.router = Machine(self.switch)
        self.router.plug_into(internet, "uplink")
        self.router.run("tee /proc/sys/net/ipv4/ip_forward", "1")
        self.router.run(
            "nft -f -",
            """table ip router {
                counter outbound {}
                chain count {
                    type filter hook prerouting priority -300;
                    iifname eth0 ip daddr != { 192.168.1.0/24, 224.0.0.0/4 } counter name outbound
                }
                chain firewall { type filter hook input priority 0; iifname uplink drop; }
                chain translate { type nat hook postrouting priority 100; oifname uplink masquerade; }
            }
            """,
        )

    def add_machine(self, delay_ms: int = 0) -> Machine:
        machine = Machine(self.switch.behind_delay(delay_ms) if delay_ms else self.switch)
        machine.run(f"ip route add default via {self.router.address}")
        return machine

    def outbound_packets(self) -> int:
        """How many packets were addressed beyond this network."""
        listing = json.loads(self.router.run("nft --json list counter ip router outbound"))
        return int(listing["nftables"][-1]["counter"]["packets"])
