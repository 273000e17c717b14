import os
import subprocess
import sys

from partybox.devices import hotspot
from partybox.web import address
from tests.appliance.needs import OWN_NAMESPACES, ROOT, needs
from tests.appliance.test_installer import shell
from tests.appliance.test_units import values
from tests.daemon.live import running
from tests.devices.test_hotspot import PROFILE
from tests.waiting import eventually


@needs("dnsmasq", "dnsmasq-base")
@needs("ip", "iproute2")
@needs("systemd-socket-activate", "systemd")
def test_an_android_phone_is_led_to_the_page_for_as_long_as_it_is_served(tmp_path, namespaces):
    command = [*OWN_NAMESPACES, sys.executable, "-m", "tests.appliance.android_joins", tmp_path]
    phone = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert phone.returncode == 0, phone.stderr


def test_the_service_is_handed_the_profile_that_the_installer_writes():
    profile = shell("source systemd/installer/hotspot.sh; echo $HOTSPOT").stdout.strip()
    drop_in = (ROOT / "systemd" / "hotspot" / "service.conf").read_text()
    assert values("LoadCredential", drop_in) == [f"{hotspot.CREDENTIAL}:{profile}"]
    assert values("SetCredential", drop_in)[0].startswith(f"{hotspot.CREDENTIAL}:")
    sign_in = (ROOT / "systemd" / "units" / "partybox-sign-in@.service").read_text()
    assert values("ExecStart", sign_in)[-1] == f"/run/{values('RuntimeDirectory')[0]}/{hotspot.LINK_FILE}"


def test_the_table_learns_the_networks_name_and_password_and_the_log_does_not(tmp_path, monkeypatch, caplog):
    (tmp_path / hotspot.CREDENTIAL).write_text(PROFILE.format(name="Partybox", password="wordsandmore"))
    for name in ("CREDENTIALS_DIRECTORY", "RUNTIME_DIRECTORY"):
        monkeypatch.setenv(name, os.fspath(tmp_path))
    monkeypatch.setattr(address, "link", lambda host, port: "http://10.42.0.1:8080/")
    caplog.set_level("DEBUG")
    with running(tmp_path / "data", buttons="mock", voice="off", web="on", web_port=0) as daemon:
        eventually(lambda: daemon.box.venue.online.link)
        online = daemon.box.venue.online
        assert (tmp_path / hotspot.LINK_FILE).read_text() == online.link
    assert (online.wifi_name, online.wifi_password) == ("Partybox", "wordsandmore")
    assert "wordsandmore" not in caplog.text and (tmp_path / hotspot.LINK_FILE).read_text() == ""
