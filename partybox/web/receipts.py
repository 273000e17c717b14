"""What became of each thing that a phone asked for. One that missed the answer asks again, and nothing is redone."""

import secrets
from collections import OrderedDict
from dataclasses import dataclass

from partybox.messages.cues import Receipt
from partybox.web import limits
from partybox.web.phone_protocol import Done, Named, Refused, ToPhone


@dataclass
class Entry:
    phone: str
    what: str
    id: str
    answer: ToPhone | None = None


class Receipts:
    def __init__(self) -> None:
        self._entries: OrderedDict[str, Entry] = OrderedDict()

    def find(self, phone: str, id: str) -> Entry | None:
        return self._entries.get(f"{phone} {id}") if id else None

    def open(self, phone: str, what: str, id: str) -> str:
        """The id of the receipt that will settle it."""
        key = f"{phone} {id or secrets.token_hex()}"
        self._entries[key] = Entry(phone, what, id)
        if len(self._entries) > limits.WISHES_REMEMBERED:
            self._entries.popitem(last=False)
        return key

    def settle(self, receipt: Receipt) -> Entry | None:
        if not (entry := self._entries.get(receipt.id)):
            return None
        if not receipt.done:
            entry.answer = Refused(entry.what, "" if receipt.why else "phone.too_late", receipt.why, entry.id)
        elif entry.id:
            entry.answer = Done(entry.what, entry.id)
        elif entry.what == "name":
            entry.answer = Named()
        return entry
