package sirocco.core.state;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** One slot's rows in every table that has a row for each player. */
public final class PlayerRow {
    private static final int LETTERS_PER_WORD = Long.SIZE / Character.SIZE;
    static final int NAME_WORDS = Config.MAX_NAME_LENGTH / LETTERS_PER_WORD;
    private static final int PRONE_CHEST = Fixed.centimetres(27);

    public final int slot;
    public final Row<Seat> seat;
    public final Row<Body> body;
    public final Row<Arms> arms;
    public final Row<Vitals> vitals;
    public final Row<Score> score;
    public final Row<Medal> medals;
    public final List<Row<Buff>> buffs;

    private final List<Row<NameField>> name;

    /** All of the above. */
    private final List<Row<?>> rows = new ArrayList<>();

    enum NameField {
        LETTERS
    }

    PlayerRow(int slot, StateLayout layout, long[] words) {
        this.slot = slot;
        seat = share(Seat.class, layout, words).get(0);
        body = share(Body.class, layout, words).get(0);
        arms = share(Arms.class, layout, words).get(0);
        vitals = share(Vitals.class, layout, words).get(0);
        score = share(Score.class, layout, words).get(0);
        medals = share(Medal.class, layout, words).get(0);
        buffs = share(Buff.class, layout, words);
        name = share(NameField.class, layout, words);
    }

    public boolean present() {
        return seat.is(Seat.PRESENT);
    }

    /** Whether they are in the match, but have no body until their computer has loaded it. */
    public boolean loading() {
        return seat.is(Seat.LOADING);
    }

    public boolean alive() {
        return vitals.get(Vitals.HEALTH) > 0;
    }

    /** Whether the player is alive but down: crawling, and bleeding out unless revived. */
    public boolean downed() {
        return vitals.is(Vitals.BLEEDS_OUT_AT);
    }

    /** Whether the player is alive and not down. */
    public boolean standing() {
        return alive() && !downed();
    }

    /** Whether this is one of a wave's enemies, which borrows a slot but is no participant. */
    public boolean enemy() {
        return seat.is(Seat.ENEMY);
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

    /** Whether Use is held, which an input says by repeating that action. */
    public boolean holdsUse() {
        return Input.action(input()) == Input.USE;
    }

    /** The point on the ground between the feet. */
    public Vec position(Vec into) {
        return body.read(Body.X, into);
    }

    /** The middle of the trunk. */
    public Vec chest(Vec into) {
        position(into).y += Fixed.lerp(BodyCapsule.height(body) * 2 / 3, PRONE_CHEST, body.get(Body.PRONE));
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
        for (int i = 0; i < name.size(); i++) {
            for (long letters = name.get(i).getLong(NameField.LETTERS); letters != 0; letters >>>= Character.SIZE) {
                text.append((char) letters);
            }
        }
        return text;
    }

    /** Stores the first {@link Config#MAX_NAME_LENGTH} units of a name. */
    public void rename(String text) {
        name.forEach(Row::clear);
        for (int i = 0; i < Math.min(text.length(), name.size() * LETTERS_PER_WORD); i++) {
            name.get(i / LETTERS_PER_WORD)
                    .add(NameField.LETTERS, (long) text.charAt(i) << (i % LETTERS_PER_WORD * Character.SIZE));
        }
    }

    /** Empties the slot. */
    public void clear() {
        rows.forEach(Row::clear);
    }

    private <F extends Enum<F>> List<Row<F>> share(Class<F> table, StateLayout layout, long[] words) {
        List<Row<F>> share = layout.rows(table, slot, words);
        rows.addAll(share);
        return share;
    }
}
