package sirocco.ui.input;

import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Grenade;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/**
 * Finds the enemy under the crosshair, and says how a stick should be helped. It never pulls the aim toward anyone, and
 * knows only of those whom the player can see.
 */
final class AimAssist {
    private static final AimAssistNumbers NUMBERS = AimAssistNumbers.BUILT_IN;

    /** The chest's height, as a share of the eyes'. */
    private static final float CHEST = 0.75f;

    /** Nearer than these metres, an enemy crosses the view too fast to be followed smoothly. */
    private static final float NEAREST = 1.5f;

    private final EventBus bus;
    private final Ray ray = new Ray();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private final Vector3f look = new Vector3f();
    private final Vector3f chest = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector3f cloud = new Vector3f();

    /** From 0 with no enemy near the crosshair, to 1 right on one. */
    private float hold;

    /** The radians a second at which that enemy's bearing turns. */
    private float drift;

    AimAssist(EventBus bus) {
        this.bus = bus;
    }

    void watch(Snapshot snapshot, boolean wanted) {
        hold = 0;
        if (!wanted || !snapshot.setup.rules().aimAssist() || snapshot.local == Config.NOBODY || snapshot.killCam) {
            return;
        }
        PlayerView self = snapshot.players.get(snapshot.local);
        if (!self.row.alive() || snapshot.blindness(snapshot.local) > 0) {
            return;
        }
        Units.look(self.yaw, self.pitch, look);
        for (int slot = 0; slot < snapshot.players.size(); slot++) {
            PlayerView other = snapshot.players.get(slot);
            if (other.row.alive() && other.row.team() != self.row.team()) {
                consider(snapshot, self, other);
            }
        }
    }

    /** The factor on the stick's speed, at a strength from 0 to 1. */
    float stickSpeed(float strength) {
        return 1 - strength * hold * NUMBERS.slowing() / 100;
    }

    /** The radians a second to the right by which the aim follows the enemy. */
    float following(float strength) {
        return strength * hold * drift * NUMBERS.following() / 100;
    }

    private void consider(Snapshot snapshot, PlayerView self, PlayerView enemy) {
        enemy.position.lerp(enemy.eye, CHEST, chest).sub(self.eye, way);
        float ahead = way.dot(look);
        float beside = (float) Math.sqrt(Math.max(0, way.lengthSquared() - ahead * ahead));
        float nearness = Math.min(1, 2 * (1 - 100 * beside / NUMBERS.radius()));
        if (ahead > NEAREST && 100 * ahead < NUMBERS.range() && nearness > hold && isInSight(snapshot, self.eye)) {
            hold = nearness;
            float east = enemy.velocity.x - self.velocity.x;
            float south = enemy.velocity.z - self.velocity.z;
            drift = (way.x * south - way.z * east) / Math.max(NEAREST * NEAREST, way.x * way.x + way.z * way.z);
        }
    }

    private boolean isInSight(Snapshot snapshot, Vector3fc eye) {
        ray.mask = Brush.SIGHT;
        ray.between(Units.fixed(eye, from), Units.fixed(chest, to));
        return ray.range < snapshot.setup.visibility().orElse(Integer.MAX_VALUE)
                && !isBehindSmoke(snapshot, eye)
                && !bus.ask(Topics.PHYSICS_RAY, ray).hit;
    }

    private boolean isBehindSmoke(Snapshot snapshot, Vector3fc eye) {
        for (int i = 0; i < snapshot.confirmed.grenades.size(); i++) {
            Row<Grenade> grenade = snapshot.confirmed.grenades.get(i);
            float radius = Units.real(grenade.get(Grenade.RADIUS));
            if (radius > 0
                    && Intersectionf.testLineSegmentSphere(
                            eye, chest, Units.real(grenade.read(Grenade.X, to), cloud), radius * radius)) {
                return true;
            }
        }
        return false;
    }
}
