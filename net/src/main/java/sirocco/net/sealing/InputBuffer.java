package sirocco.net.sealing;

import sirocco.core.config.Config;
import sirocco.core.input.Input;

/**
 * One player's inputs between their arrival and their tick. A missing one is replaced by the last and never shifted,
 * but every press reaches logic exactly once, however late it came.
 */
public final class InputBuffer {
    /** After so many ticks without an input the player lets go of everything. */
    static final int MAX_REPEATS = 30;

    /** A press that is later than this would surprise more than its loss. */
    private static final int MAX_TAP_AGE = Config.TICK_RATE;

    private static final int CAPACITY = 128;
    private static final int BUTTONS = 8;
    private static final int MAX_OWED = 4;

    /** The buttons whose press does something by itself. The rest only matter while they are held. */
    private static final int TAPPED = Input.FIRE | Input.JUMP | Input.CROUCH | Input.GRENADE;

    private final long[] inputs = new long[CAPACITY];
    private final long[] predecessors = new long[CAPACITY];
    private final int[] ticks = new int[CAPACITY];
    private final int[] owedPresses = new int[BUTTONS];
    private final int[] owedActions = new int[MAX_OWED];
    private int actionsOwed;
    private int newestTick;
    private long newestInput;
    private int sealedTick;
    private long sealedInput;
    private long lastOnTime;
    private int repeats;
    private boolean heard;

    /** Whether Use is held, by the newest word of it. It outlasts a hitch, which would otherwise undo a plant. */
    private boolean using;

    /** A buffer for the ticks after {@code sealedTick}. */
    public InputBuffer(int sealedTick) {
        this.sealedTick = sealedTick;
        this.newestTick = sealedTick;
    }

    /** The same for a player who is in the match already, and goes on looking where they do until they are heard. */
    public InputBuffer(int sealedTick, long last) {
        this(sealedTick);
        lastOnTime = Input.neutral(last);
    }

    public int newestTick() {
        return newestTick;
    }

    /** Takes an input. The first one for a tick stands, so nobody can take a move back. */
    public void offer(int tick, long input) {
        if (tick <= newestTick || tick > sealedTick + CAPACITY) {
            return;
        }
        if (tick > sealedTick) {
            inputs[tick % CAPACITY] = input;
            predecessors[tick % CAPACITY] = newestInput;
            ticks[tick % CAPACITY] = tick;
        } else if (tick > sealedTick - MAX_TAP_AGE) {
            owe(newestInput, input);
        }
        newestTick = tick;
        newestInput = input;
    }

    /** While no inputs come, as from a player who is loading, the soldier keeps the heading of their spawn. */
    public void spawnedFacing(int yaw) {
        if (!heard || repeats > MAX_REPEATS) {
            lastOnTime = Input.of(yaw, 0, Input.STILL, 0, Input.NO_ACTION);
        }
    }

    /** The input to seal into the next tick. */
    public long take() {
        int place = ++sealedTick % CAPACITY;
        if (ticks[place] == sealedTick) {
            lastOnTime = inputs[place];
            repeats = 0;
            heard = true;
            using = Input.action(lastOnTime) == Input.USE;
            owe(predecessors[place], lastOnTime);
        } else if (++repeats > MAX_REPEATS) {
            lastOnTime = Input.neutral(lastOnTime);
        }
        if (newestTick < sealedTick) {
            using = Input.action(newestInput) == Input.USE && sealedTick - newestTick <= MAX_TAP_AGE;
        }
        sealedInput =
                Input.of(Input.yaw(lastOnTime), Input.pitch(lastOnTime), Input.move(lastOnTime), buttons(), action());
        return sealedInput;
    }

    private void owe(long before, long input) {
        int pressed = Input.buttons(input) & ~Input.buttons(before) & TAPPED;
        for (int button = 0; pressed != 0 && button < BUTTONS; button++) {
            owedPresses[button] = Math.min(MAX_OWED, owedPresses[button] + ((pressed >> button) & 1));
        }
        int action = Input.action(input);
        if (action != Input.NO_ACTION && action != Input.action(before) && actionsOwed < MAX_OWED) {
            owedActions[actionsOwed++] = action;
        }
    }

    /** A button with a press owed goes down. If it is down already it first comes up, or logic would see no press. */
    private int buttons() {
        int buttons = Input.buttons(lastOnTime);
        for (int button = 0; button < BUTTONS; button++) {
            int mask = 1 << button;
            if (owedPresses[button] > 0 && Input.held(sealedInput, mask)) {
                buttons &= ~mask;
            } else if (owedPresses[button] > 0) {
                buttons |= mask;
                owedPresses[button]--;
            }
        }
        return buttons;
    }

    private int action() {
        int last = Input.action(sealedInput);
        if (actionsOwed == 0) {
            return using ? Input.USE : Input.action(lastOnTime) == last ? last : Input.NO_ACTION;
        }
        int next = owedActions[0];
        if (next == last) {
            return Input.NO_ACTION;
        }
        System.arraycopy(owedActions, 1, owedActions, 0, --actionsOwed);
        return next;
    }
}
