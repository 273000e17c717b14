"""Four bots play a short Bear Night of the rounds that are named, on the box with its failsafe. Prints how it went."""

import json
import sys

from partybox.daemon.box import Box
from partybox.messages.cues import KeepTrace
from partybox.messages.view import Arena
from partybox.screen.painter import Painter
from partybox.testing import Party


def play(rounds):
    party, painter = Party(1, 2, 3, 4, box=Box, rounds=rounds), Painter((96, 54), reduced_motion=True)
    notices, drawn = set(party.view.notices), set()

    def watch():
        notices.update(party.view.notices)
        if isinstance(stage := party.view.stage, Arena) and (seen := (stage.play.round.name, stage.phase)) not in drawn:
            drawn.add(seen)
            painter.paint(party.view, party.now)

    party.watch = watch
    party.start("bear").bots()
    traces = [cue.text for cue in party.cues if isinstance(cue, KeepTrace)]
    return {"rounds": party.events("round_over"), "notices": sorted(notices), "traces": traces}


if __name__ == "__main__":
    print(json.dumps(play(tuple(sys.argv[1:]))))
