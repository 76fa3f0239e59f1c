package sirocco.tools.bench;

import java.util.function.Consumer;
import org.joml.Vector2f;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.random.Xoshiro;
import sirocco.core.view.Controls;
import sirocco.core.view.Units;

/**
 * A player who never rests, for measuring what inputs cost: the aim sweeps from one bearing to the next as a hand does,
 * slow at both ends and with a tremor, in the steps of a mouse, while the keys change a few times a second.
 */
public final class MouseHand implements Consumer<Controls> {
    /** The turn of one mouse count, about 0.05 degrees. */
    private static final int COUNT = 9;

    private static final int TREMOR = 2 * COUNT;
    private static final int SMALL_SWEEP = Angle.degrees(12);
    private static final int LARGE_SWEEP = Angle.degrees(120);
    private static final int PITCH_RANGE = Angle.degrees(8);
    private static final float LARGE_SWEEP_SHARE = 0.3f;

    private final Xoshiro random;
    private final Vector2f from = new Vector2f();
    private final Vector2f to = new Vector2f();
    private final Vector2f aim = new Vector2f();
    private int sweepTicks;
    private int sweptTicks;
    private int keyTicks;
    private int move;
    private int buttons;

    public MouseHand(long seed) {
        random = new Xoshiro(seed);
    }

    @Override
    public void accept(Controls controls) {
        if (controls.forTick) {
            sweep();
            int action = --keyTicks <= 0 ? changeKeys() : Input.NO_ACTION;
            controls.input = Input.of(counted(aim.x), counted(aim.y), move, buttons, action);
        }
        controls.yaw = Units.radians(Input.yaw(controls.input));
        controls.pitch = Units.radians(Input.pitch(controls.input));
    }

    private void sweep() {
        if (sweptTicks == sweepTicks) {
            int reach = random.nextFloat() < LARGE_SWEEP_SHARE ? LARGE_SWEEP : SMALL_SWEEP;
            from.set(to);
            to.set(to.x + random.range(-reach, reach), random.range(-PITCH_RANGE, PITCH_RANGE));
            sweepTicks = Config.ticks(random.nextInt(250, 900));
            sweptTicks = 0;
        }
        float t = (float) ++sweptTicks / sweepTicks;
        from.lerp(to, t * t * t * (10 - 15 * t + 6 * t * t), aim);
    }

    private int counted(float angle) {
        return Math.round((angle + random.range(-TREMOR, TREMOR)) / COUNT) * COUNT;
    }

    private int changeKeys() {
        keyTicks = Config.ticks(random.nextInt(150, 650));
        move = Input.moveToward(random.nextInt(-2, 2) * Angle.TURN / 8);
        buttons = sometimes(0.3f, Input.FIRE) | sometimes(0.2f, Input.AIM) | sometimes(0.4f, Input.SPRINT);
        buttons |= sometimes(0.1f, Input.JUMP) | sometimes(0.1f, Input.CROUCH) | sometimes(0.02f, Input.GRENADE);
        return sometimes(0.1f, random.nextInt(Input.RELOAD, Input.LAST_ACTION));
    }

    private int sometimes(float chance, int value) {
        return random.nextFloat() < chance ? value : 0;
    }
}
