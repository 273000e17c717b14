import pytest

from partybox.devices import hotspot
from partybox.messages.inputs import Online

PROFILE = """[connection]
id=partybox-hotspot
type=wifi

[wifi]
mode=ap
ssid={name}

[wifi-security]
key-mgmt=wpa-psk
psk={password}

[ipv4]
address1=10.42.0.1/24
method=shared
"""
ON_THE_HOTSPOT = Online(0, "http://10.42.0.1:8080/", "481 516")


@pytest.fixture
def profile(tmp_path, monkeypatch):
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    file = tmp_path / hotspot.CREDENTIAL
    file.write_text(PROFILE.format(name="Partybox", password="wordsandmore"))
    return file


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (("Partybox", "wordsandmore"), ("Partybox", "wordsandmore")),
        (("67;97;102;195;169;", r"\s100% #1;\\sure"), ("Café", r" 100% #1;\sure")),
    ],
)
def test_phones_are_told_the_hotspots_name_and_password(profile, written, read):
    profile.write_text(PROFILE.format(name=written[0], password=written[1]))
    online = hotspot.with_wifi(ON_THE_HOTSPOT)
    assert (online.wifi_name, online.wifi_password) == read


@pytest.mark.parametrize("link", ["", "http://192.168.1.20:8080/"])
def test_the_hotspot_is_not_named_when_the_link_leads_elsewhere(profile, link):
    assert hotspot.with_wifi(Online(0, link, "")) == Online(0, link, "")


@pytest.mark.parametrize("content", [b"none", b"\xff\xfe", b"[wifi]\nssid=x\n"])
def test_a_profile_that_is_missing_or_broken_leaves_the_link_as_it_is(profile, content):
    profile.write_bytes(content)
    assert hotspot.with_wifi(ON_THE_HOTSPOT) == ON_THE_HOTSPOT


def test_printing_the_message_gives_no_secret_away(profile):
    online = hotspot.with_wifi(ON_THE_HOTSPOT)
    assert not [secret for secret in ("wordsandmore", "481") if secret in f"{online} {online!r}"]
