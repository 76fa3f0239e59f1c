package sirocco.core.data;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checked entries in canonical form, by kind and id. The one tuning has the id zero. */
final class Library {
    /** Editors find their schema by this key, and the game has no use for it. */
    static final String SCHEMA_KEY = "$schema";

    static final String BASE_KEY = "based_on";

    private final Map<EntryKind, SortedMap<Integer, Node>> entries = new EnumMap<>(EntryKind.class);

    /** An entry as it was written. Its id is -1 if it has no usable one. */
    private record Draft(EntryKind kind, int id, Node node) {}

    /** The sound entries of some files, which may refer to and build on those of {@code base}. */
    static Library read(List<Source> sources, Library base, Findings findings) {
        List<Draft> drafts = new ArrayList<>();
        for (Source source : sources) {
            JsonReader.read(source, findings).ifPresent(root -> gather(root, drafts, findings));
        }
        declareIds(drafts, base, findings);
        Library library = new Library();
        for (Draft draft : drafts) {
            if (!findings.full()) {
                base.complete(draft, findings)
                        .flatMap(node -> draft.kind().form().check(node, findings))
                        .ifPresent(node -> library.of(draft.kind()).putIfAbsent(draft.id(), node));
            }
        }
        library.over(base).checkTuning(library, findings);
        return library;
    }

    /** These entries, and those of {@code base} that they do not replace. */
    Library over(Library base) {
        Library merged = new Library();
        for (EntryKind kind : EntryKind.values()) {
            merged.of(kind).putAll(base.entries.getOrDefault(kind, Collections.emptySortedMap()));
            merged.of(kind).putAll(entries.getOrDefault(kind, Collections.emptySortedMap()));
        }
        return merged;
    }

    List<Node> all(EntryKind kind) {
        return List.copyOf(
                entries.getOrDefault(kind, Collections.emptySortedMap()).values());
    }

    /** One list of every entry: itself a data file, which reads back to the same text. */
    String canonical() {
        return JsonWriter.write(Stream.of(EntryKind.values())
                .flatMap(kind -> all(kind).stream())
                .toList());
    }

    private SortedMap<Integer, Node> of(EntryKind kind) {
        return entries.computeIfAbsent(kind, unused -> new TreeMap<>());
    }

    private Optional<Node> find(EntryKind kind, int id) {
        return Optional.ofNullable(entries.get(kind)).map(byId -> byId.get(id));
    }

    private static void gather(Node root, List<Draft> drafts, Findings findings) {
        for (Node node : root.isList() ? root.items() : List.of(root)) {
            if (findings.full()) {
                return;
            }
            if (!node.isObject()) {
                findings.expected(node, "a weapon, skill, buff or tuning in { }");
            } else if (isNewer(node)) {
                findings.report(
                        node.get("format").spot(),
                        "is in data format " + node.get("format").number() + ", and this game reads up to "
                                + Grammar.VERSION + "; update the game");
            } else {
                node.members().remove(SCHEMA_KEY);
                kindOf(node, findings).ifPresent(kind -> drafts.add(new Draft(kind, idOf(kind, node), node)));
            }
        }
    }

    private static boolean isNewer(Node entry) {
        return entry.has("format")
                && entry.get("format").value() instanceof BigDecimal version
                && version.compareTo(BigDecimal.valueOf(Grammar.VERSION)) > 0;
    }

    /** Goes by the id key or, if that is missing or misspelt, by the other keys, so that the rest is still checked. */
    private static Optional<EntryKind> kindOf(Node entry, Findings findings) {
        Optional<EntryKind> kind = Stream.of(EntryKind.values())
                .filter(candidate -> entry.has(candidate.key) || keysShared(candidate, entry) > 1)
                .max(Comparator.comparing((EntryKind candidate) -> entry.has(candidate.key))
                        .thenComparingLong(candidate -> keysShared(candidate, entry)));
        if (kind.isEmpty()) {
            findings.report(
                    entry.spot(),
                    "cannot tell what this object is; give it a \"weapon_id\", \"skill_id\", \"buff_id\" or \"tuning\"."
                            + " Several entries go in a plain list: [ {...}, {...} ]");
        }
        return kind;
    }

    private static long keysShared(EntryKind kind, Node entry) {
        return kind.form().fields().stream()
                .map(DataField::name)
                .distinct()
                .filter(entry::has)
                .count();
    }

    private static int idOf(EntryKind kind, Node entry) {
        if (kind == EntryKind.TUNING) {
            return 0;
        }
        return Optional.ofNullable(entry.members().get(kind.key))
                .flatMap(id -> Quantity.ID.check(id, new Findings()))
                .map(id -> id.number().intValue())
                .orElse(-1);
    }

    /** Makes every id known before any entry is checked, so that the order of files does not matter. */
    private static void declareIds(List<Draft> drafts, Library base, Findings findings) {
        for (EntryKind kind : EntryKind.values()) {
            SortedSet<Integer> known = findings.ids(kind);
            known.addAll(base.entries
                    .getOrDefault(kind, Collections.emptySortedMap())
                    .keySet());
            Map<Integer, SourcePosition> firsts = new TreeMap<>();
            for (Draft draft : drafts) {
                if (draft.kind() != kind || draft.id() < 0 || !draft.node().has(kind.key)) {
                    continue;
                }
                SourcePosition spot = draft.node().get(kind.key).spot();
                SourcePosition first = firsts.putIfAbsent(draft.id(), spot);
                if (first != null && kind == EntryKind.TUNING) {
                    findings.report(spot, "duplicate tuning, first given at " + first + "; merge the two");
                } else if (first != null) {
                    findings.report(
                            spot,
                            "duplicate id: " + kind + " " + draft.id() + " is also defined at " + first
                                    + "; remove one or give it another id");
                } else if (known.add(draft.id()) && known.size() == Limits.ENTRIES + 1) {
                    findings.report(
                            spot,
                            "passes the limit of " + Limits.ENTRIES + " " + kind
                                    + "s, the built-in ones included; remove some");
                }
            }
        }
    }

    /** Fills in what a tuning, or a weapon that is based on another, leaves to this library. */
    private Optional<Node> complete(Draft draft, Findings findings) {
        Node node = draft.node();
        if (draft.kind() == EntryKind.TUNING) {
            return Optional.of(find(EntryKind.TUNING, 0).map(node::over).orElse(node));
        }
        if (draft.kind() != EntryKind.WEAPON || !node.has(BASE_KEY)) {
            return Optional.of(node);
        }
        Node wanted = node.get(BASE_KEY);
        Optional<Node> base = Quantity.ID
                .check(wanted, new Findings())
                .flatMap(id -> find(EntryKind.WEAPON, id.number().intValue()));
        if (base.isEmpty()) {
            String ids = all(EntryKind.WEAPON).stream()
                    .map(weapon -> weapon.get(EntryKind.WEAPON.key).number().toPlainString())
                    .collect(Collectors.joining(", "));
            return findings.expected(wanted, "the id of a built-in weapon (" + ids + ")");
        }
        Node whole = node.over(base.get());
        whole.members().remove(BASE_KEY);
        if (!node.has(EntryKind.WEAPON.key)) {
            whole.members().remove(EntryKind.WEAPON.key);
        }
        if (!node.has("name") && draft.id() != idOf(EntryKind.WEAPON, base.get())) {
            whole.members().remove("name");
        }
        return Optional.of(whole);
    }

    /** Checks that what the tuning refers to is of the right sort, and blames whichever side is in {@code fresh}. */
    private void checkTuning(Library fresh, Findings findings) {
        for (Node entry : all(EntryKind.TUNING)) {
            Node tuning = entry.get("tuning");
            Node loadout = tuning.get("loadout");
            checkSort(loadout.get("primary"), EntryKind.WEAPON, "slot", "primary", fresh, findings);
            checkSort(loadout.get("secondary"), EntryKind.WEAPON, "slot", "secondary", fresh, findings);
            checkSort(tuning.get("stun_buff"), EntryKind.BUFF, "type", "stun", fresh, findings);
        }
    }

    private void checkSort(
            Node reference, EntryKind kind, String field, String sort, Library fresh, Findings findings) {
        int id = reference.number().intValue();
        find(kind, id)
                .filter(entry -> !entry.get(field).text().equals(sort))
                .ifPresent(entry -> findings.report(
                        fresh.find(kind, id).isPresent() ? entry.get(kind.key).spot() : reference.spot(),
                        kind + " " + id + " is named by " + reference.spot().field() + ", so its "
                                + Wording.quote(field) + " must be " + Wording.quote(sort)
                                + "; change one of the two"));
    }
}
