package sirocco.core.data;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import sirocco.core.field.Interval;
import sirocco.core.json.Findings;
import sirocco.core.json.Limits;
import sirocco.core.json.Node;
import sirocco.core.json.Source;

/**
 * Keeps newer built-in entries out of the way of format 1 mods. Such a mod may have chosen any id, and meant to replace
 * only what was built in at the time. A newer built-in entry whose id it uses moves to the next free one.
 */
final class BuiltInIds {
    /** Read when first needed, once. */
    private static final class FormatOne {
        static final Library WEAPONS = read();

        private static Library read() {
            Findings findings = new Findings();
            List<Draft> drafts =
                    Draft.readAll(List.of(Source.resource(BuiltInIds.class, "format-1-weapons.json")), findings);
            Library library = LibraryReader.read(drafts, new Library(), Limits.ENTRIES, findings)
                    .all();
            findings.refuseMistakes("The weapons of format 1");
            return library;
        }
    }

    private BuiltInIds() {}

    /** The built-in weapons as format 1 knew them. What is based on them gains nothing that it did not ask for. */
    static Library formatOneWeapons() {
        return FormatOne.WEAPONS;
    }

    /** Whether format 1 had this kind of entry. */
    static boolean inFormatOne(EntryKind kind) {
        return formatOneIds(kind).isPresent();
    }

    /** The ids that were built in with format 1. They never change. */
    static Optional<Interval> formatOneIds(EntryKind kind) {
        return switch (kind) {
            case BUFF -> Optional.of(new Interval(2001, 2006));
            case SKILL -> Optional.of(new Interval(40_101, 40_107));
            case WEAPON -> Optional.of(new Interval(1001, 1005));
            default -> Optional.empty();
        };
    }

    /** The built-in entries, with those that clash moved, and every reference to them following. */
    static Library makeRoom(Library builtIn, List<Draft> drafts) {
        Findings findings = new Findings();
        boolean moved = false;
        for (Draft draft : drafts) {
            EntryId id = draft.id();
            if (id != null && clashes(draft, id, builtIn)) {
                findings.renumbered(draft.kind().toString())
                        .computeIfAbsent(id.number(), from -> freeId(draft.kind(), from, builtIn, drafts, findings));
                moved = true;
            }
        }
        if (!moved) {
            return builtIn;
        }
        List<Draft> again = new ArrayList<>();
        for (EntryKind kind : EntryKind.values()) {
            builtIn.of(kind).forEach((id, entry) -> again.add(redrafted(kind, id, entry.node(), findings)));
        }
        Library library = LibraryReader.read(again, new Library(), Limits.ENTRIES, findings)
                .all();
        findings.refuseMistakes("The built-in data");
        return library;
    }

    private static boolean clashes(Draft draft, EntryId id, Library builtIn) {
        return draft.format() == 1
                && builtIn.of(draft.kind()).containsKey(id)
                && formatOneIds(draft.kind())
                        .filter(old -> id.number() < old.least() || id.number() > old.most())
                        .isPresent();
    }

    private static int freeId(EntryKind kind, int from, Library builtIn, List<Draft> drafts, Findings findings) {
        SortedSet<Integer> taken =
                new TreeSet<>(findings.renumbered(kind.toString()).values());
        Stream.concat(
                        builtIn.of(kind).keySet().stream(),
                        drafts.stream().filter(draft -> draft.kind() == kind).map(Draft::id))
                .filter(Objects::nonNull)
                .forEach(id -> taken.add(id.number()));
        int free = from;
        while (taken.contains(free)) {
            free++;
        }
        return free;
    }

    private static Draft redrafted(EntryKind kind, EntryId id, Node entry, Findings findings) {
        Integer to = findings.renumbered(kind.toString()).get(id.number());
        if (to == null) {
            return new Draft(kind, id, EntryKind.FORMAT.of(entry), entry);
        }
        Map<String, Node> members = new LinkedHashMap<>(entry.members());
        members.put(kind.key, entry.get(kind.key).with(BigDecimal.valueOf(to)));
        return new Draft(kind, EntryId.numbered(to), EntryKind.FORMAT.of(entry), entry.with(members));
    }
}
