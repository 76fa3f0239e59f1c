package sirocco.fx.prop;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.noise.Noise;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;

/** Loose pieces. They tumble, bounce or roll on the level, lie for a while and shrink away. The oldest make room. */
final class Debris {
    static final int CAPACITY = 160;

    private static final float LIFE_SECONDS = 14;
    private static final float SHRINK_SECONDS = 0.6f;
    private static final float GRAVITY = 11;

    /** The most radians a second that a piece tumbles at, and the metres a second under which it lies still. */
    private static final float TUMBLE = 14;

    private static final float RESTING_SPEED = 0.3f;

    /** Keeps a rolling piece off the floor, so that its next move is not stopped at once. */
    private static final float HOP = 0.35f;

    private static final class Piece {
        final Vector3f position = new Vector3f();
        final Vector3f velocity = new Vector3f();
        final Vector3f angles = new Vector3f();
        final Vector3f spin = new Vector3f();
        final Vector3f colour = new Vector3f();
        DebrisKind kind = DebrisKind.BOARD;
        float age = LIFE_SECONDS;
        float size;
        boolean resting;
        int key;
    }

    private final List<Piece> pieces =
            Stream.generate(Piece::new).limit(CAPACITY).toList();
    private final int[] meshes;
    private final Terrain terrain;
    private final Vector3f next = new Vector3f();

    private int thrown;
    private int rolls;

    Debris(Meshes uploads, Terrain terrain) {
        this.terrain = terrain;
        meshes = Stream.of(DebrisKind.values())
                .mapToInt(kind -> uploads.add(kind.mesh()))
                .toArray();
    }

    void reset() {
        pieces.forEach(piece -> piece.age = LIFE_SECONDS);
        thrown = 0;
        rolls = 0;
    }

    /** Throws pieces from anywhere in a box, at a velocity and up to {@code spread} metres a second from it. */
    void scatter(DebrisKind kind, int count, Vector3fc middle, Vector3fc halfSize, Vector3fc velocity, float spread) {
        for (int i = 0; i < count; i++) {
            Piece piece = pieces.get(thrown % CAPACITY);
            piece.key = thrown++;
            piece.kind = kind;
            piece.age = 0;
            piece.resting = false;
            piece.size = kind.size(roll());
            piece.colour.set(kind.colours().get(piece.key % kind.colours().size()));
            piece.position.set(roll(), roll(), roll()).mul(halfSize).add(middle);
            piece.velocity.set(roll(), Math.abs(roll()), roll()).mul(spread).add(velocity);
            piece.angles.set(roll(), roll(), roll()).mul(Ease.PI);
            piece.spin.set(roll(), roll(), roll()).mul(TUMBLE);
        }
    }

    void update(float dt) {
        for (int i = 0; i < CAPACITY; i++) {
            Piece piece = pieces.get(i);
            piece.age += dt;
            if (piece.age < LIFE_SECONDS && !piece.resting && dt > 0) {
                fly(piece, dt);
            }
        }
    }

    void collect(Scene scene) {
        for (int i = 0; i < CAPACITY; i++) {
            Piece piece = pieces.get(i);
            if (piece.age < LIFE_SECONDS) {
                Draw draw = scene.draw(meshes[piece.kind.ordinal()], Drawn.DEBRIS.key(piece.key));
                draw.tint.set(piece.colour);
                draw.transform
                        .translation(piece.position)
                        .rotateYXZ(piece.angles.y, piece.angles.x, piece.angles.z)
                        .scale(piece.size * Ease.ramp(LIFE_SECONDS, LIFE_SECONDS - SHRINK_SECONDS, piece.age));
            }
        }
    }

    private void fly(Piece piece, float dt) {
        piece.velocity.sub(0, GRAVITY * dt, 0).mul((float) Math.exp(-piece.kind.drag * dt));
        piece.angles.fma(dt, piece.spin);
        boolean struck =
                terrain.roll(piece.position, next.set(piece.position).fma(dt, piece.velocity), piece.kind.radius);
        piece.position.set(terrain.end);
        if (struck) {
            bounce(piece, terrain.normal);
        }
    }

    private static void bounce(Piece piece, Vector3fc normal) {
        float into = Math.max(0, -piece.velocity.dot(normal));
        float along = piece.velocity.fma(into, normal).mul(piece.kind.grip).length();
        float away = into * piece.kind.bounce;
        piece.velocity.fma(Math.max(away, HOP), normal);
        piece.spin.mul(piece.kind.grip);
        if (normal.y() > 0.5f) {
            piece.resting = along < RESTING_SPEED && away < RESTING_SPEED;
            if (piece.kind != DebrisKind.FRUIT) {
                float share = piece.resting ? 1 : 0.5f;
                piece.angles.set(flatter(piece.angles.x, share), piece.angles.y, flatter(piece.angles.z, share));
            }
        }
    }

    /** An angle that is moved by a share of the way to the nearest half turn. */
    private static float flatter(float angle, float share) {
        return angle + share * (Math.round(angle / Ease.PI) * Ease.PI - angle);
    }

    /** From -1 to 1, and the same again after a reset, so that captures repeat. */
    private float roll() {
        return 2 * Noise.hash(rolls++, 0) - 1;
    }
}
