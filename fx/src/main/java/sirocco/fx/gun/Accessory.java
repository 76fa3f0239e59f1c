package sirocco.fx.gun;

import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import sirocco.core.look.GunBone;
import sirocco.core.look.GunKit;
import sirocco.core.look.Optic;
import sirocco.core.mesh.Mesh;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.SculptDetail;

/** The attachments that are meshes of their own, and the gadgets. Each is the kit's part of the same name. */
enum Accessory {
    RED_DOT,
    REFLEX,
    HOLOGRAPHIC,
    SCOPE,
    SCOPE_4X,
    SCOPE_8X,
    SUPPRESSOR,
    COMPENSATOR,
    FOREGRIP,
    INJECTOR,
    ARMOUR_PLATE,
    FLARE_LAUNCHER,
    PROJECTOR,
    RADIO,
    CHARGE,
    SHIELD;

    /** The share of its length that a scope keeps beyond the eyepiece, when it is looked through. */
    private static final float FORESHORTENING = 0.012f;

    /** The share of its size that what stands round the tube then keeps, in place of the perspective that it lost. */
    private static final float SURROUND = 0.5f;

    /** The tube is widened by this factor, which hides it behind the eyepiece's rim. */
    private static final float BEHIND_RIM = 1.25f;

    /** Metres from a scope's window to the end of its eyepiece. */
    private static final float EYEPIECE = 0.006f;

    /** The mesh of an optic other than the irons. */
    static Accessory of(Optic optic) {
        return valueOf(optic.name());
    }

    Mesh mesh(SculptDetail detail) {
        return GunMeshes.kitPart(name().toLowerCase(Locale.ROOT), detail);
    }

    /** An optic's lenses alone. */
    static Mesh lenses(Mesh optic) {
        float[] vertices = optic.vertices();
        int[] corners = IntStream.of(optic.indices())
                .filter(vertex -> vertices[vertex * Mesh.STRIDE + Mesh.BONES] == GunBone.LENS.ordinal())
                .toArray();
        return new Mesh(vertices, corners);
    }

    /**
     * A scope pressed flat beyond its eyepiece. From the eye's place it is then a ring with its turrets round it, and no part
     * of it stands in the view through it, as with real lenses.
     */
    static Mesh lookedThrough(Mesh scope, GunKit.Window window) {
        float[] vertices = scope.vertices().clone();
        float opening = Units.real(window.radius()) * Transform.MILLIMETRE;
        for (int at = Mesh.POSITION; at < vertices.length; at += Mesh.STRIDE) {
            if (vertices[at + 2] < -EYEPIECE) {
                float out = Math.max(Transform.MILLIMETRE, Vector2f.length(vertices[at], vertices[at + 1]));
                float shrink = (BEHIND_RIM * opening + SURROUND * Math.max(0, out - opening)) / out;
                vertices[at] *= shrink;
                vertices[at + 1] *= shrink;
                vertices[at + 2] = Ease.mix(-EYEPIECE, vertices[at + 2], FORESHORTENING);
            }
        }
        return new Mesh(vertices, scope.indices());
    }
}
