import errno
import os
import random
import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from partybox.store import database
from partybox.store import store as timing
from tests.store.conftest import Gate
from tests.store.test_store import set_aside
from tests.waiting import eventually

BLOBS = {"night": b"a game" * 2000, "house": b"years of records"}


@pytest.fixture
def file(tmp_path):
    with closing(database.connect(tmp_path)) as connection:
        database.write(connection, BLOBS, [])
    return tmp_path / database.FILE


def test_a_stalled_disk_holds_nothing_up_and_then_gets_only_the_newest(open_store, gate, notices, monkeypatch):
    store = open_store()
    store.put("night", b"first")
    assert store.flush(20)
    monkeypatch.setattr(timing, "STALL", 0.05)
    gate.shut()
    store.put("night", b"stuck")
    assert gate.reached.wait(20)
    for turn in range(100):
        store.put("night", b"%d" % turn)
    store.put("dealt", b"cards")
    assert store.get("night") == b"99" and not store.flush(0.01)
    assert notices.next() == "Can't save: the disk is not answering"
    gate.open.set()
    assert store.flush(20) and notices.next() == ""
    assert gate.written[-2:] == [{"night": b"stuck"}, {"night": b"99", "dealt": b"cards"}]


@pytest.mark.parametrize(
    ("write", "seconds", "stalled"),
    [("first", 25, False), ("first", 31, True), ("later", 4, False), ("later", 6, True)],
)
def test_a_card_that_is_only_slow_is_not_said_to_have_stalled(tmp_path, notices, monkeypatch, write, seconds, stalled):
    clock, gate = SimpleNamespace(now=100.0), Gate(database.write)

    def monotonic():
        if threading.current_thread().name == "store notices":
            clock.seen = clock.now
        return clock.now

    monkeypatch.setattr(timing, "time", SimpleNamespace(monotonic=monotonic, monotonic_ns=lambda: 0))
    monkeypatch.setattr(database, "write", gate)
    if write == "first":
        gate.shut()
    with closing(timing.Store(tmp_path, notices.queue.put)) as store:
        if write == "later":
            store.put("night", b"first")
            assert store.flush(20)
            gate.shut()
            store.put("night", b"slow")
        assert gate.reached.wait(20)
        clock.now += seconds
        store.put("dealt", b"cards")
        eventually(lambda: getattr(clock, "seen", 0) == clock.now)
        gate.open.set()
        assert store.flush(20)
    assert notices.queue.empty() != stalled


def test_closing_does_not_wait_for_a_stalled_disk(open_store, gate, monkeypatch):
    gate.shut()
    store = open_store()
    store.put("night", b"game")
    with monkeypatch.context() as briefly:
        briefly.setattr(timing, "LONGEST_CLOSE", 0.01)
        store.close()
    assert gate.written == []
    gate.open.set()


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only"), (errno.EIO, "has a fault")]
)
def test_a_failing_disk_is_named_and_catches_up_by_itself(open_store, gate, notices, file, code, cause):
    gate.error = OSError(code, os.strerror(code))
    store = open_store()
    store.put("night", b"later")
    store.delete("house")
    assert notices.next() == f"Can't save: the disk {cause}"
    assert store.get("night") == b"later" and not store.flush(20)
    gate.error = None
    assert notices.next() == ""
    store = open_store()
    assert (store.get("night"), store.get("house")) == (b"later", None)


DAMAGE = {
    "empty": lambda content: b"",
    "zeroed": lambda content: bytes(len(content)),
    "text": lambda content: b"Hello",
    "cut short": lambda content: content[: len(content) // 2],
    "one flipped bit": lambda content: content.replace(b"a game", b"a gamd", 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_and_saving_starts_again(open_store, notices, file, damage):
    damaged = DAMAGE[damage](file.read_bytes())
    file.write_bytes(damaged)
    store = open_store()
    assert store.get("night") is None
    assert notices.next() == "The last save was damaged: a copy is kept"
    store.put("night", b"a new game")
    assert open_store().get("night") == b"a new game"
    assert file.with_name("damaged-000001.db").read_bytes() == damaged


def test_what_is_intact_in_a_damaged_file_is_saved_again(open_store, file):
    file.write_bytes(DAMAGE["one flipped bit"](file.read_bytes()))
    open_store()
    assert open_store().get("house") == BLOBS["house"]


def test_no_damage_gives_a_wrong_blob_or_an_unforeseen_error(file):
    sound, dice, noticed = file.read_bytes(), random.Random(1), 0
    meaningful = [place for place, byte in enumerate(sound) if byte or place % 4096 < 100]
    for _ in range(600):
        content = bytearray(sound)
        content[dice.choice(meaningful[: dice.choice([100, 700, None])])] = dice.randrange(256)
        file.write_bytes(content)
        try:
            assert database.read(file.parent) == BLOBS
        except database.Damaged as damage:
            noticed += 1
            assert damage.intact.items() <= BLOBS.items()
        except database.Newer:
            assert content[60:64] != sound[60:64]
    assert noticed > 200


def test_only_the_last_five_damaged_files_are_kept(open_store, file):
    for number in range(7):
        file.write_bytes(b"%d" % number)
        open_store().close()
    assert [path.read_bytes() for path in database.damaged_files(file.parent)] == [b"2", b"3", b"4", b"5", b"6"]


def test_a_file_from_a_newer_version_is_left_untouched_with_its_log(open_store, notices, file):
    copy = file.parent / "after a power cut"
    with closing(database.connect(file.parent)) as connection:
        connection.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
        shutil.copytree(file.parent, copy)
    before = {path: path.read_bytes() for path in copy.glob("*.db*")}
    store = open_store(copy)
    assert store.get("night") is None
    store.put("night", b"game")
    assert notices.next() == "Can't save: the save is from a newer Partybox"
    store.close()
    assert len(before) == 2 and {path: path.read_bytes() for path in copy.glob("*.db*")} == before


def test_records_that_could_not_be_read_at_the_start_are_not_wiped_out(open_store, notices, file, monkeypatch):
    def fail(data_dir):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(database, "read", fail)
        store = open_store()
        store.put("house", b"one night's records")
        assert notices.next() == "Can't save: the disk has a fault"
    assert notices.next() == ""
    store.close()
    assert dict(set_aside(file.parent)) == BLOBS


def test_a_file_that_is_deleted_under_the_box_is_written_again(open_store, file):
    store = open_store()
    store.put("dealt", b"cards")
    assert store.flush(20)
    try:
        shutil.rmtree(file.parent)
    except PermissionError:
        pytest.skip("this system doesn't let an open file be deleted")
    store.put("night", b"later")
    store = open_store()
    assert (store.get("night"), store.get("house")) == (b"later", BLOBS["house"])
