from notes import Notes

# As Bench'd has its users write it, for a file inside its own package.
from .base import BaseAdapter


class Transcript(BaseAdapter):
    name = "transcript"

    def __init__(self, adapter_config=None):
        self.reply = (adapter_config or {}).get("reply")
        self.notes = Notes("store.db")
        self.reset()

    def ingest(self, turns):
        for turn in turns:
            self.notes.add("everyone", turn["content"], turn["metadata"])

    def recall(self, query):
        return self.reply or "\n".join(row["content"] for row in self.notes.best("everyone", query, 10))

    def reset(self):
        self.notes.db.execute("delete from notes")
