package sirocco.fx.prop;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import sirocco.core.config.Preset;
import sirocco.core.event.Explosion;
import sirocco.core.event.FixtureChange;
import sirocco.core.event.Impact;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.level.Placement;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.scene.Scene;
import sirocco.core.view.Units;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Terrain;

/** Throws debris: the pieces of a fixture that breaks, the wares of a prop that is shot, and stones and litter from a blast. */
public final class Scattering {
    /** What lies on each kind of prop. */
    private static final Map<String, DebrisKind> WARES = Map.of(
            "STALL", DebrisKind.FRUIT,
            "CART", DebrisKind.FRUIT,
            "GRAPE_CRATES", DebrisKind.FRUIT,
            "TABLE", DebrisKind.SHERD,
            "SHELVES", DebrisKind.SHERD,
            "DRESSER", DebrisKind.SHERD,
            "COUNTER", DebrisKind.PAPER,
            "SKIP", DebrisKind.PAPER);

    /** Wares start this far above a prop's solids, which are looked for below this height over its foot. */
    private static final float ON_TOP = 0.12f;

    private static final float HIGHEST_TOP = 2.2f;

    /** How many pieces each thing throws. */
    private static final int FROM_A_FIXTURE = 9;

    private static final int FROM_A_BULLET = 3;
    private static final int FROM_A_BLASTED_PROP = 14;
    private static final int LITTER = 4;
    private static final int STONES = 56;

    /** Metres a second that a blow or a bullet gives, and a blast. */
    private static final float KNOCK = 2;

    private static final float BLAST = 6;

    /** The share of a blast's radius in which it throws things. */
    private static final float BLAST_REACH = 0.7f;

    private static final Vector3f DOWN = new Vector3f(0, -1, 0);

    private final Debris debris;
    private final Terrain terrain;
    private final Vector3f middle = new Vector3f();
    private final Vector3f half = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f origin = new Vector3f();

    private List<Placement> fixtures = List.of();
    private List<Placement> stocked = List.of();
    private int stones = STONES;

    public Scattering(Meshes meshes, Terrain terrain) {
        this.terrain = terrain;
        debris = new Debris(meshes, terrain);
    }

    /** The low preset throws no stones. */
    public void configure(Preset preset) {
        stones = preset == Preset.LOW ? 0 : STONES;
    }

    public void begin(Level level) {
        fixtures = level.fixtures().stream().map(Fixture::piece).toList();
        stocked = level.placements().stream()
                .filter(piece -> WARES.containsKey(piece.kind()))
                .toList();
    }

    public void reset() {
        debris.reset();
    }

    public void changed(FixtureChange change) {
        if (change.phase != FixturePhase.BROKEN || change.withstood || change.fixture >= fixtures.size()) {
            return;
        }
        Placement piece = fixtures.get(change.fixture);
        float speed = change.forced ? BLAST : KNOCK;
        enclose(piece);
        Units.real(change.direction, velocity).mul(speed);
        switch (change.kind) {
            case DOOR, SHUTTERS, PLANKS, CRATE ->
                debris.scatter(DebrisKind.BOARD, FROM_A_FIXTURE, middle, half, velocity, speed / 2);
            case POTS -> debris.scatter(DebrisKind.SHERD, 2 * FROM_A_FIXTURE, middle, half, velocity, speed);
            case BARREL, CAR ->
                debris.scatter(
                        DebrisKind.SCRAP, FROM_A_FIXTURE, middle.add(0, 2 * half.y + ON_TOP, 0), half, velocity, speed);
            case PANE, LAMP -> {}
        }
    }

    public void struck(Impact impact) {
        for (int i = 0; i < stocked.size() && !impact.exit && impact.surface != Surface.FLESH; i++) {
            Placement prop = stocked.get(i);
            if (holds(prop, impact.point)) {
                Units.real(impact.point, middle).fma(-ON_TOP, Units.real(impact.normal, velocity));
                Units.real(impact.direction, velocity).mul(KNOCK / 2).add(0, KNOCK / 2, 0);
                throwWares(prop, FROM_A_BULLET, half.zero(), KNOCK);
            }
        }
    }

    public void exploded(Explosion blast) {
        if (blast.kind != Explosion.Kind.BLAST) {
            return;
        }
        float reach = BLAST_REACH * Units.real(blast.radius);
        Units.real(blast.point, origin);
        debris.scatter(
                DebrisKind.PAPER,
                LITTER,
                middle.set(origin).add(0, 2 * ON_TOP, 0),
                half.zero(),
                velocity.set(0, 2 * BLAST, 0),
                3 * BLAST);
        // Half of the stones fly clear of the smoke, and half fall round the crater.
        debris.scatter(DebrisKind.STONE, stones / 2, middle, half, velocity.set(0, KNOCK, 0), 3 * BLAST);
        debris.scatter(DebrisKind.STONE, stones / 2, middle, half, velocity, 0.7f * BLAST);
        for (int i = 0; i < stocked.size(); i++) {
            enclose(stocked.get(i));
            float distance = middle.sub(origin, velocity).length();
            if (distance < reach && distance > 0) {
                velocity.mul(BLAST * (1 - distance / reach) / distance).add(0, KNOCK, 0);
                throwWares(stocked.get(i), FROM_A_BLASTED_PROP, half.mul(0.7f, 0, 0.7f), KNOCK);
            }
        }
    }

    public void update(float dt) {
        debris.update(dt);
    }

    public void collect(Scene scene) {
        debris.collect(scene);
    }

    /** They start on the top of whatever stands at {@link #middle}. */
    private void throwWares(Placement prop, int count, Vector3f within, float spread) {
        middle.y = Units.real(prop.y()) + HIGHEST_TOP;
        middle.y += ON_TOP - terrain.distance(middle, DOWN, HIGHEST_TOP, Brush.BODIES);
        debris.scatter(Objects.requireNonNull(WARES.get(prop.kind())), count, middle, within, velocity, spread);
    }

    /** Sets {@link #middle} and {@link #half} to a box well inside a piece. */
    private void enclose(Placement piece) {
        float sin = Math.abs(Units.real(Angle.sin(piece.yaw())));
        float cos = Math.abs(Units.real(Angle.cos(piece.yaw())));
        float width = Units.real(piece.width());
        float depth = Units.real(piece.depth());
        float height = Units.real(piece.height());
        middle.set(Units.real(piece.x()), Units.real(piece.y()) + height / 2, Units.real(piece.z()));
        half.set(cos * width + sin * depth, height, sin * width + cos * depth).mul(0.35f);
    }

    private static boolean holds(Placement piece, Vec point) {
        long east = (long) point.x - piece.x();
        long south = (long) point.z - piece.z();
        int across = Fixed.narrow(east * Angle.cos(piece.yaw()) + south * Angle.sin(piece.yaw()));
        int ahead = Fixed.narrow(east * Angle.sin(piece.yaw()) - south * Angle.cos(piece.yaw()));
        int slack = Fixed.centimetres(2);
        return Math.abs(across) <= piece.width() / 2 + slack
                && Math.abs(ahead) <= piece.depth() / 2 + slack
                && point.y > piece.y() + slack
                && point.y <= piece.y() + piece.height() + slack;
    }
}
