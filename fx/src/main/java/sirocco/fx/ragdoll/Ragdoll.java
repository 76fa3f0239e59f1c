package sirocco.fx.ragdoll;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.BodyCapsule;
import sirocco.core.body.Joint;
import sirocco.core.config.Config;
import sirocco.core.noise.Noise;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.figure.Figure;
import sirocco.fx.figure.Skeleton;
import sirocco.fx.gun.Layout;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Transform;

/** A dead soldier and the gun that they dropped. It runs at a fixed rate, and sleeps once it has come to rest. */
public final class Ragdoll {
    private static final float STEP = 1f / Config.TICK_RATE;

    /** Less than logic's gravity, under which a body drops too fast to look heavy. */
    private static final float GRAVITY = 13;

    private static final int PASSES = 6;

    /** The most steps in one frame: a fast replay shows a slower fall, not a slower frame. */
    private static final int MAX_STEPS = 24;

    /** The share of its speed that a ball loses in a step: in the air, and when the body has lain for a while. */
    private static final float AIR_DRAG = 0.003f;

    private static final float GROUND_DRAG = 0.25f;

    /**
     * A body lies while its chest is slower than this many metres a second. Between the two times of lying it sets, so
     * that limits which press against the ground cannot make it creep.
     */
    private static final float LYING_SPEED = 0.4f;

    private static final float SETTING_SECONDS = 1.1f;
    private static final float SET_SECONDS = 2.4f;

    /** So long after its last blow, a body that only slides or rocks this fast, as on stairs, counts as lying too. */
    private static final float SLIDING_SECONDS = 1.8f;

    private static final float SLIDING_SPEED = 2;

    /** It sleeps when no ball has moved this far in so many steps, or in any case after the seconds given. */
    private static final float STILL = 0.003f;

    private static final int WATCH_STEPS = 24;
    private static final float MAX_WAKE_SECONDS = 8;

    /** The share of a limb's folding that its muscles stop in a step: at death, and soon after. */
    private static final float MUSCLE = 0.5f;

    private static final float SLACK = 0.2f;

    /** A body has fallen once the sine of its spine's slope is below this. */
    private static final float FALLEN = 0.7f;

    /** Metres a second, each second, by which the neck of a body that has not fallen goes the way that it leans. */
    private static final float TOPPLING = 22;

    /** Metres a second by which the knees give way. */
    private static final float BUCKLE = 1.1f;

    /** Radians a second of tumble for each metre a second that a blast gives, and how unevenly it throws the light parts. */
    private static final float TUMBLE = 0.42f;

    private static final float FLAIL = 3.5f;
    private static final float GUN_RADIUS = 0.028f;

    /** The pose to draw. */
    public final Skeleton skeleton = new Skeleton();

    public final Transform gun = new Transform();

    private final Terrain terrain;
    private final Skeleton body = new Skeleton();
    private final Anatomy anatomy = new Anatomy(body);
    private final Particle butt = new Particle(new Vector3f(), GUN_RADIUS, 2);
    private final Particle muzzle = new Particle(new Vector3f(), GUN_RADIUS, 1.5f);
    private final List<Particle> particles = Stream.of(
                    anatomy.particles.stream(),
                    Stream.of(butt, muzzle),
                    anatomy.midpoints.stream().map(bone -> bone.middle))
            .flatMap(balls -> balls)
            .toList();
    private final List<Vector3f> watched =
            particles.stream().map(particle -> new Vector3f()).toList();
    private final Extremities extremities = new Extremities();
    private final Vector3f step = new Vector3f();
    private final Vector3f clear = new Vector3f();
    private final DistanceConstraint barrel = new DistanceConstraint(butt, muzzle, 0, 0);
    private float buttLength;
    private float backlog;
    private float lying;
    private int steps;
    private int wokeAt;
    private boolean asleep = true;

    public Ragdoll(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Takes over from a living pose, at the speed that the player had. */
    public void begin(Figure figure, Layout layout, PlayerView player) {
        for (int i = 0; i < Skeleton.JOINTS.size(); i++) {
            body.at(Skeleton.JOINTS.get(i)).set(figure.skeleton.at(Skeleton.JOINTS.get(i)));
        }
        anatomy.midpoints.forEach(Midpoint::centre);
        extremities.remember(figure.skeleton);
        buttLength = layout.butt() * Transform.MILLIMETRE;
        gun.set(figure.gun).point(step.set(0, 0, buttLength), butt.position);
        gun.point(step.set(0, 0, -layout.muzzle() * Transform.MILLIMETRE), muzzle.position);
        barrel.fix(butt.position.distance(muzzle.position));

        clear.set(player.position).y += Units.real(BodyCapsule.CROUCHED_HEIGHT) / 2;
        player.velocity.mul(STEP, step);
        for (int i = 0; i < particles.size(); i++) {
            particles.get(i).release(clear, step, terrain);
        }
        anatomy.refold();
        loosen();
        Units.look(player.yaw, 0, step);
        strike(anatomy.at(Joint.LEFT_KNEE), step, BUCKLE);
        strike(anatomy.at(Joint.RIGHT_KNEE), step, 1.4f * BUCKLE);
        strike(muzzle, step.rotateY(1), 1);
        steps = 0;
        backlog = 0;
        wake();
        show(1);
    }

    /** Takes a blow: the parts near the point get the whole speed, and those far from it little. */
    public void hit(Vector3fc point, Vector3fc direction, float speed) {
        for (int i = 0; i < particles.size(); i++) {
            Particle particle = particles.get(i);
            strike(particle, direction, speed / (1 + 9 * particle.position.distanceSquared(point)));
        }
        wake();
    }

    /** Is thrown outward and up, feet first, by a blast that gives {@code speed} at its middle and nothing at its radius. */
    public void blast(Vector3fc centre, float radius, float speed) {
        Vector3fc middle = anatomy.at(Joint.PELVIS).position;
        middle.sub(centre, clear)
                .add(0.05f, 0, 0.02f)
                .cross(0, 1, 0)
                .normalize()
                .add(0, 0.5f, 0);
        for (int i = 0; i < particles.size(); i++) {
            Particle particle = particles.get(i);
            float nearness = 1 - particle.position.distance(centre) / radius;
            if (nearness > 0) {
                particle.position.sub(centre, step).y += 0.6f * step.length() + 0.1f;
                float flail = 1 + FLAIL * particle.lightness * (Noise.hash(i, steps) - 0.4f);
                strike(particle, step.normalize(), speed * nearness * flail);
                strike(particle, clear.cross(particle.position.sub(middle, step), step), TUMBLE * speed * nearness);
                wake();
            }
        }
    }

    public void update(float dt) {
        if (asleep) {
            return;
        }
        backlog = Math.min(backlog + dt, MAX_STEPS * STEP);
        for (; backlog >= STEP && !asleep; backlog -= STEP) {
            step();
        }
        show(asleep ? 1 : backlog / STEP);
    }

    /** Lets a pose that a crouch or a wall has squeezed spread to its true lengths, without being flung by that. */
    private void loosen() {
        for (int pass = 0; pass < 2 * PASSES; pass++) {
            anatomy.solve();
            barrel.solve();
        }
        for (int i = 0; i < particles.size(); i++) {
            particles.get(i).collide(terrain);
            particles.get(i).position.sub(step, particles.get(i).previous);
        }
    }

    private void wake() {
        asleep = false;
        lying = 0;
        wokeAt = steps;
    }

    private static void strike(Particle particle, Vector3fc direction, float speed) {
        particle.previous.fma(-speed * STEP, direction);
    }

    private void step() {
        anatomy.brace(Ease.mix(MUSCLE, SLACK, Ease.smooth(0.1f, 0.7f, steps * STEP)));
        Particle chest = anatomy.at(Joint.CHEST);
        if (fallen()) {
            anatomy.unfold(STEP);
        } else {
            anatomy.refold();
            topple();
        }
        float spent = Ease.smooth(SETTING_SECONDS, SLIDING_SECONDS, (steps - wokeAt) * STEP);
        boolean slow = chest.position.distance(chest.previous) < Ease.mix(LYING_SPEED, SLIDING_SPEED, spent) * STEP;
        lying = slow ? lying + STEP : Math.max(0, lying - STEP);
        for (int i = 0; i < particles.size(); i++) {
            Particle particle = particles.get(i);
            float drag = particle.touching() ? GROUND_DRAG * Ease.smooth(0, SET_SECONDS, lying) : 0;
            particle.advance(GRAVITY * STEP * STEP, 1 - AIR_DRAG - drag, terrain);
        }
        float energy = energy();
        for (int pass = 0; pass < PASSES; pass++) {
            anatomy.solve();
            barrel.solve();
            for (int i = 0; i < particles.size(); i++) {
                particles.get(i).press();
            }
        }
        float stiffness = Ease.smooth(SETTING_SECONDS, SET_SECONDS, lying);
        for (int i = 0; i < particles.size(); i++) {
            Particle particle = particles.get(i);
            particle.position.lerp(particle.previous, stiffness);
            particle.collide(terrain);
        }
        calm(energy);
        if (++steps % WATCH_STEPS == 0) {
            watch();
        }
    }

    /** A spine gives way where rigid links would not, so a body cannot stay balanced on its knees. */
    private void topple() {
        Particle neck = anatomy.at(Joint.NECK);
        neck.position.sub(anatomy.at(Joint.PELVIS).position, step).y = 0;
        float push = TOPPLING * STEP * Ease.smooth(0.2f, 0.5f, steps * STEP);
        strike(neck, step, push / Math.max(step.length(), 1e-3f));
    }

    private boolean fallen() {
        Vector3fc neck = anatomy.at(Joint.NECK).position;
        Vector3fc pelvis = anatomy.at(Joint.PELVIS).position;
        return neck.y() - pelvis.y() < FALLEN * neck.distance(pelvis);
    }

    /** Limits and contacts may only take energy away, so any that they added is taken back. */
    private void calm(float allowed) {
        float energy = energy();
        for (int i = 0; i < particles.size() && energy > allowed; i++) {
            Particle particle = particles.get(i);
            particle.previous.lerp(particle.position, 1 - (float) Math.sqrt(allowed / energy));
        }
    }

    private float energy() {
        float sum = 0;
        for (int i = 0; i < particles.size(); i++) {
            Particle particle = particles.get(i);
            sum += particle.position.distanceSquared(particle.previous) / particle.lightness;
        }
        return sum;
    }

    private void watch() {
        float moved = 0;
        for (int i = 0; i < particles.size(); i++) {
            moved = Math.max(moved, watched.get(i).distance(particles.get(i).position));
            watched.get(i).set(particles.get(i).position);
        }
        asleep = (moved < STILL && steps - wokeAt > WATCH_STEPS) || (steps - wokeAt) * STEP > MAX_WAKE_SECONDS;
    }

    private void show(float alpha) {
        for (int i = 0; i < Skeleton.JOINTS.size(); i++) {
            Particle particle = particles.get(i);
            particle.previous.lerp(particle.position, alpha, skeleton.at(Skeleton.JOINTS.get(i)));
        }
        float limp = Ease.smooth(0, 0.7f, (steps + alpha) * STEP);
        extremities.turn(skeleton, limp);
        skeleton.skin();

        butt.previous.lerp(butt.position, alpha, gun.position);
        muzzle.previous.lerp(muzzle.position, alpha, step).sub(gun.position);
        // The gun rolls on to its side as it falls.
        gun.face(step, clear.set(-step.z * limp, 1.001f - limp, step.x * limp)).move(0, 0, -buttLength);
    }
}
