"""Which of the course's students a person is. Where that is in doubt, nobody is merged."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from iriskit.roster.person import ANONYMOUS, LASTING, Person, comparable, safe_id


@dataclass
class Register:
    """Every student by id, with all that the platforms have said about them."""

    students: dict[str, Person]
    by_name: set[str] = field(default_factory=set)  # matched on nothing better
    namesakes: set[str] = field(default_factory=set)  # kept apart for want of anything better
    moves: list[tuple[str, str]] = field(default_factory=list)  # work now known to be another's

    def __post_init__(self) -> None:
        self._index()

    def _index(self) -> None:
        self._holders: dict[tuple[str, str], list[str]] = defaultdict(list)
        for id, known in self.students.items():
            names = [("id", id.casefold()), ("name", comparable(known.name))]
            for key in [*known.keys.items(), *names]:
                self._holders[key].append(id)

    def holders(self, kind: str, key: str) -> list[str]:
        return self._holders.get((kind, key), []) if key else []

    def called(self, text: str) -> list[str]:
        """Whom an id, a login, an e-mail address, a Canvas number or a name may mean."""
        if text in self.students:
            return [text]
        found = [self.holders(kind, text.casefold()) for kind in (*LASTING, "id")]
        return next(filter(None, [self.holders("name", comparable(text)), *found]), [])

    def by_lasting_key(self, person: Person) -> list[str]:
        if person.is_file_name:
            return list({id for k in LASTING for id in self.holders(k, person.label.casefold())})
        for place, kind in enumerate(LASTING):
            key = person.keys.get(kind, "")
            found = self.holders(kind, key) or (self.holders("id", key) if kind == "login" else [])
            if found := [id for id in found if not self._differs(id, person, LASTING[: place + 1])]:
                return found
        return []

    def by_passing_key(self, person: Person) -> list[str]:
        """Under whom this person's work on the assignment was filed before."""
        passing = [(kind, key) for kind, key in person.keys.items() if "/" in kind]
        found = next(filter(None, (self.holders(*key) for key in passing)), [])
        return [id for id in found if not self._differs(id, person, ["canvas"])]

    def enrol(self, people: list[Person]) -> list[str]:
        """Each person's id, adding those who are new. No two of them get the same one."""
        people = _without_shared_keys(people)
        ids = self._recognise(people)
        taken = {id.casefold() for id in self.students}
        bearers = Counter(comparable(person.name) for person in people)
        # Someone whose label is a fit id as it stands has first claim to it.
        for place, person in sorted(enumerate(people), key=lambda p: not _is_fit(p[1].label)):
            if place not in ids:
                ids[place] = _new_id(person.label, taken)
                name = comparable(person.name)
                shared = name and (bearers[name] > 1 or self.holders("name", name))
                if shared and not person.keys.keys() & set(LASTING):
                    self.namesakes.add(ids[place])
        self._learn([(ids[place], person) for place, person in enumerate(people)])
        return [ids[place] for place in range(len(people))]

    def _recognise(self, people: list[Person]) -> dict[int, str]:
        bearers = Counter(comparable(person.name) for person in people)

        def named(person: Person) -> list[str]:
            alone = bearers[comparable(person.name)] == 1
            return self._by_name(person) if alone else []

        steps: list[Callable[[Person], list[str]]]
        steps = [self.by_lasting_key, self._as_filed, self._by_exact_id, named]
        ids: dict[int, str] = {}
        for step in steps:
            claimed = set(ids.values())
            for place, person in enumerate(people):
                found = [] if place in ids else step(person)
                if len(found) == 1 and found[0] not in claimed:
                    ids[place] = found[0]
                    claimed.add(found[0])
                    if step is named and not person.is_file_name:
                        self.by_name.add(found[0])
        return ids

    def _as_filed(self, person: Person) -> list[str]:
        return [
            id
            for id in self.by_passing_key(person)
            if not self._differs(id, person, LASTING)
            and (ANONYMOUS in person.keys or ANONYMOUS not in self.students[id].keys)
        ]

    def _by_exact_id(self, person: Person) -> list[str]:
        return [person.label] if person.is_file_name and person.label in self.students else []

    def _by_name(self, person: Person) -> list[str]:
        found = self.holders("name", comparable(person.name))
        if person.is_file_name:
            return found or self.called(person.label)
        return [] if any(self._differs(id, person, person.keys) for id in found) else found

    def _differs(self, id: str, person: Person, kinds: Iterable[str]) -> bool:
        ours, theirs = self.students[id].keys, person.keys
        return any(ours[k] != theirs[k] for k in kinds if k in ours and k in theirs)

    def _learn(self, found: list[tuple[str, Person]]) -> None:
        carried: dict[str, dict[str, str]] = {}
        for id, person in found:
            for former in set(self.by_passing_key(person)) - {id}:
                self.moves.append((former, id))
                carried[id] = self._give_up(former, person)
        for id, person in found:
            known = self.students.get(id, person)
            keys = known.keys | carried.get(id, {}) | person.keys
            if ANONYMOUS not in known.keys:
                keys.pop(ANONYMOUS, None)
            is_official = person.name and (not known.name or person.keys.keys() & set(LASTING))
            self.students[id] = replace(person if is_official else known, keys=keys)
        self._index()

    def _give_up(self, id: str, person: Person) -> dict[str, str]:
        """Take from a student the keys of an assignment whose work has proved to be `person`'s."""
        start = next(kind for kind in person.keys if "/" in kind).split("/")[0] + "/"
        keys = self.students[id].keys
        kept = {kind: key for kind, key in keys.items() if not kind.startswith(start)}
        self.students[id] = replace(self.students[id], keys=kept)
        return {kind: keys[kind] for kind in keys.keys() - kept.keys()}


def _without_shared_keys(people: list[Person]) -> list[Person]:
    """A key that two people have, such as an office's e-mail address, identifies neither."""
    uses = Counter(key for person in people for key in person.keys.items() if key[0] != ANONYMOUS)
    return [replace(p, keys=dict(key for key in p.keys.items() if uses[key] < 2)) for p in people]


def _is_fit(label: str) -> bool:
    return safe_id(label) == label


def _new_id(label: str, taken: set[str]) -> str:
    """Ids differ by more than case, which many file systems ignore."""
    base = safe_id(label)
    options = (f"{base}-{number}" if number > 1 else base for number in count(1))
    id = next(option for option in options if option.casefold() not in taken)
    taken.add(id.casefold())
    return id
