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
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The bare head and neck, about the point between the ears that is level with the eyes, and the cloth that masks them. */
final class Face {
    private static final SculptPaint EYE_WHITE = new SculptPaint(Material.PLAIN, 0.36, 0.32, 0.28);
    private static final SculptPaint IRIS = new SculptPaint(Material.PLAIN, 0.035, 0.026, 0.02);

    /** The middle of the right eyeball, and its radius with the lids. */
    private static final Vector3fc EYE = at(32, 0, -69);

    private static final float EYE_RADIUS = 14;

    /** The crease from beside the nostril to beside the mouth. */
    private static final DistanceFunction LAUGH_LINE = limb(at(20, -32, -86), 0, at(35, -60, -76), 0);

    /** The masses of the head, which show through cloth. */
    final DistanceFunction skull = egg(at(0, 24, 8), 76, 88, 99)
            .blend(egg(at(0, -36, -26), 63, 72, 62), 20)
            .blend(limb(at(48, -60, 6), 15, at(15, -102, -68), 16).paired(), 18)
            .blend(egg(at(46, -20, -56), 20, 15, 22).paired(), 14)
            .blend(limb(at(8, 17, -83), 9, at(48, 19, -66), 8).paired(), 12)
            .blend(limb(at(0, 4, -85), 6, at(0, -32, -104), 9), 9)
            .blend(limb(at(0, -50, 20), 58, at(0, -160, 8), 58), 14);

    private final DistanceFunction features = skull.without(
                    egg(at(32, 1, -93), 22, 12, 16).paired(), 9)
            .blend(ball(EYE, EYE_RADIUS).paired(), 4)
            .blend(ball(at(12, -37, -92), 8).paired(), 5)
            .blend(egg(at(0, -64, -73), 28, 20, 19), 10)
            .blend(limb(at(0, -60, -91), 4.5f, at(22, -65, -82), 2.5f).paired(), 3)
            .blend(limb(at(0, -70, -89), 5, at(19, -67, -82), 2.5f).paired(), 2)
            .raised((x, y, z) -> -2.2f * Ease.smooth(7, 0, LAUGH_LINE.at(Math.abs(x), y, z)))
            .blend(egg(at(76, -12, 12), 8, 28, 16).paired(), 5);

    private final SoftShape head = new SoftShape(features, at(-90, -200, -120), at(90, 118, 114), 4, 22, 70, 420, 2600);

    /** Negative where a beard grows. */
    private final DistanceFunction jowls = behind(at(0, -46, -60), at(0, 1, -0.4f))
            .blend(egg(at(0, -55, -88), 34, 11, 30), 8)
            .within(behind(at(0, -60, 4), at(0, -0.35f, 1)), 10)
            .within(behind(at(0, -130, -50), at(0, -1, 0.45f)), 10)
            .without(egg(at(0, -68, -92), 20, 5, 22), 3);

    private final SoftShape beard = new SoftShape(
                    skull.blend(egg(at(0, -62, -73), 28, 22, 20), 10)
                            .raised((x, y, z) ->
                                    Ease.clamp(-1.3f * jowls.at(x, y, z), -8, 6 + 4 * Ease.ramp(-80, -120, y))
                                            + 2.2f * Noise.at(x / 7, y / 26, z / 7, 1))
                            .within(jowls.grown(8), 2),
                    at(-85, -145, -115),
                    at(85, 5, 40),
                    4,
                    0,
                    30,
                    200,
                    1100)
            .under(skull.grown(-2));

    private final DistanceFunction hood = skull.grown(4)
            .blend(egg(at(72, -12, 12), 12, 28, 18).paired(), 14)
            .blend(limb(at(0, -36, -98), 10, at(0, -104, -70), 19), 16)
            .blend(limb(at(0, -110, -40), 30, at(0, -170, -14), 44), 24);

    private final SoftShape balaclava = new SoftShape(
                    hood.raised(new Folds(2).bunch(-170, -70, 8, 7, 4, 24))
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
            .blend(limb(at(0, -36, -100), 12, at(0, -140, -66), 26), 26)
            .within(behind(at(0, -17, -100), at(0, 1, 0.12f)), 4);

    private final SoftShape mask = new SoftShape(
            veil.raised(new Folds(11).bunch(-135, -40, 10, 7, 4, 30)),
            at(-95, -180, -130),
            at(95, -5, 110),
            5,
            0,
            60,
            260,
            1100);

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
            coils.raised((x, y, z) -> 7 * Noise.at(x / 70, (y - 0.42f * z + 0.15f * x) / 12, z / 70, 4)),
            at(-120, -260, -135),
            at(120, -70, 130),
            5,
            0,
            60,
            300,
            1500);

    private final StrapRoute brow = new StrapRoute(features, 8, at(12, 13, -94), at(34, 18, -88), at(54, 14, -72));
    private final StrapRoute mouth = new StrapRoute(features, 6, at(0, -65, -94), at(22, -66, -86));

    void draw(OutfitMesh dressing) {
        SoldierKit kit = dressing.kit();
        Uniform uniform = dressing.uniform();
        SculptPaint knit = uniform.gear().as(Material.KNIT).times(0.8);
        if (!dressing.shows(SculptDetail.COARSE)) {
            dressing.tube(uniform.scarf(), 5, "120,-200 92,-90");
            dressing.tube(kit.mask() == SoldierKit.Mask.BALACLAVA ? knit : kit.skin(), 5, "84,-90 94,50 0,116");
            return;
        }
        skin(dressing);
        switch (kit.mask()) {
            case BEARD -> whiskers(dressing, dressing.form(beard, kit.hair()));
            case SCARF -> dressing.cloth(mask, veil, uniform.scarf());
            case BALACLAVA -> dressing.form(balaclava, knit);
        }
        dressing.cloth(scarf, coils, uniform.scarf());
        if (kit.eyewear() == SoldierKit.Eyewear.NONE && dressing.shows(SculptDetail.MEDIUM)) {
            dressing.paired(() -> eye(dressing));
        }
        dressing.paired(() -> {
            dressing.strap(SculptDetail.MEDIUM, kit.hair(), 6, 1.5f, brow);
            dressing.strap(SculptDetail.FINE, kit.skin().times(0.3), 1.5f, 1, mouth);
        });
    }

    /** Grows a tuft, pale or dark, from each vertex of a beard that was drawn from {@code first} on. */
    private void whiskers(OutfitMesh dressing, int first) {
        MeshBuilder mesh = dressing.mesh();
        Vector3f origin = mesh.place(new Vector3f());
        int last = dressing.shows(SculptDetail.FINE) ? mesh.vertexCount() : first;
        for (int vertex = first; vertex < last; vertex++) {
            Vector3f normal = Vertices.read(mesh, vertex, Mesh.NORMAL);
            Vector3f root = Vertices.read(mesh, vertex, Mesh.POSITION).sub(origin);
            if (skull.at(root) > -1 && root.distance(0, -64, -96) > 12) {
                int seed = vertex - first;
                Vector3f along = at(Noise.hash(seed, 1) - 0.5f, -1, -0.25f);
                along.fma(0.4f - along.dot(normal), normal).normalize(root.y > -70 ? 9 : 11 + 9 * Noise.hash(seed, 2));
                Vector3f across = new Vector3f(along).cross(normal).normalize(1.6f);
                float shade = Noise.hash(seed, 3);
                dressing.kit().hair().times(0.45 + 1.5 * shade * shade).on(mesh);
                mesh.triangle(
                        mesh.vertex(root.fma(1, normal).add(across, new Vector3f()), normal, 0, 0),
                        mesh.vertex(along.add(root), normal, 2, 14),
                        mesh.vertex(root.sub(across), normal, 4, 0));
            }
        }
    }

    /** Skin is red on the nose, cheeks and lips, dark round the eyes, and shaded by hair at the back and on the jaw. */
    private void skin(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        Vector3f origin = mesh.place(new Vector3f());
        int first = mesh.vertexCount();
        DistanceFunction shown = switch (dressing.kit().mask()) {
            case BEARD -> behind(at(0, -170, 0), at(0, -1, 0));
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
            float flush = Math.max(
                    0.6f * Ease.smooth(34, 4, Math.min(point.distance(46, -26, -72), point.distance(0, -30, -108))),
                    Ease.smooth(20, 10, point.distance(4, -66, -92)));
            float socket = Ease.smooth(27, 9, point.distance(29, 2, -82));
            float hair =
                    Math.max(Ease.smooth(8, -6, jowls.at(point)), Ease.smooth(0, 14, point.y + 0.85f * point.z + 2));
            Vertices.tint(mesh, vertex, weathered * (1 - 0.5f * socket) * (1 - 0.8f * hair));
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
