package sirocco.core.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.form.DataField;
import sirocco.core.form.FormatVersion;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonReader;
import sirocco.core.json.Node;
import sirocco.core.json.Source;
import sirocco.core.json.Wording;

/**
 * An entry as it was written.
 *
 * @param id null if it has no usable one
 * @param format the version of the format that it is written in
 */
record Draft(EntryKind kind, @Nullable EntryId id, int format, Node node) {
    /** The entries of some files, in their order. */
    static List<Draft> readAll(List<Source> sources, Findings findings) {
        List<Draft> drafts = new ArrayList<>();
        for (Source source : sources) {
            JsonReader.read(source, findings).ifPresent(root -> gather(root, drafts, findings));
        }
        return drafts;
    }

    /** The drafts, each laid over the one of {@code under} that has its id, and then the rest of {@code under}. */
    static List<Draft> over(List<Draft> drafts, List<Draft> under) {
        List<Draft> all = new ArrayList<>(drafts);
        for (Draft lower : under) {
            if (drafts.stream().noneMatch(lower::sameId)) {
                all.add(lower);
            }
            all.replaceAll(draft -> draft.sameId(lower)
                    ? new Draft(draft.kind, draft.id, draft.format, draft.over(lower.node))
                    : draft);
        }
        return all;
    }

    /** This entry with a base supplying what it leaves out. The whole is in the newer of their formats. */
    Node over(Node base) {
        Node whole = node.over(base);
        if (EntryKind.FORMAT.of(base) > format) {
            whole.members().put(FormatVersion.KEY, base.get(FormatVersion.KEY).suppliedAt(node.position()));
        }
        return whole;
    }

    private boolean sameId(Draft other) {
        return kind == other.kind && Objects.equals(id, other.id);
    }

    private static void gather(Node root, List<Draft> drafts, Findings findings) {
        for (Node node : root.isList() ? root.items() : List.of(root)) {
            if (findings.full()) {
                return;
            }
            if (!node.isObject()) {
                findings.expected(
                        node, "a " + anyOf(Stream.of(EntryKind.values()).map(EntryKind::toString)) + " in { }");
            } else if (!EntryKind.FORMAT.refuseIfNewer(node, findings)) {
                node.members().remove(DataField.SCHEMA_LINK.name());
                kindOf(node, findings)
                        .ifPresent(
                                kind -> drafts.add(new Draft(kind, idOf(kind, node), EntryKind.FORMAT.of(node), node)));
            }
        }
    }

    /** Goes by the id key or, if that is missing or misspelt, by the other keys, so that the rest is still checked. */
    private static Optional<EntryKind> kindOf(Node entry, Findings findings) {
        Optional<EntryKind> kind = Stream.of(EntryKind.values())
                .filter(candidate -> entry.has(candidate.key) || keysShared(candidate, entry) > 1)
                .max(Comparator.comparing((EntryKind candidate) -> entry.has(candidate.key))
                        .thenComparingLong(candidate -> keysShared(candidate, entry)));
        if (kind.isEmpty()) {
            findings.report(
                    entry.position(),
                    "cannot tell what this object is; give it a "
                            + anyOf(Stream.of(EntryKind.values()).map(each -> Wording.quote(each.key)))
                            + ". Several entries go in a plain list: [ {...}, {...} ]");
        }
        return kind;
    }

    private static String anyOf(Stream<String> words) {
        return words.collect(Collectors.joining(", ")).replaceFirst(", (?=[^,]*$)", " or ");
    }

    private static long keysShared(EntryKind kind, Node entry) {
        return kind.fields().keys().stream().filter(entry::has).count();
    }

    private static @Nullable EntryId idOf(EntryKind kind, Node entry) {
        if (!entry.has(kind.key)) {
            return null;
        }
        return kind == EntryKind.TUNING
                ? EntryId.ONLY
                : kind.idIn(entry.get(kind.key)).orElse(null);
    }
}
