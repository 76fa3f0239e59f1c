package sirocco.fx.hand;

import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Vertices;

/** A tube of cloth, and what is sewn on it. A place on it is millimetres round it and along it. */
record SewnSurface(MeshBuilder mesh, Form form, Height folds) {
    /** Half the distance over which a slope is measured. */
    private static final float NUDGE = 0.3f;

    /** How much of its colour cloth loses in a fold one millimetre deep, and the least that it keeps. */
    private static final float DIRT_IN_FOLDS = 0.5f;

    private static final float DARKEST = 0.3f;

    /** The wear on a ridge one millimetre high. */
    private static final float WEAR_ON_RIDGES = 0.24f;

    /** How deep a panel's edge is drawn in by its seam, and how far from the seam that is felt. */
    private static final float SEAM_DEPTH = 0.8f;

    private static final float SEAM_REACH = 1.8f;

    /** The point at a place, lifted off the cloth. From outside, round runs to the right and along runs up. */
    @FunctionalInterface
    interface Form {
        Vector3f at(float round, float along, float lift);
    }

    @FunctionalInterface
    interface Height {
        float at(float round, float along);
    }

    /** A rectangle of places. */
    record Area(float left, float right, float from, float to) {
        float inset(float round, float along) {
            return Math.min(Math.min(round - left, right - round), Math.min(along - from, to - along));
        }
    }

    /** One piece of the cloth itself, drawn in at its edges. */
    void panel(Area area, int columns, int rows) {
        Height dip = (round, along) -> -SEAM_DEPTH * Ease.smooth(SEAM_REACH, 0, area.inset(round, along));
        grid(
                columns,
                rows,
                dip,
                (u, v) -> new Vector2f(Ease.mix(area.left, area.right, u), Ease.mix(area.from, area.to, v)));
    }

    /** A raised piece with round corners and a rolled edge, whose middle is bowed forward. */
    void pad(Area area, float height, float bow, int columns, int rows) {
        float corner = Math.min(3, 0.4f * Math.min(area.right - area.left, area.to - area.from));
        int first = mesh.vertexCount();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int sideways = column == 0 ? -1 : column == columns ? 1 : 0;
                int lengthways = row == 0 ? -1 : row == rows ? 1 : 0;
                float across = Ease.ramp(1, columns - 1, column);
                float reach = sideways != 0 && lengthways != 0 ? 0.62f * corner : corner;
                float round = Ease.mix(area.left + corner, area.right - corner, across) + sideways * reach;
                float along = Ease.mix(area.from + corner, area.to - corner, Ease.ramp(1, rows - 1, row))
                        + lengthways * reach
                        + bow * 4 * across * (1 - across);
                boolean edge = sideways != 0 || lengthways != 0;
                Height dome = (u, v) -> edge ? -1.6f * (sideways * (u - round) + lengthways * (v - along)) : height;
                int vertex = vertex(round, along, dome);
                Vertices.tint(mesh, vertex, edge ? 0.55f : 1);
            }
        }
        join(first, columns, rows);
    }

    /** A straight run of stitches between two places. */
    void stitches(float fromRound, float fromAlong, float toRound, float toAlong, float lift) {
        int count = Math.round(Vector2f.distance(fromRound, fromAlong, toRound, toAlong) / Stitching.PITCH);
        for (int i = 0; i < count; i++) {
            float start = (float) i / count;
            float end = (i + 1f) / count;
            float round = Ease.mix(fromRound, toRound, start);
            float along = Ease.mix(fromAlong, toAlong, start);
            Stitching.stitch(
                    mesh,
                    point(round, along, lift),
                    point(Ease.mix(fromRound, toRound, end), Ease.mix(fromAlong, toAlong, end), lift),
                    normal(round, along, (u, v) -> 0));
        }
    }

    /** Stitches all round an area. */
    void hem(Area area, float lift) {
        stitches(area.left, area.from, area.right, area.from, lift);
        stitches(area.left, area.to, area.right, area.to, lift);
        stitches(area.left, area.from, area.left, area.to, lift);
        stitches(area.right, area.from, area.right, area.to, lift);
    }

    @FunctionalInterface
    private interface Spread {
        Vector2f at(float u, float v);
    }

    private void grid(int columns, int rows, Height lift, Spread spread) {
        int first = mesh.vertexCount();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                Vector2f place = spread.at((float) column / columns, (float) row / rows);
                int vertex = vertex(place.x, place.y, lift);
                float height = folds.at(place.x, place.y) + lift.at(place.x, place.y);
                float steep = height / (1 + 0.25f * Math.abs(height));
                Vertices.tint(mesh, vertex, Ease.clamp(1 + DIRT_IN_FOLDS * steep, DARKEST, 1.12f));
                mesh.set(vertex, Mesh.WEAR, Ease.clamp(WEAR_ON_RIDGES * steep, 0, 0.6f));
            }
        }
        join(first, columns, rows);
    }

    private int vertex(float round, float along, Height lift) {
        return mesh.vertex(point(round, along, lift.at(round, along)), normal(round, along, lift), round, along);
    }

    private Vector3f normal(float round, float along, Height lift) {
        Vector3f right = lifted(round + NUDGE, along, lift).sub(lifted(round - NUDGE, along, lift));
        return right.cross(lifted(round, along + NUDGE, lift).sub(lifted(round, along - NUDGE, lift)));
    }

    private Vector3f lifted(float round, float along, Height lift) {
        return point(round, along, lift.at(round, along));
    }

    private Vector3f point(float round, float along, float lift) {
        return form.at(round, along, folds.at(round, along) + lift);
    }

    private void join(int first, int columns, int rows) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int low = first + row * (columns + 1) + column;
                mesh.quad(low, low + 1, low + columns + 2, low + columns + 1);
            }
        }
    }
}
