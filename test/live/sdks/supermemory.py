"""Drives the stand-in with Supermemory's SDK. The SDK does not validate replies, so this does, with its models."""

import sys
import time

import pydantic
from supermemory import Supermemory


def valid(reply):
    for name, field in type(reply).model_fields.items():
        value = getattr(reply, name, None)
        pydantic.TypeAdapter(field.annotation).validate_python(value)
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, pydantic.BaseModel):
                valid(part)
    assert not reply.model_extra, f"{type(reply).__name__} has no {reply.model_extra}"
    return reply


client = Supermemory(base_url=sys.argv[1], api_key=sys.argv[2], max_retries=0)
valid(client.namespaces.list(limit=1))
metadata = {"tags": ["home"], "memeval_type": "semantic"}
added = valid(
    client.add(
        "ana",
        content="The kettle is red.",
        id="mine",
        metadata=metadata,
        date="2026-01-05T10:00:00.000Z",
        dreaming="instant",
    )
)
while valid(client.documents.get("ana", added.id)).system.dreaming_status != "done":
    time.sleep(0.01)
operands = [
    {"field": "memeval_type", "operator": "eq", "value": "semantic", "case_sensitive": True},
    {"field": "tags", "operator": "arrayContains", "value": "home"},
]
found = client.search(
    "ana",
    query="kettle",
    limit=10,
    filter={"operator": "and", "operands": operands},
    search_mode="hybrid",
    threshold=0.5,
    rewrite_query=False,
    include={"documents": True},
)
assert [hit.included.document.id for hit in valid(found).results] == [added.id]
listing = valid(client.list("ana", "documents", page=1, limit=100, include={"content": True}))
assert [document.content for document in listing.documents] == ["The kettle is red."]
valid(client.documents.update("ana", added.id, content="The kettle is blue.", dreaming="instant"))
assert len(valid(client.documents.delete("ana", ids=["missing"])).errors) == 1
assert len(valid(client.list("ana", "memories", page=1, limit=100)).memories) == 1
assert valid(client.namespaces.delete("ana")).deleted_documents_count == 1
