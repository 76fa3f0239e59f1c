package sirocco.audio.match;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Level;
import sirocco.core.level.Placement;
import sirocco.core.math.Angle;
import sirocco.core.view.Units;

/** A level's pieces of one kind, as the source of a sound. */
final class Landmarks {
    private final List<Placement> pieces;
    private final Vector3f offset = new Vector3f();

    Landmarks(Level level, String kind) {
        pieces = level.placements().stream()
                .filter(piece -> piece.kind().equals(kind))
                .toList();
    }

    boolean exist() {
        return !pieces.isEmpty();
    }

    /** Finds the nearest point on top of any of them, and returns the metres to it. */
    float nearest(Vector3fc listener, Vector3f point) {
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < pieces.size(); i++) {
            Placement piece = pieces.get(i);
            float turn = (float) (2 * Math.PI * piece.yaw() / Angle.TURN);
            float x = Units.real(piece.x());
            float z = Units.real(piece.z());
            offset.set(listener).sub(x, 0, z).rotateY(turn);
            offset.set(
                    within(offset.x, piece.width()),
                    Units.real(piece.y() + piece.height()),
                    within(offset.z, piece.depth()));
            float metres = offset.rotateY(-turn).add(x, 0, z).distance(listener);
            if (metres < least) {
                least = metres;
                point.set(offset);
            }
        }
        return least;
    }

    private static float within(float metres, int span) {
        float half = Units.real(span) / 2;
        return Math.max(-half, Math.min(half, metres));
    }
}
