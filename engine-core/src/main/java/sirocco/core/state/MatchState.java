package sirocco.core.state;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sirocco.core.config.Config;
import sirocco.core.level.Objective;
import sirocco.core.random.Lehmer;

/** Every table of a match, over one array. Saving and restoring are an array copy. */
public final class MatchState {
    public static final int MAX_BULLETS = 192;
    public static final int MAX_GRENADES = 40;
    public static final int MAX_DROPS = 20;
    public static final int MAX_DROPPED_GUNS = 20;
    public static final int MAX_OBJECTIVES = 8;
    public static final int BUFFS_PER_PLAYER = 12;

    private static final long HASH_START = 0xcbf29ce484222325L;
    private static final long HASH_MULTIPLIER = 0x9e3779b97f4a7c15L;

    public final Row<MatchField> match;
    public final List<PlayerRow> players;
    public final List<Row<Bullet>> bullets;
    public final List<Row<Grenade>> grenades;
    public final List<Row<Drop>> drops;
    public final List<Row<DroppedGun>> droppedGuns;
    public final List<Row<ObjectiveField>> objectives;

    private final PlayerRow[] playerInSlot;
    private final List<FixtureRow> fixtures;
    private final StateLayout layout;
    private final long[] words;
    private final List<Row<Pose>> poses;

    /** The state of a new match, or room for a copy of any state. */
    public MatchState() {
        this(StateLayout.CURRENT);
    }

    public MatchState(StateLayout layout) {
        this.layout = layout;
        words = new long[layout.size()];
        match = layout.rows(MatchField.class, 0, words).get(0);
        players = IntStream.range(0, Config.MAX_PLAYERS)
                .mapToObj(slot -> new PlayerRow(slot, layout, words))
                .toList();
        playerInSlot = players.toArray(PlayerRow[]::new);
        bullets = layout.rows(Bullet.class, 0, words);
        grenades = layout.rows(Grenade.class, 0, words);
        drops = layout.rows(Drop.class, 0, words);
        droppedGuns = layout.rows(DroppedGun.class, 0, words);
        objectives = layout.rows(ObjectiveField.class, 0, words);
        poses = layout.allRows(Pose.class, words);
        fixtures = layout.allRows(FixtureRow.Word.class, words).stream()
                .map(FixtureRow::new)
                .toList();
    }

    /** The number of the tick that is running, or that ran last. */
    public int tick() {
        return match.get(MatchField.TICK);
    }

    public PlayerRow player(int slot) {
        return playerInSlot[slot];
    }

    /** The row of the fixture at this place in the level's list. */
    public FixtureRow fixture(int index) {
        return fixtures.get(index);
    }

    /** A player's pose at the end of one of the last {@link Config#HISTORY_TICKS} ticks. */
    public Row<Pose> pose(int tick, int slot) {
        return poses.get(Math.floorMod(tick, Config.HISTORY_TICKS) * Config.MAX_PLAYERS + slot);
    }

    /** How many rows of {@link #objectives}, from the first, are in use. */
    public int objectiveCount() {
        int count = 0;
        while (count < objectives.size() && objectives.get(count).is(ObjectiveField.KIND)) {
            count++;
        }
        return count;
    }

    /** Takes the next free row for an objective that stands at one of the level's places and belongs to nobody. */
    public Row<ObjectiveField> addObjective(int kind, Objective place) {
        Row<ObjectiveField> row = objectives.get(objectiveCount());
        row.set(ObjectiveField.KIND, kind);
        row.set(ObjectiveField.X, place.x());
        row.set(ObjectiveField.Y, place.y());
        row.set(ObjectiveField.Z, place.z());
        row.set(ObjectiveField.RADIUS, place.radius());
        row.set(ObjectiveField.OWNER, ObjectiveField.NO_TEAM);
        row.set(ObjectiveField.TAKER, ObjectiveField.NO_TEAM);
        row.set(ObjectiveField.CARRIER, Config.NOBODY);
        row.set(ObjectiveField.WORKER, Config.NOBODY);
        row.set(ObjectiveField.LAST_CARRIER, Config.NOBODY);
        row.set(ObjectiveField.PLACE, ObjectiveField.NO_ROW);
        return row;
    }

    /** The first row of a kind, or {@link ObjectiveField#NO_ROW}. */
    public int objectiveOfKind(int kind) {
        for (int i = 0; i < objectives.size(); i++) {
            if (objectives.get(i).get(ObjectiveField.KIND) == kind) {
                return i;
            }
        }
        return ObjectiveField.NO_ROW;
    }

    /** The row of the bomb or flag that a slot carries, or {@link ObjectiveField#NO_ROW}. */
    public int objectiveCarriedBy(int slot) {
        for (int i = 0; i < objectives.size(); i++) {
            Row<ObjectiveField> row = objectives.get(i);
            if (ObjectiveState.of(row) == ObjectiveState.CARRIED && row.get(ObjectiveField.CARRIER) == slot) {
                return i;
            }
        }
        return ObjectiveField.NO_ROW;
    }

    /** Frees every objective's row. */
    public void clearObjectives() {
        for (int i = 0; i < objectives.size(); i++) {
            Row<ObjectiveField> row = objectives.get(i);
            row.clear();
            row.set(ObjectiveField.OWNER, ObjectiveField.NO_TEAM);
            row.set(ObjectiveField.TAKER, ObjectiveField.NO_TEAM);
        }
    }

    /** Draws a number from {@code min} to {@code max}, both included, from the match's Lehmer generator. */
    public int roll(int min, int max) {
        long next = Lehmer.next(match.getLong(MatchField.LEHMER));
        match.set(MatchField.LEHMER, next);
        return (int) (min + next % ((long) max - min + 1));
    }

    /** The number of longs in a saved state. */
    public int size() {
        return words.length;
    }

    public void copyFrom(MatchState other) {
        restore(other.words);
    }

    public void save(long[] into) {
        System.arraycopy(words, 0, into, 0, words.length);
    }

    public void restore(long[] saved) {
        System.arraycopy(saved, 0, words, 0, words.length);
    }

    /** The words that the logic version owns, in its order: what a checkpoint holds. */
    public long[] ownedWords() {
        return layout.spans().stream()
                .flatMapToLong(span -> Arrays.stream(words, span.start(), span.end()))
                .toArray();
    }

    /** Takes back what {@link #ownedWords} gave. Words that came after the version are left as they are. */
    public void restoreOwned(long[] owned) {
        int from = 0;
        for (StateLayout.Span span : layout.spans()) {
            System.arraycopy(owned, from, words, span.start(), span.end() - span.start());
            from += span.end() - span.start();
        }
    }

    /** Hashes the owned words. Each step is reversible, so two states that differ in one never share a hash. */
    public long hash() {
        long hash = HASH_START;
        List<StateLayout.Span> spans = layout.spans();
        for (int i = 0; i < spans.size(); i++) {
            StateLayout.Span span = spans.get(i);
            for (int at = span.start(); at < span.end(); at++) {
                hash = Long.rotateLeft((hash ^ words[at]) * HASH_MULTIPLIER, 29);
            }
        }
        return hash;
    }

    /** The name of a word of a saved state, such as {@code body[3].velocity_x}. */
    public String nameOf(int index) {
        return layout.nameOf(index);
    }

    /** Names the first field in which the two states differ, with this state's value and then the other's. */
    public Optional<String> firstDifference(MatchState other) {
        int index = Arrays.mismatch(words, other.words);
        return index < 0
                ? Optional.empty()
                : Optional.of(nameOf(index) + ": " + words[index] + " != " + other.words[index]);
    }
}
