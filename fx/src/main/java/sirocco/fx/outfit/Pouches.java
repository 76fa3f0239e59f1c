package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;

/**
 * Soft bags. Each kind is sculpted once and stretched to size. A bag stands on the origin with its back to it, and
 * bulges toward -Z.
 */
final class Pouches {
    /** The size at which they are sculpted. */
    private static final float WIDTH = 100;

    private static final float HEIGHT = 130;
    private static final float DEPTH = 56;

    /** Its contents have sunk, so it is fullest low down. */
    private final DistanceFunction stuffed = pillow(at(0, 64, -22), 94, 126, 54, 10)
            .blend(egg(at(3, 50, -30), 46, 50, 28), 8)
            .raised((x, y, z) -> 3 * Noise.at(x / 34, y / 40, z / 34, 3));

    private final SoftShape bag = shape(stuffed.raised(Folds.crumple(2, 42, 1.2f)), 10, 14, 60, 260);

    private final DistanceFunction lid = pillow(at(0, 106, -25), 103, 56, 66, 9)
            .within(behind(at(38, 78, 0), at(1, -1, 0)).paired(), 3)
            .raised((x, y, z) -> 2.2f * Noise.at(x / 30, y / 30, z / 30, 5) - 2.5f / (1 + x * x / 260));

    private final SoftShape flap = shape(lid, 0, 0, 44, 180);

    /** An open sleeve, drawn in by a band of elastic. */
    private final DistanceFunction socket = pillow(at(0, 64, -25), 98, 130, 58, 10)
            .raised((x, y, z) -> 3 * Noise.at(x / 30, y / 34, z / 30, 8) - 4 * Ease.hump(56, 86, 116, y));

    private final SoftShape sleeve = shape(socket, 10, 12, 40, 170);

    private final StrapRoute closure = new StrapRoute(
            stuffed.blend(lid, 14), 16, at(0, 134, -14), at(0, 128, -56), at(0, 80, -62), at(0, 24, -60));
    private final StrapRoute zip = new StrapRoute(
            stuffed,
            15,
            at(-50, 40, -34),
            at(-48, 116, -36),
            at(-30, 128, -36),
            at(30, 128, -36),
            at(48, 116, -36),
            at(50, 40, -34));
    /** The tape that binds the flap's edge, and the seam round the bag's face. */
    private final StrapRoute binding = new StrapRoute(
            lid,
            30,
            at(-52, 128, -54),
            at(-52, 94, -56),
            at(-36, 80, -58),
            at(36, 80, -58),
            at(52, 94, -56),
            at(52, 128, -54));

    private final StrapRoute piping = new StrapRoute(
            stuffed,
            40,
            at(-46, 118, -50),
            at(-46, 10, -50),
            at(-36, 2, -50),
            at(36, 2, -50),
            at(46, 10, -50),
            at(46, 118, -50));

    private final StrapRoute elastic = across(socket, 86);
    private final StrapRoute hem = across(socket, 118);
    private final List<StrapRoute> loops = List.of(front(40), front(84));

    /** A pouch with a flap that is buckled down. */
    void flapped(OutfitMesh dressing, SculptPaint paint, float width, float height, float depth) {
        sized(dressing, width, height, depth, () -> {
            dressing.form(bag, paint);
            if (dressing.shows(SculptDetail.MEDIUM)) {
                dressing.form(flap, paint.times(1.15));
            }
            dressing.strap(SculptDetail.MEDIUM, dressing.uniform().gear().times(0.75), 2200 / width, 3, closure);
            dressing.cord(dressing.uniform().gear().times(0.55), 2.2f, binding);
        });
        if (dressing.shows(SculptDetail.FINE)) {
            dressing.buckle(0, 0.5f * height, -1.1f * depth - 2, 24);
        }
    }

    /** A zipped bag with webbing across it. */
    void zipped(OutfitMesh dressing, SculptPaint paint, float width, float height, float depth) {
        sized(dressing, width, height, depth, () -> {
            dressing.form(bag, paint);
            dressing.strap(SculptDetail.FINE, OutfitMesh.PLASTIC, 4, 2, zip);
            dressing.cord(dressing.uniform().gear().times(1.3), 1.6f, piping);
            for (StrapRoute loop : loops) {
                dressing.strap(
                        SculptDetail.MEDIUM,
                        dressing.uniform().gear().times(0.8),
                        Math.min(20, 3000 / height),
                        3,
                        loop);
            }
        });
    }

    /** An open sleeve, for a magazine or a radio to stand in. */
    void open(OutfitMesh dressing, SculptPaint paint, float width, float height, float depth) {
        sized(dressing, width, height, depth, () -> {
            dressing.form(sleeve, paint);
            dressing.strap(SculptDetail.MEDIUM, dressing.uniform().gear().times(0.7), 26, 3, elastic);
            dressing.strap(SculptDetail.FINE, paint.as(Material.WEBBING).times(1.2), 10, 2.5f, hem);
        });
    }

    private static void sized(OutfitMesh dressing, float width, float height, float depth, Runnable parts) {
        MeshBuilder mesh = dressing.mesh();
        int first = mesh.vertexCount();
        mesh.push().scale(width / WIDTH, height / HEIGHT, depth / DEPTH);
        parts.run();
        mesh.pop();
        // The pattern keeps its scale, and no two bags are cut from the same part of the cloth.
        float cut = mesh.get(first, Mesh.POSITION) + mesh.get(first, Mesh.POSITION + 2);
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            mesh.set(vertex, Mesh.UV, mesh.get(vertex, Mesh.UV) * width / WIDTH + 3 * cut);
            mesh.set(vertex, Mesh.UV + 1, mesh.get(vertex, Mesh.UV + 1) * height / HEIGHT + cut);
        }
    }

    private static SoftShape shape(DistanceFunction field, int... budgets) {
        return new SoftShape(field, at(-60, -10, -70), at(60, 145, 15), 5, budgets);
    }

    private static StrapRoute across(DistanceFunction solid, float y) {
        return new StrapRoute(
                solid,
                20,
                at(-52, y, -6),
                at(-52, y, -44),
                at(-38, y, -58),
                at(38, y, -58),
                at(52, y, -44),
                at(52, y, -6));
    }

    private StrapRoute front(float y) {
        return new StrapRoute(stuffed, 14, at(-44, y, -52), at(0, y, -60), at(44, y, -52));
    }
}
