"""Plays Honey on two phones, over the real daemon's socket. It runs in a process that has Honey installed."""

import contextlib
import json
import sys
from pathlib import Path

from tests.web.bar import Bar

ART = ("honey/hive", "honey/spoon", "honey/trophy", "honey/nothing")


def play(bar):
    phones = {seat: bar.pair(seat) for seat in (1, 2)}
    bar.do(lambda party: party.hold(1))
    wanted, touched = ["honey", "short"], []
    while True:
        bar.do(lambda party: (party.until(lambda: party.prompt and party.prompt.kind == "choose"), party.ready()))
        if bar.tv.scene == "finale":
            return touched, phones[1].catch_up().view
        phone = phones[bar.tv.prompt.seats[0]].catch_up()
        key = wanted.pop(0) if wanted else "stop" if bar.tv.stage.on_show.spoons else "dip"
        touched += [option["label"] for option in phone.view["prompt"]["options"] if option["key"] == key]
        phone.answer(key)


if __name__ == "__main__":
    with contextlib.closing(Bar(Path(sys.argv[1]))) as bar:
        touched, view = play(bar.online().join(1, 2))
        art = {name: bar.http("GET", f"/art/{name}.svg")[1].decode() for name in ART}
    print(json.dumps({"touched": touched, "view": view, "art": art}))
