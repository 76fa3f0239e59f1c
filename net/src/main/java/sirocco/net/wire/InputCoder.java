package sirocco.net.wire;

import sirocco.core.input.Input;
import sirocco.core.match.Logic;
import sirocco.core.match.OldBehaviour;
import sirocco.core.math.Angle;

/**
 * Codes one player's inputs, each against those before it, in 1 to 48 bits.
 *
 * <pre>
 * 0                                          the same again
 * 1 11 yaw pitch 0                           the aim moved
 * 1 11 yaw pitch 1 keys(16)                  and the keys changed
 * 1    keys(16) yaw(16) pitch(15)            in full, where that is shorter; keys never begin with 11
 * </pre>
 *
 * The keys are one number, made of the move, the action and the buttons. How many there are of each follows the logic
 * version.
 */
public final class InputCoder {
    private static final int BUTTON_SETS = 256;

    /** The sets that hold both lean buttons are the top quarter of {@link #leansLast}'s order. */
    private static final int SETS_WITHOUT_BOTH_LEANS = BUTTON_SETS * 3 / 4;

    private static final int KEY_BITS = 16;
    private static final int YAW_BITS = 16;
    private static final int PITCH_BITS = 15;
    private static final int FULL_BITS = KEY_BITS + YAW_BITS + PITCH_BITS;
    private static final int SHORT_MARK = 0b11;
    private static final int MARK_BITS = 2;

    private final int actions;
    private final boolean bothLeans;
    private final int buttonSets;
    private final Axis yaw = new Axis();
    private final Axis pitch = new Axis();
    private long last;

    public InputCoder() {
        this(Logic.CURRENT);
    }

    public InputCoder(Logic logic) {
        actions = logic.actionCodes();
        bothLeans = logic.keeps(OldBehaviour.CODES_BOTH_LEANS);
        buttonSets = bothLeans ? BUTTON_SETS : SETS_WITHOUT_BOTH_LEANS;
    }

    public void reset() {
        last = 0;
        yaw.reset();
        pitch.reset();
    }

    /** Writes an input, which {@link Input#of} made from codes that there is room for. */
    public void write(BitWriter out, long input) {
        out.flag(input != last);
        if (input == last) {
            return;
        }
        int turn = Angle.between(Input.yaw(last), Input.yaw(input));
        int tilt = Input.pitch(input) - Input.pitch(last);
        boolean rekeyed = keys(input) != keys(last);
        if (MARK_BITS + yaw.cost(turn) + pitch.cost(tilt) + 1 + (rekeyed ? KEY_BITS : 0) < FULL_BITS) {
            out.bits(SHORT_MARK, MARK_BITS);
            yaw.write(out, turn);
            pitch.write(out, tilt);
            out.flag(rekeyed).bits(keys(input), rekeyed ? KEY_BITS : 0);
        } else {
            out.bits(keys(input), KEY_BITS).bits(Input.yaw(input), YAW_BITS);
            out.bits(Input.pitch(input) + Input.MAX_PITCH, PITCH_BITS);
        }
        follow(input);
    }

    /** Reads an input. Bits that no keyboard could have made give one that is not {@link Input#valid}. */
    public long read(BitReader in) {
        if (!in.flag()) {
            return last;
        }
        int mark = in.small(MARK_BITS);
        if (mark == SHORT_MARK) {
            int newYaw = Input.yaw(last) + yaw.read(in);
            int newPitch = Input.pitch(last) + pitch.read(in);
            follow(pack(in.flag() ? in.small(KEY_BITS) : keys(last), newYaw, newPitch));
        } else {
            int keys = (mark << (KEY_BITS - MARK_BITS)) | in.small(KEY_BITS - MARK_BITS);
            follow(pack(keys, in.small(YAW_BITS), in.small(PITCH_BITS) - Input.MAX_PITCH));
        }
        return last;
    }

    void save(BitWriter out) {
        out.number(last).signed(yaw.step).number(yaw.spread).signed(pitch.step).number(pitch.spread);
    }

    void restore(BitReader in) {
        last = in.number();
        yaw.step = (short) in.signed();
        yaw.spread = in.number(Axis.MAX_SPREAD);
        pitch.step = (short) in.signed();
        pitch.spread = in.number(Axis.MAX_SPREAD);
    }

    private void follow(long input) {
        yaw.follow(Angle.between(Input.yaw(last), Input.yaw(input)));
        pitch.follow(Input.pitch(input) - Input.pitch(last));
        last = input;
    }

    private int keys(long input) {
        int buttons = bothLeans ? Input.buttons(input) : leansLast(Input.buttons(input));
        return (Input.move(input) * actions + Input.action(input)) * buttonSets + buttons;
    }

    /** Swaps the left lean's bit with the grenade's, so that the leans are the top two. Doing it again undoes it. */
    private static int leansLast(int buttons) {
        boolean differ = ((buttons & Input.LEAN_LEFT) == 0) != ((buttons & Input.GRENADE) == 0);
        return differ ? buttons ^ (Input.LEAN_LEFT | Input.GRENADE) : buttons;
    }

    private long pack(int keys, int yaw, int pitch) {
        int codes = keys / buttonSets;
        int buttons = bothLeans ? keys % buttonSets : leansLast(keys % buttonSets);
        long input = Input.of(yaw, pitch, codes / actions, 0, codes % actions) | Input.buttonBits(buttons);
        return Input.pitch(input) == pitch ? input : input | (1L << Input.BITS);
    }

    /**
     * One angle. A hand moves about as far as it last did, so only the miss from that guess is written, in an
     * exponential Golomb code whose order follows the size of recent misses.
     */
    private static final class Axis {
        static final int MAX_SPREAD = 1 << 20;

        /** A rare flick counts as no more than this, or the small moves after it would pay for it. */
        private static final int LARGEST_LESSON = 1 << 11;

        private static final int MAX_PREFIX = 17;

        int step;

        /** Four times the running mean of the folded misses. */
        int spread;

        void reset() {
            step = 0;
            spread = 0;
        }

        int cost(int move) {
            int order = order();
            return 2 * bitLength(miss(move) + (1 << order)) - order - 1;
        }

        void write(BitWriter out, int move) {
            out.bits(miss(move) + (1 << order()), cost(move));
        }

        int read(BitReader in) {
            int zeros = 0;
            while (!in.flag()) {
                if (++zeros > MAX_PREFIX) {
                    throw new Malformed("an angle never ends");
                }
            }
            int order = order();
            int miss = (int) ((1L << (zeros + order)) + in.bits(zeros + order) - (1 << order));
            return (short) (step + ((miss >>> 1) ^ -(miss & 1)));
        }

        void follow(int move) {
            spread += Math.min(miss(move), LARGEST_LESSON) - ((spread + 3) >> 2);
            step = move;
        }

        private int miss(int move) {
            int difference = (short) (move - step);
            return (difference << 1) ^ (difference >> 31);
        }

        private int order() {
            return bitLength(spread >> 3);
        }

        private static int bitLength(int value) {
            return Integer.SIZE - Integer.numberOfLeadingZeros(value);
        }
    }
}
