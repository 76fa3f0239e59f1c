package sirocco.fx.figure;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.Joint;
import sirocco.core.event.Damage;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Spring;

/** How a body gives to a blow, by where it was struck, and to recoil, a blast and a landing. Its springs are in the world's axes. */
final class Flinch {
    /** Metres that a wound of a hundred points throws the part that it strikes, and the most that any does. */
    private static final float THROW = 0.26f;

    private static final float MAX_THROW = 0.075f;

    /** Radians that the head snaps, and that a blow at the shoulder turns the chest, for each metre of throw. */
    private static final float SNAP = 7;

    private static final float SPIN = 5;
    private static final float SHOULDER = 0.19f;

    /** Metres that the hips sink for each metre a second of a landing, and the most that they do. */
    private static final float SINKING = 0.028f;

    private static final float MAX_SINKING = 0.26f;

    /** A wound farther than so many metres from the chest, as a fall's is, is taken to be at the chest. */
    private static final float BODY_REACH = 1.6f;

    /** Metres by which a shot throws the chest back, and radians by which it turns it. */
    private static final float RECOIL = 0.022f;

    private static final float RECOIL_TURN = 0.06f;

    /** A blast makes people duck within this many of its radii: the chest by so many metres, the head by radians. */
    private static final float STARTLING = 3;

    private static final float DUCK = 0.09f;
    private static final float COWER = 0.46f;
    private static final float ARM_SECONDS = 0.045f;

    /** The level direction away from a blast in x and z, and in y how much it is felt, from 0 to 1. */
    private final Spring startle = new Spring(0.85f, 0.85f);

    private final Spring chest = new Spring(3.2f, 0.6f);
    private final Spring hips = new Spring(2.6f, 0.65f);

    /** Radians: the head's pitch and roll in x and z, and the chest's twist in y. */
    final Spring turn = new Spring(3.4f, 0.5f);

    /** From 0 to 1, how far a blast has brought up an arm to shield the face. */
    float shielding;

    private final Vector3f lever = new Vector3f();
    private final Vector3f local = new Vector3f();

    void reset() {
        startle.reset();
        shielding = 0;
        chest.reset();
        hips.reset();
        turn.reset();
    }

    void step(float dt) {
        startle.step(dt);
        shielding = Ease.follow(shielding, Ease.smooth(0.15f, 0.55f, startle.value.y), ARM_SECONDS, dt);
        chest.step(dt);
        hips.step(dt);
        turn.step(dt);
    }

    /** A head snaps back, a chest is thrown and spun, a belly folds, and a leg gives way. */
    void struck(Skeleton body, float yaw, Vector3fc point, Vector3fc direction, int amount) {
        float size = Math.min(MAX_THROW, THROW * amount / Damage.HEAVIEST_BLOW);
        Vector3fc middle = body.at(Joint.CHEST);
        Vector3fc wound = point.distance(middle) < BODY_REACH ? point : middle;
        float head = Ease.smooth(0.22f, 0.13f, wound.distance(body.at(Joint.HEAD)));
        float low = Ease.smooth(middle.y() - 0.05f, body.at(Joint.PELVIS).y + 0.05f, wound.y());
        float leg = Ease.smooth(0.05f, 0.2f, body.at(Joint.PELVIS).y - wound.y());
        float belly = low * (1 - leg);
        float upper = size * (1 - low - 0.5f * belly - 0.5f * head);
        chest.kick(direction.x() * upper, -size * (0.2f + 0.6f * low), direction.z() * upper);
        float lower = size * (0.2f + 1.2f * belly + 0.4f * leg);
        hips.kick(direction.x() * lower, -size * (0.3f * belly + 1.5f * leg), direction.z() * lower);

        float spin = Ease.clamp(-wound.sub(middle, lever).cross(direction).y / SHOULDER, -1, 1) * (1 - low);
        direction.rotateY(yaw, local).mul(size * SNAP * (head - 0.3f * (1 - head)));
        turn.kick(local.z, size * SPIN * spin, local.x);
    }

    /** The stock drives the right shoulder back. */
    void fired(float yaw) {
        Units.look(yaw, 0, local).mul(-RECOIL);
        chest.kick(local.x, 0, local.z);
        turn.kick(0, RECOIL_TURN, 0);
    }

    void blasted(Skeleton body, Vector3fc centre, float radius) {
        float distance = body.at(Joint.CHEST).sub(centre, local).length();
        float felt = Math.min(Ease.ramp(STARTLING * radius, radius, distance), 1 - startle.value.y);
        if (felt > 0) {
            local.mul(felt / Math.max(distance, 1e-3f));
            startle.kick(local.x, felt, local.z);
        }
    }

    /** Adds the metres by which the chest is thrown, or ducks forward and away from a blast. */
    Vector3f moveChest(Vector3f shift, float yaw) {
        Units.look(yaw, 0, local).mul(0.6f * startle.value.y);
        local.add(0.2f * startle.value.x, -0.8f * startle.value.y, 0.2f * startle.value.z);
        return shift.add(chest.value).fma(DUCK, local);
    }

    /** The hips sink less than the chest does, so that a duck is not a squat. */
    Vector3f moveHips(Vector3f shift) {
        local.set(startle.value).mul(0.2f, -0.35f, 0.2f);
        return shift.add(hips.value).fma(DUCK, local);
    }

    /** The radians by which the head is turned up. */
    float nod() {
        return turn.value.x - COWER * startle.value.y;
    }

    /** The knees take the fall, and the trunk folds over them. */
    void landed(float yaw, float speed) {
        float depth = Math.min(MAX_SINKING, SINKING * speed);
        Units.look(yaw, 0, local).mul(depth);
        hips.kick(-0.4f * local.x, -0.8f * depth, -0.4f * local.z);
        chest.kick(0.15f * local.x, -0.75f * depth, 0.15f * local.z);
        turn.kick(-0.8f * depth, 0, 0);
    }
}
