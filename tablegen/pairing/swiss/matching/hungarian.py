"""All the cheapest ways to pair a graph, by the Hungarian method.

Each vertex has a potential (a dual variable), and no edge may cost less than the potentials at its ends.
So no pairing costs less than the sum of all potentials, and it costs exactly that if it uses only tight
edges: those whose price equals their two potentials. The potentials of vertices that are short of
partners are raised until the tight edges can pair everybody.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, count
from typing import NamedTuple

from tablegen.pairing.swiss.matching.graphs import (
    Graph,
    Matching,
    Mates,
    first,
    members,
    neighbours,
    set_of,
    span,
)
from tablegen.pairing.swiss.matching.weighted import Price


class PricedGraph(NamedTuple):
    """A graph with prices on its edges.

    `kinds` divides the vertices into sets whose members have the same prices. For pairs among the vertices
    `outside`, the caller needs only one cheapest way, not all of them.
    """

    graph: Graph
    price: Price
    kinds: Sequence[int]
    outside: int = 0


class Ring(NamedTuple):
    """A blossom: an odd set in which, whichever vertex is left out, the `tight` edges pair the rest.

    One vertex must find a partner outside it. Potentials cannot express that, so the ring's own edges are
    replaced by edges to `fillers`: extra vertices, one fewer than the ring has.
    """

    vertices: int
    tight: Graph
    fillers: int


class Cheapest(NamedTuple):
    """A graph whose complete pairings are the cheapest ones, and one of them."""

    graph: Graph
    mate: Mates
    rings: Sequence[Ring]

    def without_fillers(self, mate: Mates) -> Mates:
        for ring in reversed(self.rings):
            inside = set_of(mate.pop(filler) for filler in members(ring.fillers))
            mate |= Matching(ring.tight, inside).mate
        return mate


def all_cheapest(problem: PricedGraph, starts: dict[int, Mates] | None = None) -> Cheapest | None:
    """Find all the cheapest pairings, or return None if a ring prevents a proof that they are cheapest.

    `starts` keeps the pairs of each step, to shorten the work on a similar problem.
    """
    potentials = _Potentials(problem)
    starts = {} if starts is None else starts
    for step in count():
        tight = potentials.tight()
        matching = Matching(tight, potentials.vertices, starts.get(step))
        starts[step] = matching.mate
        if not matching.single:
            is_proven = not potentials.rings or potentials.prove_rings(potentials.vertices)
            return Cheapest(tight, matching.mate, potentials.rings) if is_proven else None
        if not potentials.rise(tight, matching.spare) and not potentials.fill_ring(tight, matching.spare):
            break
    return None


_Group = tuple[int, int, int]  # A set of vertices of one kind with the same potential, and then those two.


class _Potentials:
    def __init__(self, problem: PricedGraph) -> None:
        self.graph, self.outside = problem.graph, problem.outside
        kinds = sorted(problem.kinds, key=first)
        self.prices = [[0] * len(kinds) for _ in kinds]
        for (row, one), (column, other) in combinations_with_replacement(enumerate(map(first, kinds)), 2):
            # Doubled, because two vertices may have to split a price.
            self.prices[row][column] = self.prices[column][row] = 2 * problem.price(one, other)
        self.groups: list[_Group] = [(vertices, kind, 0) for kind, vertices in enumerate(kinds)]
        self.vertices = sum(kinds)
        self.rings: list[Ring] = []
        self.unproven = 0  # Fillers.

    def tight(self) -> Graph:
        """The edges whose price equals the potentials at their ends."""
        tight = {}
        for vertices, kind, potential in self.groups:
            row, partners = self.prices[kind], 0
            for others, their_kind, their_potential in self.groups:
                if row[their_kind] == potential + their_potential:
                    partners |= others
            for vertex in members(vertices):
                tight[vertex] = self.graph[vertex] & partners
        return tight

    def rise(self, tight: Graph, spare: int) -> bool:
        """Make one more edge tight, and say whether that was possible.

        Vertices that are short of partners gain potential, and the partners that they compete for lose it.
        """
        short = _short_of_partners(tight, spare)
        sought = neighbours(tight, short)
        self._split(short, sought)
        slacks = [
            (self.prices[kind][their_kind] - potential - their_potential) // (2 if others & short else 1)
            for vertices, kind, potential in self.groups
            if vertices & short and (near := neighbours(self.graph, vertices) & ~sought)
            for others, their_kind, their_potential in self.groups
            if others & near
        ]
        rise = min(slacks, default=0)
        self.groups = [
            (vertices, kind, potential + (rise if vertices & short else -rise if vertices & sought else 0))
            for vertices, kind, potential in self.groups
        ]
        return rise > 0

    def fill_ring(self, tight: Graph, spare: int) -> bool:
        """Give fillers to a ring of `outside` vertices, and say whether there was one."""
        rings = (
            part for part in _connected(tight, spare) if part.bit_count() > 1 and not part & ~self.outside
        )
        if not (ring := next(rings, 0)) or not self.prove_rings(ring):
            return False
        start = max(self.graph) + 1
        fillers = span(start, start + ring.bit_count() - 1)
        self.rings.append(Ring(ring, tight, fillers))
        self.unproven = self.unproven & ~ring | fillers
        self.outside |= fillers
        self.vertices |= fillers
        self.graph = self.graph | dict.fromkeys(members(fillers), ring)
        for vertex in members(ring):
            self.graph[vertex] = self.graph[vertex] & ~ring | fillers

        # A filler costs each vertex its present potential, so every group is now a kind of its own.
        self._split(ring, 0)
        sets, kinds, potentials = zip(*self.groups, strict=True)
        rows = [[*(self.prices[kind][other] for other in kinds), own] for _, kind, own in self.groups]
        self.prices = [*rows, [*potentials, 0]]
        self.groups = list(zip((*sets, fillers), count(), (*potentials, 0)))
        return True

    def prove_rings(self, vertices: int) -> bool:
        """Whether it is certain that a cheapest pairing takes only one vertex out of each of these rings.

        That is so when the ring's fillers have negative potentials.
        """
        return all(potential < 0 for own, _, potential in self.groups if own & vertices & self.unproven)

    def _split(self, some: int, others: int) -> None:
        self.groups = [
            (part, kind, potential)
            for vertices, kind, potential in self.groups
            for part in (vertices & some, vertices & others, vertices & ~some & ~others)
            if part
        ]


def _short_of_partners(graph: Graph, spare: int) -> int:
    """Vertices that cannot pair with each other, and outnumber their neighbours by as much as possible."""
    loners = set_of(vertex for vertex in members(spare) if not graph[vertex] & spare)
    if loners == spare:
        return loners
    sought = neighbours(graph, loners)
    between = {vertex: graph[vertex] for vertex in members(loners)}
    between |= {vertex: graph[vertex] & loners for vertex in members(sought)}
    return Matching(between, loners | sought).spare & loners


def _connected(graph: Graph, vertices: int) -> Iterator[int]:
    """The parts into which the vertices fall."""
    while vertices:
        part = fresh = 1 << first(vertices)
        while fresh := neighbours(graph, fresh) & vertices & ~part:
            part |= fresh
        vertices ^= part
        yield part
