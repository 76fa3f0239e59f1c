package sirocco.fx.prop;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.look.Works;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.core.scene.Scene;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.Vertices;

/** Spent cases. They spin out of the port, bounce on the level, lie for a while and shrink away. */
public final class Cases {
    static final int CAPACITY = 64;

    private static final float LIFE_SECONDS = 7;
    private static final float SHRINK_SECONDS = 0.4f;
    private static final float GRAVITY = 11;
    private static final float SPEED = 2.7f;
    private static final float SPIN = 34;

    /** The share of its speed that a bounce leaves, and the speed under which a case lies still. */
    private static final float BOUNCE = 0.38f;

    private static final float RESTING_SPEED = 0.45f;
    private static final float RADIUS = 0.006f;

    /** The millimetres of the brass mesh. */
    private static final float BRASS_LENGTH = 45;

    private static final class Case {
        final Vector3f position = new Vector3f();
        final Vector3f velocity = new Vector3f();
        float age = LIFE_SECONDS;
        float length;
        boolean hull;
        float yaw;
        float roll;
        float spin;
        int key;
    }

    private final List<Case> cases = Stream.generate(Case::new).limit(CAPACITY).toList();
    private final Terrain terrain;
    private final int brass;
    private final int shell;
    private final Vector3f next = new Vector3f();
    private int ejected;

    public Cases(Meshes meshes, Terrain terrain) {
        this.terrain = terrain;
        MeshBuilder rifle = new MeshBuilder()
                .material(Material.BARE_METAL)
                .colour(1.6f, 1.12f, 0.42f)
                .turnX(-Ease.PI / 2);
        Surfaces.lathe(
                rifle, 7, Outline.of("0,-22 4.8,-22 4.6,13 3.2,17 3.2,23 0,20").pairs());
        brass = meshes.add(Vertices.inMetres(rifle));
        MeshBuilder shotgun = new MeshBuilder()
                .material(Material.BARE_METAL)
                .colour(1.6f, 1.12f, 0.42f)
                .turnX(-Ease.PI / 2);
        Surfaces.lathe(shotgun, 8, Outline.of("0,-32 10.6,-32 10.2,-17").pairs());
        Surfaces.lathe(
                shotgun.material(Material.POLYMER).colour(0.36f, 0.022f, 0.016f),
                8,
                Outline.of("10,-17 10,33 0,14").pairs());
        shell = meshes.add(Vertices.inMetres(shotgun));
    }

    public void reset() {
        cases.forEach(spent -> spent.age = LIFE_SECONDS);
        ejected = 0;
    }

    /** Throws a case out of a port, for a shooter who moves and looks as given. */
    public void eject(Vector3fc port, Vector3fc direction, PlayerView shooter, Works gun) {
        Case spent = cases.get(ejected % CAPACITY);
        spent.key = ejected++;
        spent.position.set(port);
        spent.velocity
                .set(scatter(0), scatter(1), scatter(2))
                .mul(0.16f)
                .add(direction)
                .mul(SPEED)
                .add(shooter.velocity);
        spent.age = 0;
        spent.length = Units.real(gun.caseLength());
        spent.hull = gun.firesShells();
        spent.yaw = shooter.yaw;
        spent.roll = 0;
        spent.spin = SPIN * (1 + 0.4f * scatter(3));
    }

    public void update(float dt) {
        for (int i = 0; i < CAPACITY; i++) {
            Case spent = cases.get(i);
            spent.age += dt;
            if (spent.age < LIFE_SECONDS && spent.spin != 0) {
                fly(spent, dt);
            }
        }
    }

    public void collect(Scene scene) {
        for (int i = 0; i < CAPACITY; i++) {
            Case spent = cases.get(i);
            if (spent.age < LIFE_SECONDS) {

                float size = Ease.ramp(LIFE_SECONDS, LIFE_SECONDS - SHRINK_SECONDS, spent.age);
                scene.draw(spent.hull ? shell : brass, Drawn.CASE.key(spent.key))
                        .transform
                        .translation(spent.position)
                        .rotateYXZ(-spent.yaw, spent.roll, 0)
                        .scale(size, size, size * (spent.hull ? 1 : spent.length / BRASS_LENGTH));
            }
        }
    }

    private void fly(Case spent, float dt) {
        spent.velocity.y -= GRAVITY * dt;
        spent.yaw += spent.spin * dt;
        spent.roll += 0.3f * spent.spin * dt;
        boolean struck = terrain.roll(spent.position, next.set(spent.position).fma(dt, spent.velocity), RADIUS);
        spent.position.set(terrain.end);
        if (struck) {
            spent.velocity.reflect(terrain.normal).mul(BOUNCE);
            spent.spin *= -0.6f;
            if (spent.velocity.length() < RESTING_SPEED + GRAVITY * dt * BOUNCE && terrain.normal.y > 0.5f) {
                spent.spin = 0;
                spent.roll = 0;
            }
        }
    }

    private float scatter(int channel) {
        return 2 * Noise.hash(ejected, channel) - 1;
    }
}
