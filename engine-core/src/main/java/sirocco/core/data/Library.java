package sirocco.core.data;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Attachment;
import sirocco.core.content.BuffType;
import sirocco.core.content.Content;
import sirocco.core.content.Gunsmith;
import sirocco.core.content.ModeType;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.json.JsonWriter;
import sirocco.core.json.Node;

/** Sound entries, by kind and id. */
final class Library {
    private final Map<EntryKind, NavigableMap<EntryId, Entry>> entries = new EnumMap<>(EntryKind.class);

    /** An entry in canonical form, and the record that it comes to. */
    record Entry(Node node, Object value) {}

    Library() {
        Stream.of(EntryKind.values()).forEach(kind -> entries.put(kind, new TreeMap<>()));
    }

    NavigableMap<EntryId, Entry> of(EntryKind kind) {
        return Objects.requireNonNull(entries.get(kind));
    }

    Optional<Node> find(EntryKind kind, @Nullable EntryId id) {
        return Optional.ofNullable(id).map(of(kind)::get).map(Entry::node);
    }

    int size() {
        return entries.values().stream().mapToInt(Map::size).sum();
    }

    /** These entries, and those of {@code base} that they do not replace. */
    Library over(Library base) {
        Library merged = new Library();
        for (EntryKind kind : EntryKind.values()) {
            merged.of(kind).putAll(base.of(kind));
            merged.of(kind).putAll(of(kind));
        }
        return merged;
    }

    /** One list of every entry: itself a data file, which reads back to the same text. */
    String canonical() {
        return JsonWriter.write(entries.values().stream()
                .flatMap(byId -> byId.values().stream())
                .map(Entry::node)
                .toList());
    }

    Content content() {
        List<Weapon> weapons = values(EntryKind.WEAPON, Weapon.class);
        List<Attachment> attachments = values(EntryKind.ATTACHMENT, Attachment.class);
        return new Content(
                weapons,
                attachments,
                new Gunsmith(weapons, attachments),
                values(EntryKind.SKILL, Skill.class),
                values(EntryKind.BUFF, BuffType.class),
                values(EntryKind.MODE, ModeType.class).stream()
                        .sorted(Comparator.comparing(ModeType::kind))
                        .toList(),
                values(EntryKind.TUNING, EntryKind.TuningEntry.class).get(0).tuning(),
                canonical());
    }

    <T> List<T> values(EntryKind kind, Class<T> type) {
        return of(kind).values().stream().map(Entry::value).map(type::cast).toList();
    }
}
