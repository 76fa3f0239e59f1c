package sirocco.core.state;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sirocco.core.config.Config;
import sirocco.core.random.Lehmer;

/** Every table of a match, over one array. Saving and restoring are an array copy. */
public final class MatchState {
    public static final int MAX_BULLETS = 192;
    public static final int MAX_GRENADES = 40;
    public static final int MAX_DROPS = 20;
    public static final int MAX_ZONES = 3;
    public static final int BUFFS_PER_PLAYER = 12;

    private static final long HASH_START = 0xcbf29ce484222325L;
    private static final long HASH_MULTIPLIER = 0x9e3779b97f4a7c15L;

    public final Row<MatchField> match;
    public final List<PlayerRow> players;
    public final List<Row<Bullet>> bullets;
    public final List<Row<Grenade>> grenades;
    public final List<Row<Drop>> drops;
    public final List<Row<Zone>> zones;

    private final StateLayout schema = new StateLayout();
    private final long[] words;
    private final List<Row<Pose>> poses;

    public MatchState() {
        int slots = Config.MAX_PLAYERS;
        Table<MatchField> matchTable = schema.add("match", MatchField.class, 1);
        PlayerRow.Tables playerTables = PlayerRow.Tables.addTo(schema);
        Table<Bullet> bulletTable = schema.add("bullet", Bullet.class, MAX_BULLETS);
        Table<Grenade> grenadeTable = schema.add("grenade", Grenade.class, MAX_GRENADES);
        Table<Drop> dropTable = schema.add("drop", Drop.class, MAX_DROPS);
        Table<Zone> zoneTable = schema.add("zone", Zone.class, MAX_ZONES);
        Table<Pose> poseTable = schema.add("pose", Pose.class, Config.HISTORY_TICKS * slots);
        words = new long[schema.size()];
        match = matchTable.rowsIn(words).get(0);
        players = playerTables.rowsIn(words);
        bullets = bulletTable.rowsIn(words);
        grenades = grenadeTable.rowsIn(words);
        drops = dropTable.rowsIn(words);
        zones = zoneTable.rowsIn(words);
        poses = poseTable.rowsIn(words);
    }

    /** The number of the tick that is running, or that ran last. */
    public int tick() {
        return match.get(MatchField.TICK);
    }

    public PlayerRow player(int slot) {
        return players.get(slot);
    }

    /** A player's pose at the end of one of the last {@link Config#HISTORY_TICKS} ticks. */
    public Row<Pose> pose(int tick, int slot) {
        return poses.get(Math.floorMod(tick, Config.HISTORY_TICKS) * Config.MAX_PLAYERS + slot);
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

    /** Each step is reversible, so two states that differ in one word never share a hash. */
    public long hash() {
        long hash = HASH_START;
        for (long word : words) {
            hash = Long.rotateLeft((hash ^ word) * HASH_MULTIPLIER, 29);
        }
        return hash;
    }

    /** The name of a word of a saved state, such as {@code body[3].velocity_x}. */
    public String nameOf(int index) {
        return schema.nameOf(index);
    }

    /** Names the first field in which the two states differ, with this state's value and then the other's. */
    public Optional<String> firstDifference(MatchState other) {
        int index = Arrays.mismatch(words, other.words);
        return index < 0
                ? Optional.empty()
                : Optional.of(nameOf(index) + ": " + words[index] + " != " + other.words[index]);
    }
}
