package sirocco.core.state;

import static sirocco.core.config.Config.HISTORY_TICKS;
import static sirocco.core.config.Config.MAX_PLAYERS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sirocco.core.level.LevelLimits;

/**
 * Where each word of a state lies, and which of them a logic version owns.
 *
 * <p>A state always has room for all of today's tables, so game code can write any field in any match. A version hashes
 * and checkpoints only its own words, in its own order. Fields, rows and tables are therefore only ever appended.
 */
public final class StateLayout {
    /** Every table, with its groups and the rows in each. */
    public static final List<Table> TABLES = List.of(
            Table.of("match", MatchField.class, 1, 1),
            Table.of("seat", Seat.class, MAX_PLAYERS, 1),
            Table.of("body", Body.class, MAX_PLAYERS, 1),
            Table.of("arms", Arms.class, MAX_PLAYERS, 1),
            Table.of("vitals", Vitals.class, MAX_PLAYERS, 1),
            Table.of("score", Score.class, MAX_PLAYERS, 1),
            Table.of("buff", Buff.class, MAX_PLAYERS, MatchState.BUFFS_PER_PLAYER),
            Table.of("name", PlayerRow.NameField.class, MAX_PLAYERS, PlayerRow.NAME_WORDS),
            Table.of("bullet", Bullet.class, 1, MatchState.MAX_BULLETS),
            Table.of("grenade", Grenade.class, 1, MatchState.MAX_GRENADES),
            Table.of("drop", Drop.class, 1, MatchState.MAX_DROPS),
            Table.of("objective", ObjectiveField.class, 1, MatchState.MAX_OBJECTIVES),
            Table.of("pose", Pose.class, HISTORY_TICKS, MAX_PLAYERS),
            Table.of("dropped_gun", DroppedGun.class, 1, MatchState.MAX_DROPPED_GUNS),
            Table.of("fixture", FixtureRow.Word.class, 1, LevelLimits.FIXTURES),
            Table.of("medal", Medal.class, MAX_PLAYERS, 1));

    /** The layout of new matches, which owns every word. */
    public static final StateLayout CURRENT =
            new StateLayout(TABLES, TABLES.stream().map(Extent::whole).toList());

    /** Owned words that lie side by side, from {@code start} up to {@code end}. */
    record Span(int start, int end) {}

    private final List<Table> tables;
    private final List<Extent> owned;
    private final List<Span> spans;
    private final int size;

    /**
     * @param tables what a state has room for
     * @param owned what the version has of those, in the order in which it hashes them
     */
    public StateLayout(List<Table> tables, List<Extent> owned) {
        this.tables = List.copyOf(tables);
        this.owned = List.copyOf(owned);
        size = tables.stream().mapToInt(Table::size).sum();
        List<Span> found = new ArrayList<>();
        owned.forEach(extent -> addSpans(extent, found));
        spans = List.copyOf(found);
    }

    public List<Extent> owned() {
        return owned;
    }

    /** How many players a match of this version can seat. */
    public int slots() {
        return extentOf(tableOf(Seat.class)).orElseThrow().groups();
    }

    /** The number of words in a checkpoint. */
    public int ownedSize() {
        return spans.stream().mapToInt(span -> span.end - span.start).sum();
    }

    int size() {
        return size;
    }

    List<Span> spans() {
        return spans;
    }

    /** Views of one group: as many rows as the version has, so that a pool fills up when it always did. */
    <F extends Enum<F>> List<Row<F>> rows(Class<F> type, int group, long[] words) {
        Table table = tableOf(type);
        int count = extentOf(table).map(Extent::rows).orElse(table.rows());
        return views(table, table.offsetOf(group, 0), count, words);
    }

    /** Views of every row that there is room for, group after group. */
    <F extends Enum<F>> List<Row<F>> allRows(Class<F> type, long[] words) {
        Table table = tableOf(type);
        return views(table, 0, table.groups() * table.rows(), words);
    }

    String nameOf(int index) {
        Table table = tables.stream()
                .filter(candidate -> index < startOf(candidate) + candidate.size())
                .findFirst()
                .orElseThrow();
        return table.nameOf(index - startOf(table));
    }

    private <F extends Enum<F>> List<Row<F>> views(Table table, int offset, int count, long[] words) {
        int first = startOf(table) + offset;
        int width = table.fields().size();
        return IntStream.range(0, count)
                .mapToObj(row -> new Row<F>(words, first + row * width, width))
                .toList();
    }

    private void addSpans(Extent extent, List<Span> found) {
        Table table = tables.stream()
                .filter(candidate -> candidate.name().equals(extent.table()) && extent.fitsIn(candidate))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "No table holds " + extent + ". Fields, rows and tables can be appended, but never removed."));
        int first = startOf(table);
        for (int group = 0; group < extent.groups(); group++) {
            for (int row = 0; row < extent.rows(); row++) {
                int start = first + table.offsetOf(group, row);
                boolean adjoins = !found.isEmpty() && found.get(found.size() - 1).end == start;
                found.add(new Span(adjoins ? found.remove(found.size() - 1).start : start, start + extent.fields()));
            }
        }
    }

    private Table tableOf(Class<?> type) {
        return tables.stream().filter(table -> table.type() == type).findFirst().orElseThrow();
    }

    private Optional<Extent> extentOf(Table table) {
        return owned.stream()
                .filter(extent -> extent.table().equals(table.name()))
                .findFirst();
    }

    private int startOf(Table table) {
        return tables.subList(0, tables.indexOf(table)).stream()
                .mapToInt(Table::size)
                .sum();
    }
}
