package sirocco.combat;

import java.util.List;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Buff;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;

/** A player in a {@link Bout}, and the keys that the test holds down for them. */
final class Fighter {
    static final int HEAD = 165;
    static final int CHEST = 122;
    static final int SHIN = 30;

    final PlayerRow row;
    final int slot;
    int yaw;
    int pitch;
    int move = Input.STILL;

    private final Bout bout;
    private int buttons;
    private int action = Input.NO_ACTION;

    Fighter(Bout bout, PlayerRow row) {
        this.bout = bout;
        this.row = row;
        this.slot = row.slot;
    }

    long input() {
        return Input.of(yaw, pitch, move, buttons, action);
    }

    Fighter place(int x, int y, int z, int facing) {
        yaw = facing;
        bout.command(new Command.Place(slot, FiringRange.cm(x), FiringRange.cm(y), FiringRange.cm(z), facing))
                .run(1);
        return this;
    }

    Fighter hold(int button) {
        buttons |= button;
        return this;
    }

    Fighter release(int button) {
        buttons &= ~button;
        return this;
    }

    /** Presses a button for one tick. */
    Fighter tap(int button) {
        hold(button);
        bout.run(1);
        return release(button);
    }

    /** Asks for an action for one tick. */
    Fighter act(int code) {
        action = code;
        bout.run(1);
        action = Input.NO_ACTION;
        return this;
    }

    /** Holds Use down, or lets it go. */
    Fighter use(boolean held) {
        action = held ? Input.USE : Input.NO_ACTION;
        return this;
    }

    /** Moves a living player without beginning a new life. */
    Fighter moveTo(int x, int z) {
        row.body.set(Body.X, FiringRange.cm(x));
        row.body.set(Body.Z, FiringRange.cm(z));
        bout.run(2);
        return this;
    }

    /** Raises the sights and lays them on a point, given in centimetres. */
    Fighter aimAt(int x, int y, int z) {
        hold(Input.AIM);
        bout.runMillis(400);
        for (int correction = 0; correction < 3; correction++) {
            Vec offset = new Vec()
                    .set(FiringRange.cm(x), FiringRange.cm(y), FiringRange.cm(z))
                    .subtract(row.eye(new Vec()));
            yaw = Angle.yawOf(offset.x, offset.z);
            pitch = Angle.pitchOf(offset.x, offset.y, offset.z);
            bout.run(1);
        }
        return this;
    }

    Fighter aimAt(Fighter target, int height) {
        return aimAt(target.east(), height, -target.north());
    }

    /** Fires once, and waits until the bullet has landed. */
    Fighter shoot() {
        tap(Input.FIRE);
        bout.runMillis(500);
        return this;
    }

    int east() {
        return FiringRange.toCm(row.body.get(Body.X));
    }

    int north() {
        return -FiringRange.toCm(row.body.get(Body.Z));
    }

    int health() {
        return get(Vitals.HEALTH);
    }

    Activity activity() {
        return Activity.of(row);
    }

    int get(Arms field) {
        return row.arms.get(field);
    }

    int get(Vitals field) {
        return row.vitals.get(field);
    }

    int get(Score field) {
        return row.score.get(field);
    }

    List<Integer> buffs() {
        return row.buffs.stream()
                .map(buff -> buff.get(Buff.ID))
                .filter(id -> id != 0)
                .toList();
    }
}
