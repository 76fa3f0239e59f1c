package sirocco.fx.outfit;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Loft;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;

/** One soldier's mesh in the making, with the helpers that all of the parts use. */
record OutfitMesh(MeshBuilder mesh, Uniform uniform, SculptDetail detail) {
    static final SculptPaint PLASTIC = new SculptPaint(Material.POLYMER, 0.026, 0.026, 0.027);
    static final SculptPaint RUBBER = new SculptPaint(Material.RUBBER, 1, 1, 1);

    boolean shows(SculptDetail level) {
        return detail.atLeast(level);
    }

    /** Sews a patch on to a form, from a detail on. Where a rim would not be seen it is only painted. */
    void patch(SculptDetail from, SoftShape form, SculptPaint paint, float thickness, List<DistanceFunction> bounds) {
        if (shows(from)) {
            form.hull(detail)
                    .panel(
                            paint.on(mesh),
                            thickness,
                            shows(SculptDetail.FINE) || (shows(SculptDetail.MEDIUM) && thickness > 5),
                            bounds);
        }
    }

    /** Draws something about another origin, turned by some degrees to the left. */
    void at(float x, float y, float z, float turn, Runnable parts) {
        mesh.push().move(x, y, z).turnY(Ease.radians(turn));
        parts.run();
        mesh.pop();
    }

    /** A hard box about a point, from a detail on. */
    void box(SculptDetail from, SculptPaint paint, Vector3fc centre, Vector3fc size) {
        if (shows(from)) {
            paint.on(mesh).push().move(centre.x(), centre.y(), centre.z());
            Solids.bevelledBox(
                    mesh,
                    size.x(),
                    size.y(),
                    size.z(),
                    shows(SculptDetail.FINE) ? size.get(size.minComponent()) / 5 : 0);
            mesh.pop();
        }
    }

    /** A stuffed bag that stands on the origin with its back to it and bulges toward -Z, with a flap if asked. */
    void pouch(SculptPaint paint, float width, float height, float depth, boolean flap) {
        int sides = detail.pick(4, 4, 8, 12);
        if (!shows(SculptDetail.MEDIUM)) {
            box(
                    SculptDetail.FAR,
                    paint,
                    new Vector3f(0, height / 2, -depth / 2),
                    new Vector3f(width, height, depth).mul(0.94f));
            return;
        }
        Loft.draw(paint.on(mesh), sides, 4, new float[][] {
            {0, -depth * 0.72f, 0, width * 0.8f},
            {depth * 0.2f, -depth * 0.96f, 4, width * 0.97f},
            {height * 0.45f, -depth * 1.03f, 4, width},
            {height - depth * 0.15f, -depth * 0.94f, 4, width * 0.96f},
            {height, -depth * 0.76f, 0, width * 0.86f}
        });
        if (flap) {
            Loft.draw(paint.times(1.12).on(mesh), sides, 4.5f, new float[][] {
                {height * 0.62f, -depth * 1.04f - 4, -depth * 0.4f, width * 0.9f},
                {height * 0.68f, -depth * 1.04f - 5, 0, width + 5},
                {height - 4, -depth * 0.96f - 4, 2, width + 3},
                {height + 5, -depth * 0.74f, 2, width * 0.88f}
            });
            box(
                    SculptDetail.FINE,
                    paint.times(0.6),
                    new Vector3f(0, height * 0.5f, -depth * 1.04f - 2),
                    new Vector3f(20, height * 0.5f, 5));
            box(
                    SculptDetail.FINE,
                    PLASTIC,
                    new Vector3f(0, height * 0.56f, -depth * 1.04f - 7),
                    new Vector3f(26, 24, 8));
        }
    }

    /** The plainest of limbs, for a distant soldier: a profile of {@code radius,height} points turned about Y. */
    void tube(SculptPaint paint, int sides, String profile) {
        Surfaces.lathe(paint.on(mesh), sides, Outline.of(profile).pairs());
    }

    void rod(SculptPaint paint, float radius, Vector3fc... path) {
        Surfaces.sweep(paint.on(mesh), List.of(path), radius, detail.pick(3, 3, 4, 6));
    }
}
