package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.ball;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;
import static sirocco.fx.sculpt.DistanceFunctions.ring;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The eyes and brow, about the point between the ears that is level with the eyes, and the cloth that masks the rest. */
final class Face {
    private static final SculptPaint EYE_WHITE = new SculptPaint(Material.PLAIN, 0.36, 0.32, 0.28);
    private static final SculptPaint IRIS = new SculptPaint(Material.PLAIN, 0.035, 0.026, 0.02);

    /** The middle of the right eyeball, and its radius with the lids. */
    private static final Vector3fc EYE = at(32, 0, -69);

    private static final float EYE_RADIUS = 14;

    /** The masses of the head, which show through cloth. */
    final DistanceFunction skull = egg(at(0, 24, 8), 76, 88, 99)
            .blend(egg(at(0, -36, -26), 63, 72, 62), 20)
            .blend(limb(at(48, -60, 6), 15, at(15, -102, -68), 16).paired(), 18)
            .blend(egg(at(46, -20, -56), 20, 15, 22).paired(), 14)
            .blend(limb(at(8, 17, -83), 9, at(48, 19, -66), 8).paired(), 12)
            .blend(limb(at(0, 4, -85), 6, at(0, -30, -97), 9), 9)
            .blend(limb(at(0, -50, 20), 58, at(0, -160, 8), 58), 14);

    private final DistanceFunction features = skull.without(
                    egg(at(32, 1, -93), 22, 12, 16).paired(), 9)
            .blend(ball(EYE, EYE_RADIUS).paired(), 4)
            .within(behind(at(0, -48, 0), at(0, -1, 0)), 4);

    private final SoftShape head =
            new SoftShape(features, at(-90, -56, -120), at(90, 118, 114), 4.5f, 22, 50, 260, 1300);

    private final DistanceFunction hood = skull.grown(4)
            .blend(egg(at(72, -12, 12), 12, 28, 18).paired(), 14)
            .blend(limb(at(0, -38, -88), 19, at(0, -100, -68), 24), 20)
            .blend(limb(at(0, -110, -40), 30, at(0, -170, -14), 44), 24);

    private final SoftShape balaclava = new SoftShape(
                    hood.raised(drape(2, 5))
                            .without(
                                    limb(at(-32, 2, -92), 20, at(32, 2, -92), 20)
                                            .blend(egg(at(0, 2, -74), 57, 17, 26), 6),
                                    5),
                    at(-95, -200, -125),
                    at(95, 124, 120),
                    5,
                    22,
                    90,
                    420,
                    1900)
            .under(skull.grown(-16));

    private final DistanceFunction veil = skull.grown(5)
            .blend(limb(at(0, -38, -90), 18, at(0, -140, -62), 30), 26)
            .within(behind(at(0, -17, -100), at(0, 1, 0.12f)), 4);

    private final SoftShape mask =
            new SoftShape(veil.raised(drape(11, 11)), at(-95, -180, -130), at(95, -5, 110), 4, 0, 60, 260, 1600);

    /** Two turns of cloth round the neck, and its point on the chest. */
    private final DistanceFunction coils = ring(66, 76, 20)
            .placed(new Matrix4f().translation(0, -128, 8).rotateX(-0.36f).rotateZ(0.1f))
            .blend(
                    ring(78, 90, 22)
                            .placed(new Matrix4f()
                                    .translation(0, -162, 6)
                                    .rotateX(-0.44f)
                                    .rotateZ(-0.08f)),
                    9)
            .blend(egg(at(6, -206, -94), 56, 40, 20), 16);

    private final SoftShape scarf = new SoftShape(
            coils.raised((x, y, z) -> 4 - 20 * Math.abs(Noise.at(x / 90, (y - 0.42f * z + 0.2f * x) / 24, z / 90, 4))),
            at(-120, -260, -135),
            at(120, -70, 130),
            5,
            0,
            60,
            300,
            1500);

    private final StrapRoute brow = new StrapRoute(features, 8, at(12, 13, -94), at(34, 18, -88), at(54, 14, -72));

    void draw(OutfitMesh dressing) {
        SoldierKit kit = dressing.kit();
        Uniform uniform = dressing.uniform();
        SculptPaint knit = uniform.hood();
        if (!dressing.shows(SculptDetail.COARSE)) {
            dressing.tube(uniform.scarf(), 5, "120,-200 92,-90");
            dressing.tube(kit.mask() == SoldierKit.Mask.BALACLAVA ? knit : uniform.scarf(), 5, "84,-90 94,50 0,116");
            return;
        }
        skin(dressing);
        switch (kit.mask()) {
            case SCARF -> dressing.cloth(mask, veil, uniform.scarf());
            case BALACLAVA -> dressing.cloth(balaclava, hood, knit);
        }
        dressing.cloth(scarf, coils, uniform.scarf());
        if (kit.eyewear() == SoldierKit.Eyewear.NONE && dressing.shows(SculptDetail.MEDIUM)) {
            dressing.paired(() -> eye(dressing));
        }
        dressing.paired(() -> dressing.strap(SculptDetail.MEDIUM, kit.hair(), 6, 1.5f, brow));
    }

    /** Folds so many millimetres deep, which sag from the ears to the chin. The cloth is taut over the nose. */
    private static DistanceFunction drape(int seed, float depth) {
        return (x, y, z) -> {
            float wave = Noise.at(x / 110, (y - 0.4f * Math.abs(x) - 0.2f * z) / 24, z / 130, seed);
            return depth * Ease.smooth(-22, -70, y) * Math.max(0, 0.75f - 2 * Math.abs(wave));
        };
    }

    /** Skin is red on the nose and cheeks, dark round the eyes and under a brim, and shaded by hair at the back. */
    private void skin(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        Vector3f origin = mesh.place(new Vector3f());
        int first = mesh.vertexCount();
        DistanceFunction shown = switch (dressing.kit().mask()) {
            case SCARF -> behind(at(0, -30, -100), at(0, -1, -0.12f));
            case BALACLAVA -> pillow(at(0, 2, -90), 140, 60, 90, 10);
        };
        // Coarse cloth cuts the corners of the face, so the face is made smaller to stay under it.
        float size = dressing.shows(SculptDetail.MEDIUM) ? 1 : 0.92f;
        head.hull(dressing.detail())
                .outside(shown.inverse())
                .draw(dressing.kit().skin().on(mesh.push().scale(size, 1, size)));
        mesh.pop();
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            Vector3f point = Vertices.read(mesh, vertex, Mesh.POSITION).sub(origin);
            float weathered = 1 + 0.3f * Noise.fractal(point.x / 22, point.y / 16, point.z / 22, 3, 5);
            point.x = Math.abs(point.x);
            float flush =
                    0.6f * Ease.smooth(34, 4, Math.min(point.distance(46, -26, -72), point.distance(0, -30, -108)));
            float socket = Ease.smooth(27, 9, point.distance(29, 2, -82));
            float hair = Ease.smooth(0, 14, point.y + 0.85f * point.z + 2);
            float brim = dressing.kit().hat() == SoldierKit.Hat.NONE ? 0 : Ease.smooth(-30, 30, point.y);
            Vertices.tint(mesh, vertex, weathered * (1 - 0.5f * socket) * (1 - 0.8f * hair) * (1 - 0.6f * brim));
            mesh.set(vertex, Mesh.COLOUR + 1, mesh.get(vertex, Mesh.COLOUR + 1) * (1 - 0.13f * flush));
            mesh.set(vertex, Mesh.COLOUR + 2, mesh.get(vertex, Mesh.COLOUR + 2) * (1 - 0.08f * flush));
        }
    }

    /** A narrowed eye: the white, the iris, and the shadow of the upper lid across both. */
    private static void eye(OutfitMesh dressing) {
        almond(dressing, EYE_WHITE, 12, 4, 0, 1.2f);
        almond(dressing, IRIS, 6, 5, 0.6f, 1.7f);
        almond(dressing, IRIS, 13, 1.7f, 3.4f, 2.1f);
    }

    private static void almond(
            OutfitMesh dressing, SculptPaint paint, float length, float height, float up, float lift) {
        float radius = EYE_RADIUS + lift;
        Surfaces.patch(paint.on(dressing.mesh()), dressing.detail().pick(2, 2, 4, 6), 2, (u, v) -> {
            float along = 1 - 2 * u;
            float x = length * along;
            float y = (up + height * (2 * v - 1)) * (float) Math.sqrt(1.02f - along * along);
            return at(x, y, -(float) Math.sqrt(radius * radius - 0.75f * x * x - y * y))
                    .add(EYE);
        });
    }
}
