package sirocco.fx.soldier;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.body.Joint;
import sirocco.core.event.Damage;
import sirocco.core.event.Explosion;
import sirocco.core.state.Seat;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.figure.Figure;
import sirocco.fx.gun.FittedGun;
import sirocco.fx.handling.GunHandler;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.ragdoll.Ragdoll;

/** What is left of a slot's last life: a ragdoll that lies for a while, and then sinks out of sight. */
final class Corpse {
    private static final float LYING_SECONDS = 12;
    private static final float SINKING_SECONDS = 2.5f;
    private static final float SINKING_DEPTH = 0.5f;

    /** Metres a second that a killing blow gives the part that it strikes: the least, and more for each point. */
    private static final float BLOW_SPEED = 1.7f;

    private static final float SPEED_PER_POINT = 0.018f;

    /** Metres a second at the middle of a blast. */
    private static final float BLAST_SPEED = 8;

    /** A blow or a blast counts if it was heard of this shortly before the death was seen, or after. */
    private static final float MEMORY_SECONDS = 0.3f;

    final Ragdoll ragdoll;

    /** The gun that falls with it, until logic has one lying there to be picked up. */
    @Nullable
    FittedGun gun;

    int team;
    int enemy;

    private final Vector3f wound = new Vector3f();
    private final Vector3f push = new Vector3f();
    private final Vector3f blastCentre = new Vector3f();
    private float blastRadius;
    private float blowSpeed;
    private float sinceBlow = MEMORY_SECONDS;
    private float sinceBlast = MEMORY_SECONDS;
    private float age = Float.MAX_VALUE;

    Corpse(Terrain terrain) {
        ragdoll = new Ragdoll(terrain);
    }

    boolean visible() {
        return age < LYING_SECONDS + SINKING_SECONDS;
    }

    float depth() {
        return SINKING_DEPTH * Ease.smooth(LYING_SECONDS, LYING_SECONDS + SINKING_SECONDS, age);
    }

    void clear() {
        age = Float.MAX_VALUE;
        sinceBlow = MEMORY_SECONDS;
        sinceBlast = MEMORY_SECONDS;
    }

    void killed(Damage damage) {
        Units.real(damage.point, wound);
        Units.real(damage.direction, push);
        blowSpeed = BLOW_SPEED + SPEED_PER_POINT * Math.min(damage.amount, Damage.HEAVIEST_BLOW);
        sinceBlow = 0;
        if (age < MEMORY_SECONDS) {
            takeBlow();
        }
    }

    void blasted(Explosion explosion) {
        Units.real(explosion.point, blastCentre);
        blastRadius = Units.real(explosion.radius);
        sinceBlast = 0;
        if (age < LYING_SECONDS) {
            ragdoll.blast(blastCentre, blastRadius, BLAST_SPEED);
        }
    }

    void fall(Figure figure, GunHandler bearer, PlayerView player) {
        gun = bearer.gun();
        team = player.row.team();
        enemy = player.row.seat.get(Seat.ENEMY);
        age = 0;
        ragdoll.begin(figure, bearer.layout(), player);
        if (sinceBlow < MEMORY_SECONDS) {
            takeBlow();
        }
        if (sinceBlast < MEMORY_SECONDS) {
            ragdoll.blast(blastCentre, blastRadius, BLAST_SPEED);
        }
    }

    void update(float dt) {
        sinceBlow += dt;
        sinceBlast += dt;
        if (visible()) {
            age += dt;
            ragdoll.update(dt);
        }
    }

    /** A blow with no place on the body, as from a fall or a burn, is taken in the chest. */
    private void takeBlow() {
        Vector3fc chest = ragdoll.skeleton.at(Joint.CHEST);
        ragdoll.hit(wound.distance(chest) < 1.2f ? wound : chest, push, blowSpeed);
        sinceBlow = MEMORY_SECONDS;
    }
}
