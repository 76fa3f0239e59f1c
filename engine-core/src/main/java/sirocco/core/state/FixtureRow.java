package sirocco.core.state;

import sirocco.core.config.Config;
import sirocco.core.level.FixturePhase;

/**
 * The state of one fixture. A town has hundreds, and every state is copied and hashed whole, so the row is one packed
 * word. Zero is a whole fixture that nobody has touched.
 */
public final class FixtureRow {
    private static final FixturePhase[] PHASES = FixturePhase.values();

    private final Row<Word> row;

    enum Word {
        PACKED
    }

    /** The parts of the word, each with its lowest bit and its length. */
    private enum Bits {
        PHASE(0, 3),
        FORCED(3, 1),
        ACTOR(4, 6),
        DAMAGE(10, 12),
        CHANGES(22, 10),
        DUE_AT(32, 32);

        final int shift;
        final long mask;

        Bits(int shift, int length) {
            this.shift = shift;
            mask = (1L << length) - 1;
        }
    }

    FixtureRow(Row<Word> row) {
        this.row = row;
    }

    public FixturePhase phase() {
        return PHASES[Math.min(get(Bits.PHASE), PHASES.length - 1)];
    }

    /** Whether a door was barged into its phase, and so swings faster. */
    public boolean forced() {
        return get(Bits.FORCED) != 0;
    }

    /** The slot of whoever last changed its phase, or nobody. */
    public int actor() {
        int slot = get(Bits.ACTOR) - 1;
        return slot < Config.MAX_PLAYERS ? slot : Config.NOBODY;
    }

    /** The points of damage that it has taken. */
    public int damage() {
        return get(Bits.DAMAGE);
    }

    /** How many events it has had. The count starts again after 1,023. */
    public int changes() {
        return get(Bits.CHANGES);
    }

    /** The tick on which a door has finished its swing, or a fire ends in a blast. */
    public int dueAt() {
        return get(Bits.DUE_AT);
    }

    public void enter(FixturePhase phase, int actor, boolean forced) {
        set(Bits.PHASE, phase.ordinal());
        set(Bits.FORCED, forced ? 1 : 0);
        countChange();
        setActor(actor);
    }

    public void countChange() {
        set(Bits.CHANGES, changes() + 1);
    }

    public void setActor(int slot) {
        set(Bits.ACTOR, slot + 1);
    }

    /** The total stops at 4,095, which is more than twice what anything withstands. */
    public void addDamage(int points) {
        set(Bits.DAMAGE, Math.min(Bits.DAMAGE.mask, (long) damage() + points));
    }

    public void setDueAt(int tick) {
        set(Bits.DUE_AT, tick);
    }

    /** Makes it whole. Its count of changes runs on, since that tells its events apart. */
    public void mend() {
        int changes = changes();
        row.clear();
        set(Bits.CHANGES, changes);
    }

    private int get(Bits bits) {
        return (int) ((row.getLong(Word.PACKED) >>> bits.shift) & bits.mask);
    }

    private void set(Bits bits, long value) {
        row.set(
                Word.PACKED,
                (row.getLong(Word.PACKED) & ~(bits.mask << bits.shift)) | ((value & bits.mask) << bits.shift));
    }
}
