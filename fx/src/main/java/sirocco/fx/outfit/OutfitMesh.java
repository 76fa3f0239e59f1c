package sirocco.fx.outfit;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.CavityShade;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** One soldier's mesh in the making, with the helpers that all of the parts use. */
record OutfitMesh(MeshBuilder mesh, Uniform uniform, SoldierKit kit, SculptDetail detail) {
    static final SculptPaint PLASTIC = new SculptPaint(Material.POLYMER, 0.026, 0.026, 0.027);
    static final SculptPaint RUBBER = new SculptPaint(Material.RUBBER, 1, 1, 1);

    /** The share by which cloth is paler for each millimetre that a fold lifts it. */
    private static final float FOLD_FADING = 0.075f;

    /** Sweat and dirt leave patches about so many millimetres across, and so strong. */
    private static final float STAIN_SIZE = 110;

    private static final float STAINING = 0.5f;
    /** What the street leaves on a soldier, in patches about so many millimetres across. */
    private static final Vector3fc DUST = new Vector3f(0.24f, 0.195f, 0.135f);

    private static final float DUST_PATCH = 60;
    private static final float SCUFFING = 0.6f;

    private static final float MEAN_OPENNESS = 0.76f;

    boolean shows(SculptDetail level) {
        return detail.atLeast(level);
    }

    SculptPaint trousers() {
        return kit.plain() ? uniform.cloth().as(Material.WEBBING).times(0.8) : uniform.cloth();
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

    /** Draws a form, and returns the first of its vertices. */
    int form(SoftShape form, SculptPaint paint) {
        int first = mesh.vertexCount();
        form.hull(detail).draw(paint.on(mesh));
        return first;
    }

    /** Draws cloth, which is rubbed pale on the ridges of its folds and lies dark between them. */
    void cloth(SoftShape form, DistanceFunction smooth, SculptPaint paint) {
        Vector3f origin = mesh.place(new Vector3f());
        int first = form(form, paint);
        for (int vertex = first; vertex < mesh.vertexCount() && shows(SculptDetail.MEDIUM); vertex++) {
            Vector3f point = Vertices.read(mesh, vertex, Mesh.POSITION).sub(origin);
            float fold = Ease.clamp(0.76f + FOLD_FADING * smooth.at(point), 0.3f, 1.1f);
            point.div(STAIN_SIZE);
            Vertices.tint(mesh, vertex, fold * (1 + STAINING * Noise.at(point.x, point.y, point.z, 1)));
        }
    }

    /** Lays a strap on a solid, from a detail on. */
    void strap(SculptDetail from, SculptPaint paint, float width, float thickness, StrapRoute route) {
        if (shows(from)) {
            route.ribbon(detail).draw(paint.on(mesh), width, thickness + clearance(), shows(SculptDetail.FINE), 0);
        }
    }

    /** A coarse form strays from its solid, so what lies on it is lifted by these millimetres more. */
    private int clearance() {
        return detail.pick(8, 8, 3, 0);
    }

    /** A row of the stitched loops that pouches hang from. */
    void webbing(SculptPaint paint, StrapRoute route) {
        if (shows(SculptDetail.MEDIUM)) {
            boolean fine = shows(SculptDetail.FINE);
            route.ribbon(detail).draw(paint.on(mesh), 23, 5 + clearance(), fine, fine ? 2 : 0);
        }
    }

    /** A seam, a lace or a cable, which is seen only from close by. */
    void cord(SculptPaint paint, float radius, StrapRoute route) {
        if (shows(SculptDetail.FINE)) {
            route.ribbon(detail).cord(paint.on(mesh), radius, radius > 3 ? 5 : 3);
        }
    }

    /** A side-release buckle that faces -Z. */
    void buckle(float x, float y, float z, float width) {
        SculptPaint moulding = uniform.moulding();
        box(SculptDetail.MEDIUM, moulding, new Vector3f(x, y, z), new Vector3f(width, 1.3f * width, 9));
        box(SculptDetail.FINE, moulding.times(0.4), new Vector3f(x, y, z), new Vector3f(width + 3, 0.4f * width, 6));
    }

    /** Draws something on both sides: as it is given, and mirrored. */
    void paired(Runnable parts) {
        for (BodySide side : BodySide.BOTH) {
            mesh.push().scale(side.sign, 1, 1);
            parts.run();
            mesh.pop();
        }
    }

    /** Shades all that has been drawn where it hides itself. A coarse mesh has too few vertices, and dims evenly. */
    void occlude() {
        if (shows(SculptDetail.MEDIUM)) {
            weather();
            CavityShade.bake(mesh);
        } else {
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                Vertices.tint(mesh, vertex, MEAN_OPENNESS);
            }
        }
    }

    /** Dust settles in patches on what faces up, and hard things are scuffed. */
    private void weather() {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int material = (int) mesh.get(vertex, Mesh.MATERIAL);
            Vector3f point = Vertices.read(mesh, vertex, Mesh.POSITION).div(DUST_PATCH);
            float patch = Ease.ramp(-0.3f, 0.4f, Noise.at(point.x, point.y, point.z, 4));
            if (material == Material.POLYMER.ordinal()) {
                mesh.set(vertex, Mesh.WEAR, SCUFFING * patch);
            } else if (material != Material.LENS.ordinal()) {
                dust(mesh, vertex, patch * (0.05f + 0.2f * Math.max(0, mesh.get(vertex, Mesh.NORMAL + 1))));
            }
        }
    }

    static void dust(MeshBuilder mesh, int vertex, float share) {
        for (int channel = 0; channel < 3; channel++) {
            float colour = mesh.get(vertex, Mesh.COLOUR + channel);
            mesh.set(vertex, Mesh.COLOUR + channel, Ease.mix(colour, DUST.get(channel), share));
        }
    }

    /** Darkens by up to a share the side of a right limb that faces the body, which is not there when the limb is baked. */
    void shadeInnerSide(float fullFrom, float share) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float inward = Ease.smooth(0.2f, -0.9f, mesh.get(vertex, Mesh.NORMAL));
            float high = Ease.smooth(3 * fullFrom, fullFrom, mesh.get(vertex, Mesh.POSITION + 1));
            Vertices.tint(mesh, vertex, 1 - share * inward * high);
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
