"""Keeps the store up to date, and tells the group of what it cannot keep."""

from edge.language.phrases import listing
from edge.serve.errands import english
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand
from edge.serve.errands.post import Post
from edge.serve.errands.store import Store

_RETRY_S = 5.0
"""After a save that failed."""


class Keeper:
    """`errands` are those of the store that the world can still hold."""

    def __init__(self, store: Store, post: Post, directory: Directory) -> None:
        self._store, self._post, self._directory = store, post, directory
        self.errands = [each for each in store.errands if each.mentioned() <= post.world.things.keys()]
        self._dropped = [each for each in store.errands if each not in self.errands]
        self._problem, self._retry_s = "", float("-inf")

    def tick(self, now_s: float) -> None:
        """The store writes only what has changed."""
        while self._dropped:
            self._tell_dropped(self._dropped.pop(0))
        if now_s > self._retry_s:
            problem = self._store.save(self.errands, list(self._directory.notes.values()))
            if problem and not self._problem:
                self._post.send(None, english.line("unsaved", reason=problem))
            self._problem, self._retry_s = problem, now_s + _RETRY_S * bool(problem)

    def _tell_dropped(self, errand: Errand) -> None:
        """To the group, since its requester may be the one whom the world has lost."""
        world = self._post.world
        unknown = errand.mentioned() - world.things.keys()
        who = errand.requester if errand.requester in unknown else english.name(world, errand.requester)
        self._post.send(None, english.line("unknown_to_me", unknown=listing(sorted(unknown)), requester=who))
        if errand.loaded:
            self._post.send(None, english.line("left_in_locker", thing=english.definite(errand.loaded)))
