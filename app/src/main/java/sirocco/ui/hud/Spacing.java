package sirocco.ui.hud;

import org.joml.Vector2f;
import org.joml.Vector4f;
import sirocco.core.scene.Pool;

/** The room that marks have taken in this frame, so that the next one can keep clear of them. */
final class Spacing {
    /** The units by which a mark is moved at a time, and how often at most. */
    private static final float STEP = 2;

    private static final int MOST_STEPS = 120;

    /** Each is a middle and a half size. */
    private final Pool<Vector4f> taken = new Pool<>(Vector4f::new);

    void clear() {
        taken.clear();
    }

    /** Moves a mark straight up until it is clear, which keeps its bearing, and takes the room. */
    void stack(Vector2f at, float halfWidth, float halfHeight) {
        for (int step = 0; step < MOST_STEPS && !isFree(at, halfWidth, halfHeight); step++) {
            at.y -= STEP;
        }
        taken.add().set(at.x, at.y, halfWidth, halfHeight);
    }

    /** Moves a mark along the oval that it lies on, by the shorter way, until it is clear, and takes the room. */
    void slide(Vector2f at, float middleX, float middleY, float radiusX, float radiusY, float half) {
        double angle = Math.atan2((at.y - middleY) / radiusY, (at.x - middleX) / radiusX);
        for (int step = 2; step < 2 * MOST_STEPS && !isFree(at, half, half); step++) {
            int steps = step / 2 * (step % 2 == 0 ? 1 : -1);
            double tried = angle + steps * STEP / Math.min(radiusX, radiusY);
            at.set(middleX + radiusX * Math.cos(tried), middleY + radiusY * Math.sin(tried));
        }
        taken.add().set(at.x, at.y, half, half);
    }

    private boolean isFree(Vector2f at, float halfWidth, float halfHeight) {
        for (int i = 0; i < taken.size(); i++) {
            Vector4f other = taken.get(i);
            if (Math.abs(at.x - other.x) < halfWidth + other.z && Math.abs(at.y - other.y) < halfHeight + other.w) {
                return false;
            }
        }
        return true;
    }
}
