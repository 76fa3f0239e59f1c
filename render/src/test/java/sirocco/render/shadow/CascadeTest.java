package sirocco.render.shadow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class CascadeTest {
    private static final int TEXELS = 1024;
    private static final Vector3fc SUN = new Vector3f(-0.7f, 0.5f, 0.5f).normalize();

    private final Cascade cascade =
            new Cascade(new Matrix4f().setLookAlong(SUN, new Vector3f(0, 1, 0)), TEXELS, 10, 320);

    @Test
    void pointKeepsItsPlaceWithinATexelAsTheEyeMoves() {
        List<Float> places = new ArrayList<>();
        for (float x = 0; x < 3; x += 0.0137f) {
            Vector3f eye = new Vector3f(x, 1.7f, -2 * x);
            cascade.moveTo(eye, eye);
            float texels = cascade.toClip().transformPosition(new Vector3f(1.234f, 0, 0)).x * TEXELS / 2;
            places.add(texels - (float) Math.floor(texels));
        }

        assertThat(Collections.max(places) - Collections.min(places)).isLessThan(0.01f);
    }

    @Test
    void takesAFarCasterTowardsTheSunButNotOneBesideIt() {
        cascade.moveTo(new Vector3f(), new Vector3f());

        assertThat(cascade.admits(90 * SUN.x(), 90 * SUN.y(), 90 * SUN.z(), 1, 1, 1))
                .isTrue();
        assertThat(cascade.admits(12, 0, 17, 1, 1, 1)).isFalse();
    }
}
