package sirocco.core.state;

import java.util.List;
import java.util.stream.IntStream;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Vec;

/** One slot's rows in every table that has a row for each player. */
public final class PlayerRow {
    private static final int LETTERS_PER_WORD = Long.SIZE / Character.SIZE;
    private static final int NAME_WORDS = Config.MAX_NAME_LENGTH / LETTERS_PER_WORD;

    public final int slot;
    public final Row<Seat> seat;
    public final Row<Body> body;
    public final Row<Arms> arms;
    public final Row<Vitals> vitals;
    public final Row<Score> score;
    public final List<Row<Buff>> buffs;

    private final List<Row<Name>> name;

    private enum Name {
        LETTERS
    }

    /** The per-player tables, in the order in which they lie in the state. */
    record Tables(
            Table<Seat> seats,
            Table<Body> bodies,
            Table<Arms> arms,
            Table<Vitals> vitals,
            Table<Score> scores,
            Table<Buff> buffs,
            Table<Name> names) {
        static Tables addTo(StateLayout schema) {
            int slots = Config.MAX_PLAYERS;
            return new Tables(
                    schema.add("seat", Seat.class, slots),
                    schema.add("body", Body.class, slots),
                    schema.add("arms", Arms.class, slots),
                    schema.add("vitals", Vitals.class, slots),
                    schema.add("score", Score.class, slots),
                    schema.add("buff", Buff.class, slots * MatchState.BUFFS_PER_PLAYER),
                    schema.add("name", Name.class, slots * NAME_WORDS));
        }

        List<PlayerRow> rowsIn(long[] words) {
            return IntStream.range(0, Config.MAX_PLAYERS)
                    .mapToObj(slot -> new PlayerRow(slot, this, words))
                    .toList();
        }
    }

    private PlayerRow(int slot, Tables tables, long[] words) {
        this.slot = slot;
        seat = shareOf(tables.seats(), words).get(0);
        body = shareOf(tables.bodies(), words).get(0);
        arms = shareOf(tables.arms(), words).get(0);
        vitals = shareOf(tables.vitals(), words).get(0);
        score = shareOf(tables.scores(), words).get(0);
        buffs = shareOf(tables.buffs(), words);
        name = shareOf(tables.names(), words);
    }

    public boolean present() {
        return seat.is(Seat.PRESENT);
    }

    public boolean alive() {
        return vitals.get(Vitals.HEALTH) > 0;
    }

    /** 0 or 1 in a team mode. In free-for-all everyone has a team of their own, numbered by slot. */
    public int team() {
        return seat.get(Seat.TEAM);
    }

    /** This tick's packed {@link Input}. */
    public long input() {
        return seat.getLong(Seat.INPUT);
    }

    public boolean held(int button) {
        return Input.held(input(), button);
    }

    /** Whether the button went down on this tick. */
    public boolean pressed(int button) {
        return held(button) && !Input.held(seat.getLong(Seat.PREVIOUS_INPUT), button);
    }

    /** The action that began on this tick. An input that the server repeats does not begin it again. */
    public int action() {
        int action = Input.action(input());
        return action == Input.action(seat.getLong(Seat.PREVIOUS_INPUT)) ? Input.NO_ACTION : action;
    }

    /** The point on the ground between the feet. */
    public Vec position(Vec into) {
        return body.read(Body.X, into);
    }

    /** The middle of the trunk. */
    public Vec chest(Vec into) {
        position(into).y += BodyCapsule.height(body.get(Body.CROUCH)) * 2 / 3;
        return into;
    }

    /** Where the player sees and shoots from. */
    public Vec eye(Vec into) {
        return body.read(Body.EYE_X, into);
    }

    public String name() {
        return name(new StringBuilder()).toString();
    }

    /** Adds the name to a text, without allocating. */
    public StringBuilder name(StringBuilder text) {
        for (int i = 0; i < NAME_WORDS; i++) {
            for (long letters = name.get(i).getLong(Name.LETTERS); letters != 0; letters >>>= Character.SIZE) {
                text.append((char) letters);
            }
        }
        return text;
    }

    /** Stores the first {@link Config#MAX_NAME_LENGTH} units of a name. */
    public void rename(String text) {
        name.forEach(Row::clear);
        for (int i = 0; i < Math.min(text.length(), Config.MAX_NAME_LENGTH); i++) {
            name.get(i / LETTERS_PER_WORD)
                    .add(Name.LETTERS, (long) text.charAt(i) << (i % LETTERS_PER_WORD * Character.SIZE));
        }
    }

    /** Empties the slot. */
    public void clear() {
        seat.clear();
        body.clear();
        arms.clear();
        vitals.clear();
        score.clear();
        buffs.forEach(Row::clear);
        name.forEach(Row::clear);
    }

    private <F extends Enum<F>> List<Row<F>> shareOf(Table<F> table, long[] words) {
        int share = table.rows() / Config.MAX_PLAYERS;
        return List.copyOf(table.rowsIn(words).subList(slot * share, (slot + 1) * share));
    }
}
