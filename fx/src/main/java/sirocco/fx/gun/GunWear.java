package sirocco.fx.gun;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.look.GunLook;
import sirocco.core.look.Hands;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Vertices;

/**
 * Wears a gun where it is used. Edges are rubbed bright in patches and most of all near the hands, and soot lies round the
 * places where gas gets out.
 *
 * @param handled where hands go, in millimetres
 * @param sooted where gas gets out
 */
record GunWear(List<Vector3fc> handled, List<Vector3fc> sooted) {
    /** For an attachment, whose edges are only rubbed in patches. */
    static final GunWear LIGHT = new GunWear(List.of(), List.of());

    /** Millimetres within which hands and soot leave their marks, and across which a patch of wear lies. */
    private static final float HAND_REACH = 75;

    private static final float SOOT_REACH = 55;
    private static final float PATCH = 34;

    /** The share of its wear that an edge keeps away from the hands, and what it has under them. */
    private static final float UNTOUCHED_EDGE = 0.82f;

    private static final float HANDLED_EDGE = 1.35f;

    /** The wear of a flat face under the hands. */
    private static final float POLISH = 0.14f;

    /** Oil and dust, which gather where the edges are not rubbed, and twice as thickly under the hands. */
    private static final float GRIME = 0.09f;

    private static final float SOOT = 0.55f;

    static GunWear of(GunLook look) {
        Hands hands = look.hands();
        Vector3f trigger = GunBuilder.point(0, Units.real(hands.floor()), 0);
        Vector3f muzzle = GunBuilder.point(0, 0, Units.real(look.sockets().muzzle()));
        return new GunWear(
                List.of(
                        trigger,
                        Measures.point(hands.support().at()),
                        Measures.point(hands.handle().at()),
                        Measures.point(look.works().breech())),
                List.of(muzzle, Measures.point(look.sockets().port())));
    }

    void apply(MeshBuilder mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f at = Vertices.read(mesh, vertex, Mesh.POSITION);
            if (mesh.get(vertex, Mesh.MATERIAL) == Material.LENS.ordinal()) {
                coat(mesh, vertex);
                continue;
            }
            float patch = 1 + 0.7f * Noise.at(at.x / PATCH, at.y / PATCH, at.z / PATCH, 5);
            float use = nearness(handled, at, HAND_REACH);
            float edge = mesh.get(vertex, Mesh.WEAR) * Ease.mix(UNTOUCHED_EDGE, HANDLED_EDGE, use);
            mesh.set(vertex, Mesh.WEAR, Ease.clamp(Math.max(edge, POLISH * use) * patch, 0, 1));
            if (mesh.get(vertex, Mesh.MATERIAL) != Material.GLOW.ordinal()) {
                mesh.set(vertex, Mesh.GRIME, Ease.clamp(GRIME * (1 + use) * (2 - patch), 0, 1));
                Vertices.tint(mesh, vertex, Ease.mix(1, SOOT, nearness(sooted, at, SOOT_REACH)));
            }
        }
    }

    /** A coating's colour depends on the angle, so a lens that is blue in the middle is amber toward its rim. */
    private static void coat(MeshBuilder mesh, int vertex) {
        float slant = Ease.smooth(0.995f, 0.9f, Math.abs(mesh.get(vertex, Mesh.NORMAL + 2)));
        float red = mesh.get(vertex, Mesh.COLOUR);
        float blue = mesh.get(vertex, Mesh.COLOUR + 2);
        mesh.set(vertex, Mesh.COLOUR, Ease.mix(red, blue, slant));
        mesh.set(vertex, Mesh.COLOUR + 1, mesh.get(vertex, Mesh.COLOUR + 1) * Ease.mix(1, 0.5f, slant));
        mesh.set(vertex, Mesh.COLOUR + 2, Ease.mix(blue, red, slant));
        mesh.set(vertex, Mesh.WEAR, 0);
    }

    private static float nearness(List<Vector3fc> places, Vector3fc at, float reach) {
        float nearest = reach;
        for (Vector3fc place : places) {
            nearest = Math.min(nearest, place.distance(at));
        }
        return Ease.smooth(reach, reach / 4, nearest);
    }
}
