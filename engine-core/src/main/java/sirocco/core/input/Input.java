package sirocco.core.input;

import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/**
 * One player's wish for one tick, packed into the low 48 bits of a {@code long}: yaw (16), pitch (15), move direction
 * (5), held buttons (8) and one action (4). Zero looks north and does nothing.
 */
public final class Input {
    public static final int BITS = 48;

    /** The steepest pitch, up or down: 89 degrees. */
    public static final int MAX_PITCH = 16_202;

    /** The move code for standing still. Codes 1 to 16 go clockwise from straight ahead. */
    public static final int STILL = 0;

    public static final int FORWARD = 1;
    public static final int DIRECTIONS = 16;

    public static final int FIRE = 1;
    public static final int AIM = 1 << 1;
    public static final int SPRINT = 1 << 2;
    public static final int CROUCH = 1 << 3;
    public static final int JUMP = 1 << 4;
    public static final int LEAN_LEFT = 1 << 5;
    public static final int LEAN_RIGHT = 1 << 6;

    /** Held to cook a frag grenade, released to throw it. */
    public static final int GRENADE = 1 << 7;

    public static final int NO_ACTION = 0;
    public static final int RELOAD = 1;
    public static final int MELEE = 2;
    public static final int PRIMARY = 3;
    public static final int SECONDARY = 4;
    public static final int SWAP = 5;
    public static final int SMOKE = 6;
    public static final int FIRST_SKILL = 7;
    public static final int SECOND_SKILL = 8;

    /** Picks up the gun in reach or, if there is none, works a door. It is repeated for as long as it is held. */
    public static final int USE = 9;

    /** Turns the fire selector on by a position. */
    public static final int SELECTOR = 10;

    public static final int FLASHBANG = 11;
    public static final int INSPECT = 12;
    public static final int PRONE = 13;
    public static final int LAST_ACTION = PRONE;

    /** The most action codes, used or not, with which a coded input stays within {@link #BITS}. */
    public static final int ACTION_CODES = 15;

    private static final int PITCH_SHIFT = 16;
    private static final int MOVE_SHIFT = 31;
    private static final int BUTTON_SHIFT = 36;
    private static final int ACTION_SHIFT = 44;
    private static final int SECTOR = Angle.TURN / DIRECTIONS;

    private Input() {}

    /** Packs an input. The yaw is wrapped, the pitch is clamped, and leaning both ways is leaning neither. */
    public static long of(int yaw, int pitch, int move, int buttons, int action) {
        int leans = LEAN_LEFT | LEAN_RIGHT;
        int held = (buttons & leans) == leans ? buttons & ~leans : buttons;
        return Angle.wrap(yaw)
                | ((long) (Fixed.clamp(pitch, -MAX_PITCH, MAX_PITCH) & 0x7fff) << PITCH_SHIFT)
                | ((long) (move & 0x1f) << MOVE_SHIFT)
                | buttonBits(held)
                | ((long) (action & 0xf) << ACTION_SHIFT);
    }

    /** The part of an input that holds exactly these buttons. */
    public static long buttonBits(int buttons) {
        return (long) (buttons & 0xff) << BUTTON_SHIFT;
    }

    public static int yaw(long input) {
        return (int) input & 0xffff;
    }

    public static int pitch(long input) {
        return ((int) input << 1) >> (PITCH_SHIFT + 1);
    }

    public static int move(long input) {
        return (int) (input >> MOVE_SHIFT) & 0x1f;
    }

    public static int buttons(long input) {
        return (int) (input >> BUTTON_SHIFT) & 0xff;
    }

    public static int action(long input) {
        return (int) (input >> ACTION_SHIFT) & 0xf;
    }

    public static boolean held(long input, int button) {
        return (buttons(input) & button) != 0;
    }

    /** The move code nearest to an {@link Angle} measured clockwise from straight ahead. */
    public static int moveToward(int angle) {
        return FORWARD + Angle.wrap(angle + SECTOR / 2) / SECTOR;
    }

    /** The angle of a move code other than {@link #STILL}, clockwise from straight ahead. */
    public static int moveAngle(int move) {
        return (move - FORWARD) * SECTOR;
    }

    /** The same aim with nothing pressed. */
    public static long neutral(long input) {
        return of(yaw(input), pitch(input), STILL, 0, NO_ACTION);
    }

    /** Whether {@link #of} could have made these bits from codes that exist. */
    public static boolean valid(long input) {
        return input >>> BITS == 0
                && Math.abs(pitch(input)) <= MAX_PITCH
                && move(input) <= DIRECTIONS
                && action(input) <= LAST_ACTION;
    }
}
