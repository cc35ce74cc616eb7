"""Who can be paired with whom, and whether everybody can be paired at once.

A vertex is a small number, and a set of vertices is an integer with those bits set, so that a whole
score group is tested in one step.
"""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence

Graph = dict[int, int]  # Each vertex's set of neighbours.
Mates = dict[int, int]  # Each paired vertex's partner.
Pairs = list[tuple[int, int]]  # Each with the smaller vertex first.


def members(vertices: int) -> list[int]:
    """The vertices of a set, in rising order."""
    found = []
    while vertices:
        found.append(highest := vertices.bit_length() - 1)
        vertices ^= 1 << highest
    found.reverse()
    return found


def first(vertices: int) -> int:
    return (vertices & -vertices).bit_length() - 1


def set_of(vertices: Iterable[int]) -> int:
    found = 0
    for vertex in vertices:
        found |= 1 << vertex
    return found


def span(start: int, stop: int) -> int:
    return (1 << stop) - (1 << start)


def complete_graph(size: int) -> Graph:
    return {vertex: span(0, size) ^ 1 << vertex for vertex in range(size)}


def neighbours(graph: Graph, vertices: int) -> int:
    found = 0
    for vertex in members(vertices):
        found |= graph[vertex]
    return found


def within(graph: Graph, vertices: int) -> Graph:
    """The graph of these vertices alone."""
    return {vertex: graph[vertex] & vertices for vertex in members(vertices)}


def sets_by(kind_of: Callable[[int], Hashable], vertices: Iterable[int]) -> list[int]:
    """The set of each kind of vertex, in the order in which the kinds first appear."""
    kinds: dict[Hashable, int] = {}
    for vertex in vertices:
        kind = kind_of(vertex)
        kinds[kind] = kinds.get(kind, 0) | 1 << vertex
    return list(kinds.values())


def fellows_in(groups: Iterable[Collection[int]], names: Sequence[int]) -> list[int]:
    """For each vertex, everybody in its groups, itself included. The groups give vertices by `names`."""
    vertex_of = {name: vertex for vertex, name in enumerate(names)}
    fellows = [0] * len(names)
    for group in groups:
        vertices = set_of(vertex_of[name] for name in group if name in vertex_of)
        for vertex in members(vertices):
            fellows[vertex] |= vertices
    return fellows


def without(graph: Graph, fellows: Sequence[int]) -> Graph:
    """The graph in which no vertex has any of its fellows as a neighbour."""
    return {vertex: near & ~fellows[vertex] for vertex, near in graph.items()}


def leavers(players: int, mate: Mates) -> int:
    """Those of the players who are not paired with another of them."""
    return players & ~set_of(map(mate.__getitem__, members(players)))


def can_pair_all(graph: Graph) -> bool:
    return not Matching(graph, set_of(graph)).single


class Matching:
    """As many pairs as possible `among` some vertices, whatever their quality.

    `single` is the set left over. Pairs that were found in a similar graph give the search a `start`.
    """

    def __init__(self, graph: Graph, among: int, start: Mates | None = None) -> None:
        self.graph, self.among = graph, among
        self.mate = {one: other for one, other in start.items() if graph[one] >> other & 1} if start else {}
        self.single = self._spare = 0
        self._pair_greedily()
        self._untried = self.single
        while self._untried.bit_count() > 1:
            self._seek_partner()

    @property
    def spare(self) -> int:
        """Every vertex that some matching of this size leaves over."""
        if self._untried:
            self._seek_partner()
        return self._spare

    @property
    def shortfall(self) -> int:
        return self.single.bit_count()

    def _pair_greedily(self) -> None:
        graph, mate, waiting = self.graph, self.mate, self.among ^ set_of(self.mate)
        while waiting:
            vertex = (waiting & -waiting).bit_length() - 1  # As `first`, whose calls would add up here.
            waiting ^= 1 << vertex
            if free := graph[vertex] & waiting:
                partner = (free & -free).bit_length() - 1
                waiting ^= 1 << partner
                mate[vertex], mate[partner] = partner, vertex
            else:
                self.single |= 1 << vertex

    def _seek_partner(self) -> None:
        root = first(self._untried)
        self._untried ^= 1 << root
        tree = SwapTree(self.graph, self.among, self.mate, root)
        if (end := tree.grow(self._untried)) is not None:
            self.single ^= 1 << root | 1 << end
            self._untried ^= 1 << end
        else:
            # No later path can pass through a tree that led nowhere.
            self._spare |= tree.outer
            self.among ^= tree.reached


class SwapTree:
    """Edmonds' search for a chain of swaps that gives the unpaired `root` a partner.

    `outer` holds the vertices that such swaps can set free in its place.
    """

    def __init__(self, graph: Graph, among: int, mate: Mates, root: int) -> None:
        self.graph, self.among, self.mate = graph, among, mate
        self.outer = self.reached = 1 << root
        self.queue = deque([root])
        self.parent: dict[int, int] = {}
        self.base: dict[int, int] = {}  # Of the blossom, an odd ring, that a vertex has become part of.
        self.blossom: dict[int, int] = {}  # Each base's vertices.

    def grow(self, targets: int, through: int = -1) -> int | None:
        """Pair the root by a chain that ends in one of the unpaired `targets`, and say which.

        The target's new partner must be one of `through`, which is anybody unless given.
        """
        graph, mate = self.graph, self.mate
        unsearched = []  # For rings. That is slow, and most chains need none, so it waits.
        while self.queue:
            vertex = self.queue.popleft()
            if graph[vertex] & targets and through >> vertex & 1:
                return self._swap(vertex, first(graph[vertex] & targets))
            while fresh := graph[vertex] & self.among & ~self.reached:
                inner = first(fresh)
                outer = mate[inner]
                self.parent[inner] = vertex
                if graph[outer] & targets and through >> outer & 1:
                    return self._swap(outer, first(graph[outer] & targets))
                self.reached |= 1 << inner | 1 << outer
                self.outer |= 1 << outer
                self.queue.append(outer)
                if not targets and graph[vertex] >> outer & 1:
                    self._shrink_triangle(vertex, inner, outer)
                    if self.outer == self.among:
                        return None
            unsearched.append(vertex)
            while unsearched and not self.queue and self.outer != self.among:
                self._shrink_rings_through(unsearched.pop())
        return None

    def _swap(self, vertex: int, end: int) -> int:
        partner = end
        while True:
            former = self.mate.get(vertex)
            self.mate[vertex], self.mate[partner] = partner, vertex
            if former is None:
                return end
            vertex, partner = self.parent[former], former

    def _shrink_triangle(self, vertex: int, inner: int, outer: int) -> None:
        """The commonest ring, which takes no search: a vertex and a pair that it has just reached."""
        top = self.base[inner] = self.base[outer] = self.base.get(vertex, vertex)
        self.parent[outer] = vertex
        self.queue.append(inner)
        self.outer |= 1 << inner
        self.blossom[top] = self.blossom.get(top, 1 << top) | 1 << inner | 1 << outer

    def _shrink_rings_through(self, vertex: int) -> None:
        while across := self.graph[vertex] & self.outer & ~self.blossom.get(self.base.get(vertex, vertex), 0):
            self._shrink(vertex, first(across))

    def _shrink(self, one: int, other: int) -> None:
        """Two outer vertices are neighbours: the ring through them acts as one outer vertex from now on."""
        ancestors = self._bases_above(one)
        top = next(base for base in self._bases_above(other) if base in ancestors)
        ring = 0
        for vertex, child in (one, other), (other, one):
            while (base := self.base.get(vertex, vertex)) != top:
                partner = self.mate[vertex]
                ring |= self.blossom.get(base, 1 << base) | 1 << partner
                self.parent[vertex] = child
                vertex, child = self.parent[partner], partner
        for vertex in members(ring):
            self.base[vertex] = top
            if not self.outer >> vertex & 1:
                self.queue.append(vertex)
        self.outer |= ring
        self.blossom[top] = self.blossom.get(top, 1 << top) | ring

    def _bases_above(self, vertex: int) -> list[int]:
        bases = [self.base.get(vertex, vertex)]
        while bases[-1] in self.mate:
            vertex = self.parent[self.mate[bases[-1]]]
            bases.append(self.base.get(vertex, vertex))
        return bases
