package sirocco.core.data;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.core.content.Weapon;
import sirocco.core.form.Binding;
import sirocco.core.form.FieldSet;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonWriter;
import sirocco.core.json.Limits;
import sirocco.core.json.Node;
import sirocco.core.json.Problem;
import sirocco.core.json.SourcePosition;

/** One reading of drafts over a base: fills in what each leaves to another entry, and checks it. */
final class LibraryReader {
    /** The format that brought patches, and {@code based_on} for every kind of entry and on one's own. */
    private static final int PATCHING = 2;

    private static final String POINTER = "add \"format\": " + PATCHING;

    private final Library base;
    private final Findings findings;
    private final Library own = new Library();
    private final Map<EntryKind, SortedMap<EntryId, Draft>> declared = new EnumMap<>(EntryKind.class);
    private final List<Draft> waiting = new ArrayList<>();

    /** The drafts being read just now, each of which is based on the next. */
    private final List<Draft> chain = new ArrayList<>();

    /** The length so far of the canonical form, or a little more. An entry that builds on another counts in full. */
    private int bytes;

    /** What a reading came to: the valid entries of the drafts, and those together with the base's. */
    record Result(Library own, Library all) {}

    private LibraryReader(Library base, Findings findings) {
        this.base = base;
        this.findings = findings;
        bytes = lengthOf(base.canonical());
    }

    /** Reads drafts that may refer to and build on {@code base}, and may add {@code limit} entries of each kind. */
    static Result read(List<Draft> drafts, Library base, int limit, Findings findings) {
        LibraryReader reader = new LibraryReader(base, findings);
        for (EntryKind kind : EntryKind.values()) {
            reader.declare(kind, drafts, limit);
        }
        while (!reader.waiting.isEmpty() && !findings.full() && !reader.overfull()) {
            reader.read(reader.waiting.remove(0));
        }
        Library all = reader.own.over(base);
        TuningReferences.check(all, reader.own, findings);
        return new Result(reader.own, all);
    }

    /** Makes every id known before any entry is checked, so that the order of files does not matter. */
    private void declare(EntryKind kind, List<Draft> drafts, int limit) {
        SortedSet<Integer> known = findings.ids(kind.toString());
        base.of(kind).keySet().forEach(id -> known.add(id.number()));
        int added = 0;
        for (Draft draft : drafts) {
            EntryId id = draft.id();
            if (draft.kind() != kind || findings.full()) {
                continue;
            }
            if (id != null) {
                SourcePosition position = draft.node().get(kind.key).position();
                Draft first = declared(kind).putIfAbsent(id, draft);
                known.add(id.number());
                if (first != null) {
                    findings.report(
                            position,
                            duplicate(kind, id, first.node().get(kind.key).position()));
                } else if (!base.of(kind).containsKey(id) && ++added > limit) {
                    if (added == limit + 1) {
                        findings.report(position, "passes the limit of " + limit + " " + kind + "s; remove some");
                    }
                    continue;
                }
            }
            waiting.add(draft);
        }
    }

    private static String duplicate(EntryKind kind, EntryId id, SourcePosition first) {
        return kind == EntryKind.TUNING
                ? "duplicate tuning, first given at " + first + "; merge the two"
                : "duplicate id: " + kind + " " + id + " is also defined at " + first
                        + "; remove one or give it another id";
    }

    private SortedMap<EntryId, Draft> declared(EntryKind kind) {
        return declared.computeIfAbsent(kind, unused -> new TreeMap<>());
    }

    private void read(Draft draft) {
        chain.add(draft);
        Optional<Node> whole = completed(draft);
        chain.remove(chain.size() - 1);
        if (overfull()) {
            return;
        }
        findings.setFormat(draft.format());
        whole.map(node -> draft.kind() == EntryKind.WEAPON ? GunLooks.completed(node) : node)
                .flatMap(node -> check(draft, node))
                .ifPresent(node -> {
                    Binding binding = new Binding(findings, node.position());
                    Optional<Object> value = binding.bind(draft.kind().form, node);
                    if (value.orElse(null) instanceof Weapon weapon) {
                        weapon.look().ifPresent(look -> GunLooks.check(look, binding));
                    }
                    if (value.isPresent() && draft.id() != null) {
                        own.of(draft.kind()).putIfAbsent(draft.id(), new Library.Entry(node, value.get()));
                        weigh(draft, node);
                    }
                });
    }

    /** What joiners and replays could not read is refused here, where its author sees it. */
    private void weigh(Draft draft, Node entry) {
        bytes += lengthOf(JsonWriter.write(List.of(entry)));
        if (overfull()) {
            findings.report(
                    draft.node().position(),
                    "with this entry the data, written out in full as \"validate\" prints it, passes the limit of "
                            + (Limits.TOTAL_BYTES >> 20) + " MiB; remove some entries, or some shapes of their looks");
        }
    }

    private boolean overfull() {
        return bytes > Limits.TOTAL_BYTES;
    }

    private static int lengthOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }

    /** The draft with what it leaves to another entry filled in; or nothing, if there is no valid one to fill it from. */
    private Optional<Node> completed(Draft draft) {
        EntryKind kind = draft.kind();
        if (kind == EntryKind.TUNING) {
            return Optional.of(base.find(kind, EntryId.ONLY)
                    .map(parent -> derived(draft, parent))
                    .orElse(draft.node()));
        }
        if (draft.node().has(EntryKind.BASE_KEY)) {
            return parentOf(draft, draft.node().get(EntryKind.BASE_KEY)).map(parent -> derived(draft, parent));
        }
        return Optional.of(base.find(kind, draft.id())
                .filter(parent -> draft.format() >= PATCHING)
                .map(draft::over)
                .orElse(draft.node()));
    }

    /** A name belongs to an id, so it is not passed on to another. */
    private Node derived(Draft draft, Node parent) {
        EntryKind kind = draft.kind();
        Node whole = draft.over(parent);
        if (!draft.node().has(kind.key)) {
            whole.members().remove(kind.key);
        }
        if (kind != EntryKind.TUNING) {
            whole.members().remove(EntryKind.BASE_KEY);
            if (!draft.node().has("name") && !EntryId.of(parent.get(kind.key)).equals(draft.id())) {
                whole.members().remove("name");
                base.find(kind, draft.id())
                        .filter(replaced -> draft.format() >= PATCHING && replaced.has("name"))
                        .ifPresent(replaced -> whole.members().put("name", replaced.get("name")));
            }
        }
        return whole;
    }

    private Optional<Node> parentOf(Draft draft, Node wanted) {
        EntryKind kind = draft.kind();
        EntryId id = kind.idIn(wanted).orElse(null);
        if (draft.format() < PATCHING && kind == EntryKind.WEAPON) {
            Library old = BuiltInIds.formatOneWeapons();
            return old.find(kind, id).or(() -> {
                findings.report(
                        wanted.position(),
                        "expected the id of a built-in weapon ("
                                + listed(old.of(kind).keySet()) + "), but found " + wanted.described()
                                + ". To build on a weapon of your own, " + POINTER + ", as for a newer built-in one");
                return Optional.empty();
            });
        }
        if (draft.format() < PATCHING && BuiltInIds.inFormatOne(kind)) {
            findings.report(wanted.position(), "in format 1 only a weapon can be based on another; " + POINTER);
        }
        Draft parent = id == null ? null : declared(kind).get(id);
        if (parent == null
                || (Objects.equals(id, draft.id()) && base.find(kind, id).isPresent())) {
            SortedSet<EntryId> ids = new TreeSet<>(base.of(kind).keySet());
            ids.addAll(declared(kind).keySet());
            return base.find(kind, id)
                    .or(() -> findings.expected(wanted, "the id of a " + kind + " (" + listed(ids) + ")"));
        }
        if (chain.contains(parent)) {
            String cycle = Stream.concat(chain.stream().skip(chain.indexOf(parent)), Stream.of(parent))
                    .map(link -> String.valueOf(link.id()))
                    .collect(Collectors.joining(" -> "));
            findings.report(
                    wanted.position(), "goes round in a cycle: " + cycle + "; base one of them on another " + kind);
            return Optional.empty();
        }
        if (waiting.remove(parent)) {
            read(parent);
        }
        return own.find(kind, id);
    }

    private static String listed(Set<EntryId> ids) {
        return ids.stream().map(EntryId::toString).collect(Collectors.joining(", "));
    }

    private Optional<Node> check(Draft draft, Node whole) {
        FieldSet fields = draft.kind().fields();
        Optional<Node> replaced = base.find(draft.kind(), draft.id()).filter(parent -> whole.equals(draft.node()));
        if (replaced.isPresent()) {
            Findings alone = findings.trial();
            Findings patched = findings.trial();
            if (fields.check(whole, alone).isEmpty() && !alone.full()) {
                fields.check(draft.over(replaced.get()), patched);
                reportAsPatch(draft, alone.problems(), patched.problems());
                return Optional.empty();
            }
        }
        return fields.check(whole, findings);
    }

    /** A format 1 entry that was meant as a patch lacks many fields. That is one mistake, with one remedy. */
    private void reportAsPatch(Draft draft, List<Problem> alone, List<Problem> patched) {
        List<Problem> gaps =
                alone.stream().filter(problem -> !patched.contains(problem)).toList();
        alone.stream()
                .filter(patched::contains)
                .forEach(problem -> findings.report(problem.position(), problem.message()));
        if (!gaps.isEmpty()) {
            String more = gaps.size() == 1 ? "" : " In all, " + gaps.size() + " fields are missing.";
            String other = draft.kind() == EntryKind.WEAPON ? " or \"based_on\": " + draft.id() : "";
            findings.report(
                    gaps.get(0).position(),
                    gaps.get(0).message() + "." + more + " In format 1 this entry replaces the whole built-in "
                            + draft.kind() + ". To change only the fields that you give, " + POINTER + other);
        }
    }
}
