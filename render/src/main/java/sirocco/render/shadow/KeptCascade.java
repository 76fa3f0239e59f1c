package sirocco.render.shadow;

import java.util.function.Supplier;
import org.joml.Vector3fc;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;

/**
 * A cascade whose picture of the street is kept from frame to frame, until the eye has moved too far or a fixture has changed. The next picture
 * is then drawn a part at a time, so that no one frame pays for it.
 */
final class KeptCascade {
    /** How far, in radii, the place that it should be at may drift from where it is. */
    private static final float MAX_DRIFT = 0.25f;

    private static final int PARTS = 6;

    final Cascade shown;
    private final Cascade next;
    private Framebuffer finished;
    private Framebuffer unfinished;
    private int partsDrawn;
    private int edition;

    KeptCascade(Gpu gpu, int texels, Supplier<Cascade> cascade) {
        shown = cascade.get();
        next = cascade.get();
        finished = gpu.framebuffer(gpu.texture(ShadowPass.FORMAT, texels, texels));
        unfinished = gpu.framebuffer(gpu.texture(ShadowPass.FORMAT, texels, texels));
    }

    /** Works towards a picture centred on a point, or draws it at once. Returns whether a new one is finished. */
    boolean follow(Vector3fc point, Vector3fc eye, boolean atOnce, Casters casters) {
        int wanted = casters.edition();
        if (atOnce || (partsDrawn == 0 && (shown.drift(point) > MAX_DRIFT || edition != wanted))) {
            edition = wanted;
            next.moveTo(point, eye);
            unfinished.clear(0, 0, 0, 0);
        } else if (partsDrawn == 0) {
            return false;
        }
        unfinished.bind();
        casters.drawStreet(next, false, atOnce ? 0 : partsDrawn, atOnce ? 1 : PARTS);
        partsDrawn = atOnce ? 0 : (partsDrawn + 1) % PARTS;
        if (partsDrawn == 0) {
            Framebuffer spare = finished;
            finished = unfinished;
            unfinished = spare;
            shown.copy(next);
        }
        return partsDrawn == 0;
    }

    void copyTo(Framebuffer layer) {
        finished.copyDepthTo(layer);
    }
}
