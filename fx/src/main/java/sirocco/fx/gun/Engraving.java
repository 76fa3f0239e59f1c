package sirocco.fx.gun;

import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.mesh.StrokeLetter;
import sirocco.fx.sculpt.SculptDetail;

/** Small engraved text on the side of a gun. */
record Engraving(GunBuilder bench) {
    /** A letter's height in the alphabet's units, the share of its width that it keeps, and half a stroke's width. */
    private static final float TALL = 6;

    private static final float NARROW = 0.85f;
    private static final float HALF_STROKE = 0.46f;

    /**
     * Writes on a face that looks to the right, from the origin toward the muzzle.
     *
     * @param mirrored whether it is being mirrored onto the left, where it must run toward the stock to be read
     */
    void write(float height, String text, boolean mirrored) {
        if (!bench.shows(SculptDetail.FINE)) {
            return;
        }
        float unit = height / TALL;
        Matrix4f frame = new Matrix4f().translation(0.08f, 0, 0).scale(-unit, unit, mirrored ? unit : -unit);
        for (int i = 0; i < text.length(); i++) {
            char key = text.charAt(i);
            StrokeLetter letter =
                    key == ' ' ? StrokeLetter.SPACE : Objects.requireNonNull(StrokeLetter.LATIN.get(key), text);
            bench.placed(frame, () -> letter.strokes().forEach(this::stroke));
            frame.translate(0, 0, NARROW * letter.width());
        }
    }

    private void stroke(List<Vector2f> points) {
        for (int i = 1; i < points.size(); i++) {
            Vector3f from = new Vector3f(0, points.get(i - 1).y, NARROW * points.get(i - 1).x);
            Vector3f to = new Vector3f(0, points.get(i).y, NARROW * points.get(i).x);
            Vector3f along = new Vector3f(to).sub(from).normalize(HALF_STROKE);
            Vector3f side = new Vector3f(0, along.z, -along.y);
            from.fma(-0.5f, along);
            to.fma(0.5f, along);
            bench.mark(
                    new Vector3f(from).sub(side),
                    new Vector3f(to).sub(side),
                    new Vector3f(to).add(side),
                    new Vector3f(from).add(side));
        }
    }
}
