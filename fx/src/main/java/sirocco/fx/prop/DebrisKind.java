package sirocco.fx.prop;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.fx.motion.Ease;

/** What flies when something is broken or disturbed. Each lies flat as it is modelled, and is white until it is tinted. */
enum DebrisKind {
    BOARD(0.03f, 0.25f, 0.55f, 0.3f),
    SHERD(0.02f, 0.3f, 0.6f, 0.2f),
    /** Torn sheet steel. */
    SCRAP(0.04f, 0.3f, 0.6f, 0.4f),
    /** A lump of the road. */
    STONE(0.016f, 0.22f, 0.4f, 1.5f),
    FRUIT(0.042f, 0.38f, 0.97f, 0.1f),
    PAPER(0.02f, 0, 0.2f, 5);

    private static final List<Vector3fc> TIMBERS = List.of(new Vector3f(1), new Vector3f(0.75f), new Vector3f(0.55f));
    private static final List<Vector3fc> CLAYS =
            List.of(new Vector3f(0.33f, 0.15f, 0.085f), new Vector3f(0.42f, 0.27f, 0.17f));
    private static final List<Vector3fc> RUSTS = List.of(new Vector3f(0.15f), new Vector3f(0.45f));
    private static final List<Vector3fc> ROCKS = List.of(
            new Vector3f(0.45f, 0.41f, 0.36f), new Vector3f(1.1f, 0.97f, 0.8f), new Vector3f(0.75f, 0.67f, 0.57f));
    private static final List<Vector3fc> RINDS = List.of(
            new Vector3f(0.62f, 0.19f, 0.02f),
            new Vector3f(0.34f, 0.04f, 0.03f),
            new Vector3f(0.55f, 0.42f, 0.05f),
            new Vector3f(0.62f, 0.19f, 0.02f));
    private static final List<Vector3fc> PAPERS =
            List.of(new Vector3f(0.6f, 0.57f, 0.5f), new Vector3f(0.36f, 0.26f, 0.15f));

    /** Metres from its middle to what it lies on. */
    final float radius;

    /** The shares of its speed that it keeps in a bounce, across the surface and along it. */
    final float bounce;

    final float grip;

    /** The rate at which the air slows it, for each second. */
    final float drag;

    DebrisKind(float radius, float bounce, float grip, float drag) {
        this.radius = radius;
        this.bounce = bounce;
        this.grip = grip;
        this.drag = drag;
    }

    List<Vector3fc> colours() {
        return switch (this) {
            case BOARD -> TIMBERS;
            case SHERD -> CLAYS;
            case SCRAP -> RUSTS;
            case STONE -> ROCKS;
            case FRUIT -> RINDS;
            case PAPER -> PAPERS;
        };
    }

    /** How much larger than its mesh a piece is, by a chance from -1 to 1. Most stones are small. */
    float size(float chance) {
        return this == STONE ? 0.55f + 1.4f * chance * chance * chance * chance : 1 + 0.3f * chance;
    }

    Mesh mesh() {
        MeshBuilder mesh = new MeshBuilder();
        float flat = (float) Math.PI / 2;
        switch (this) {
            case BOARD ->
                Solids.extrude(
                        mesh.material(Material.PLANKS).turnX(flat),
                        0.02f,
                        0,
                        -0.26f,
                        -0.045f,
                        0.2f,
                        -0.045f,
                        0.16f,
                        -0.015f,
                        0.3f,
                        0.01f,
                        0.21f,
                        0.045f,
                        -0.31f,
                        0.045f,
                        -0.22f,
                        0.005f);
            case SHERD ->
                Solids.extrude(
                        mesh.material(Material.PLASTER).turnX(flat),
                        0.012f,
                        0,
                        -0.07f,
                        -0.03f,
                        0.06f,
                        -0.05f,
                        0.045f,
                        0.03f,
                        -0.02f,
                        0.065f);
            case SCRAP -> sheet(mesh.material(Material.RUSTED_METAL), 0.36f, 0.24f, 0.07f);
            case STONE -> lump(mesh.material(Material.CONCRETE), 0.06f);
            case FRUIT -> Solids.sphere(mesh.material(Material.PLAIN).scale(1, 0.9f, 1), radius, 10);
            case PAPER -> sheet(mesh.material(Material.PLAIN), 0.22f, 0.16f, 0.025f);
        }
        return mesh.build();
    }

    /** Flat facets between two uneven rings of corners and two peaks. */
    private static void lump(MeshBuilder mesh, float radius) {
        int sides = 5;
        Vector3f top = new Vector3f(0.2f, 0.7f, 0).mul(radius);
        Vector3f bottom = new Vector3f(0, -0.6f, 0.2f).mul(radius);
        Vector3f[] corners = new Vector3f[2 * sides];
        Arrays.setAll(
                corners,
                i -> new Vector3f(0.65f + 0.55f * Noise.hash(i, 1), i % 2 == 0 ? 0.42f : -0.3f, 0)
                        .rotateY(Ease.PI * (i + 0.6f * Noise.hash(i, 2)) / sides)
                        .mul(1.25f * radius, radius, 0.85f * radius));
        for (int i = 0; i < corners.length; i += 2) {
            Vector3f upper = corners[(i + 2) % corners.length];
            Vector3f lower = corners[(i + 3) % corners.length];
            Surfaces.polygon(mesh, top, corners[i], upper);
            Surfaces.polygon(mesh, corners[i], corners[i + 1], upper);
            Surfaces.polygon(mesh, upper, corners[i + 1], lower);
            Surfaces.polygon(mesh, bottom, lower, corners[i + 1]);
        }
    }

    /** A twisted sheet, narrower at one end. */
    private static void sheet(MeshBuilder mesh, float length, float breadth, float warp) {
        Surfaces.twoSidedPatch(
                mesh,
                3,
                3,
                (u, v) -> new Vector3f(
                        (u - 0.5f) * length,
                        warp * (4 * (u - 0.5f) * (u - 0.5f) + 2 * (u - 0.5f) * (v - 0.5f) - 0.5f),
                        (v - 0.5f) * breadth * (1 - 0.3f * u)));
    }
}
