package sirocco.render.geometry;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.render.frame.View;
import sirocco.render.street.Box;

/** What the eye can see: that which is inside the view and not behind one of the street's large walls. */
public final class ViewCuller implements DrawFilter {
    /** A wall is worth drawing if its largest side over the square of its distance is this much. */
    private static final float LEAST_SOLID_ANGLE = 0.012f;

    /** Metres that a thing must be behind a wall's face, so that nothing is hidden by the wall that it dresses. */
    private static final float MARGIN = 0.05f;

    private final List<Box> walls;
    private final WallBuffer buffer = new WallBuffer();

    /** The view's axes, scaled so that a point is on screen where its parts along the first two are within the third's. */
    private final Vector3f across = new Vector3f();

    private final Vector3f up = new Vector3f();
    private final Vector3f forward = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private final Vector2f halfView = new Vector2f();

    /** The inward normals of the view's four sides, three floats to each. */
    private final float[] sides = new float[12];

    private float detailScale = 1;

    private final float[] min = new float[3];
    private final float[] max = new float[3];
    private final Vector3f[] face = {new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()};
    private final Vector3f point = new Vector3f();
    private final float[] polygon = new float[12];

    public ViewCuller(List<Box> walls) {
        this.walls = walls;
    }

    void look(View view) {
        eye.set(view.eye);
        halfView.set(view.halfView);
        view.right.div(halfView.x, across);
        view.up.div(halfView.y, up);
        forward.set(view.forward);
        for (int at = 0; at < sides.length; at++) {
            Vector3f axis = at < 6 ? across : up;
            sides[at] = forward.get(at % 3) + (at % 6 < 3 ? 1 : -1) * axis.get(at % 3);
        }
        detailScale = view.detailScale();
        buffer.clear();
        for (int i = 0; i < walls.size(); i++) {
            consider(walls.get(i));
        }
        buffer.finish();
    }

    @Override
    public float distance(float x, float y, float z, float halfX, float halfY, float halfZ) {
        return DrawFilter.gap(eye, x, y, z, halfX, halfY, halfZ) * detailScale;
    }

    @Override
    public boolean admits(float x, float y, float z, float halfX, float halfY, float halfZ) {
        float dx = x - eye.x;
        float dy = y - eye.y;
        float dz = z - eye.z;
        if (!inView(dx, dy, dz, halfX, halfY, halfZ)) {
            return false;
        }
        float nearest = forward.dot(dx, dy, dz) - span(forward.x, forward.y, forward.z, halfX, halfY, halfZ) - MARGIN;
        if (nearest < View.NEAR) {
            return true;
        }
        float minX = Float.MAX_VALUE;
        float minY = Float.MAX_VALUE;
        float maxX = -Float.MAX_VALUE;
        float maxY = -Float.MAX_VALUE;
        for (int corner = 0; corner < 8; corner++) {
            float cx = (corner & 1) == 0 ? dx - halfX : dx + halfX;
            float cy = (corner & 2) == 0 ? dy - halfY : dy + halfY;
            float cz = (corner & 4) == 0 ? dz - halfZ : dz + halfZ;
            float nearness = 1 / forward.dot(cx, cy, cz);
            float screenX = across.dot(cx, cy, cz) * nearness;
            float screenY = up.dot(cx, cy, cz) * nearness;
            minX = screenX < minX ? screenX : minX;
            maxX = screenX > maxX ? screenX : maxX;
            minY = screenY < minY ? screenY : minY;
            maxY = screenY > maxY ? screenY : maxY;
        }
        return !buffer.hides(minX, minY, maxX, maxY, nearest);
    }

    /** Whether any of a ball may show. */
    public boolean admits(Vector3fc centre, float radius) {
        return admits(centre.x(), centre.y(), centre.z(), radius, radius, radius);
    }

    private boolean inView(float dx, float dy, float dz, float halfX, float halfY, float halfZ) {
        for (int at = 0; at < sides.length; at += 3) {
            float nx = sides[at];
            float ny = sides[at + 1];
            float nz = sides[at + 2];
            if (nx * dx + ny * dy + nz * dz + span(nx, ny, nz, halfX, halfY, halfZ) < -MARGIN) {
                return false;
            }
        }
        return true;
    }

    private static float span(float x, float y, float z, float halfX, float halfY, float halfZ) {
        return Math.abs(x) * halfX + Math.abs(y) * halfY + Math.abs(z) * halfZ;
    }

    private void consider(Box wall) {
        float halfX = (wall.maxX() - wall.minX()) / 2;
        float halfY = (wall.maxY() - wall.minY()) / 2;
        float halfZ = (wall.maxZ() - wall.minZ()) / 2;
        float x = wall.minX() + halfX;
        float y = wall.minY() + halfY;
        float z = wall.minZ() + halfZ;
        float distance = distance(x, y, z, halfX, halfY, halfZ);
        float area = 4 * Math.max(halfY * Math.max(halfX, halfZ), halfX * halfZ);
        if (area < LEAST_SOLID_ANGLE * distance * distance
                || !inView(x - eye.x, y - eye.y, z - eye.z, halfX, halfY, halfZ)) {
            return;
        }
        min[0] = wall.minX() - eye.x;
        min[1] = wall.minY() - eye.y;
        min[2] = wall.minZ() - eye.z;
        max[0] = wall.maxX() - eye.x;
        max[1] = wall.maxY() - eye.y;
        max[2] = wall.maxZ() - eye.z;
        for (int axis = 0; axis < 3; axis++) {
            if (min[axis] > MARGIN || max[axis] < -MARGIN) {
                drawFace(axis, min[axis] > 0 ? min[axis] : max[axis]);
            }
        }
    }

    /** Draws the side of the wall that lies at an offset from the eye along an axis, cut off at the near plane. */
    private void drawFace(int axis, float offset) {
        int first = (axis + 1) % 3;
        int second = (axis + 2) % 3;
        for (int corner = 0; corner < face.length; corner++) {
            point.setComponent(axis, offset)
                    .setComponent(first, corner == 0 || corner == 3 ? min[first] : max[first])
                    .setComponent(second, corner < 2 ? min[second] : max[second]);
            face[corner].set(across.dot(point), up.dot(point), forward.dot(point));
        }
        int count = 0;
        for (int corner = 0; corner < face.length; corner++) {
            Vector3f from = face[corner];
            Vector3f to = face[(corner + 1) % face.length];
            if (from.z >= View.NEAR) {
                project(from, count++);
            }
            if (from.z >= View.NEAR != to.z >= View.NEAR) {
                project(from.lerp(to, (View.NEAR - from.z) / (to.z - from.z), point), count++);
            }
        }
        if (count >= 3) {
            point.set(
                    across.get(axis) * halfView.x * halfView.x,
                    up.get(axis) * halfView.y * halfView.y,
                    forward.get(axis));
            buffer.fill(polygon, count, point.div(offset));
        }
    }

    private void project(Vector3f corner, int index) {
        polygon[2 * index] = corner.x / corner.z;
        polygon[2 * index + 1] = corner.y / corner.z;
    }
}
