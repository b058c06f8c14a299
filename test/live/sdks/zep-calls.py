"""Drives the stand-in with Zep's own SDK, and asserts on the models that the SDK parses."""

import sys
import time

from zep_cloud.client import Zep
from zep_cloud.errors import NotFoundError

zep = Zep(base_url=f"{sys.argv[1]}/api/v4", api_key=sys.argv[2])


def finish(reply):
    while (status := zep.task.get(reply.task.uuid_).status) == "pending":
        time.sleep(0.02)
    assert status == "succeeded", status


def is_missing(call):
    try:
        call()
    except NotFoundError:
        return True
    return False


zep.project.get()
assert is_missing(lambda: zep.user.lookup(user_id="ana"))
graph = zep.user.create(user_id="ana").uuid_
assert zep.user.lookup(user_id="ana").uuid_ == graph

texts = ["The desk is in Porto.", "The desk is oak."]
added = [
    zep.graph.episode.add(
        graph, data=text, type="text", metadata={"tags": ["a"]}, reference_time="2024-01-01T00:00:00Z"
    )
    for text in texts
]
for reply in added:
    finish(reply)
first = added[0].episode.uuid_
episode = zep.graph.episode.get(graph, first)
assert (episode.content, episode.metadata) == (texts[0], {"tags": ["a"]})

# The stand-in's pages hold one item, so each of these follows a cursor.
edges = list(zep.graph.search_edges(graph, query="desk Porto", page_size=10, reranker="rrf"))
assert [edge.fact for edge in edges] == texts
assert (edges[0].episode_uuids, edges[0].score) == ([first], 1)
assert [hit.content for hit in zep.graph.search_episodes(graph, query="desk", page_size=10, reranker="rrf")] == texts
assert [edge.fact for edge in zep.graph.edge.list(graph, page_size=50)] == texts
assert [item.content for item in zep.graph.episode.list(graph, page_size=50)] == texts

finish(zep.graph.episode.delete(graph, first))
assert is_missing(lambda: zep.graph.episode.get(graph, first))
finish(zep.user.delete(graph))
assert is_missing(lambda: zep.user.lookup(user_id="ana"))
