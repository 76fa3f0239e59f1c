package sirocco.render.street.pen;

import org.joml.Vector3f;
import sirocco.core.mesh.MeshBuilder;
import sirocco.render.street.Box;

/** The town's commonest shape. Its bevels share their vertices with its sides, which halves its size in memory. */
final class BevelledBlocks {
    /** The corners of the plan, counter-clockwise seen from above, from the front left. */
    private static final int[] X = {-1, 1, 1, -1};

    private static final int[] Z = {1, 1, -1, -1};

    private final MeshBuilder mesh;
    private final Vector3f middle;
    private final Vector3f half;
    private final float bevel;
    private final boolean grainAcross;
    private final boolean lidGrainAlongX;
    private final Vector3f position = new Vector3f();
    private final Vector3f normal = new Vector3f();

    private BevelledBlocks(MeshBuilder mesh, Box box, float bevel, boolean wooden) {
        this.mesh = mesh;
        this.middle = box.middle();
        this.half = box.size().mul(0.5f);
        this.bevel = Math.min(bevel, 0.9f * half.get(half.minComponent()));
        this.grainAcross = wooden && half.maxComponent() != 1;
        this.lidGrainAlongX = wooden && half.x > half.z;
    }

    static void draw(MeshBuilder mesh, Box box, float bevel, boolean wooden) {
        BevelledBlocks block = new BevelledBlocks(mesh, box, bevel, wooden);
        block.sides();
        block.lid(1);
        block.lid(-1);
    }

    /** Three faces on eight vertices, shaded as if the sides curved into a flat front. */
    static void batten(MeshBuilder mesh, Box box) {
        boolean upright = box.maxY() - box.minY() > box.maxX() - box.minX();
        float from = upright ? box.minX() : box.maxY();
        float to = upright ? box.maxX() : box.minY();
        float[][] profile = {{from, 0, -1}, {from, box.maxZ(), 0}, {to, box.maxZ(), 0}, {to, 0, 1}};
        Grid.draw(mesh, profile.length, 2, (column, row) -> true, (column, row) -> {
            float across = profile[column][0];
            float z = profile[column][1];
            float lean = profile[column][2];
            float along = upright
                    ? ShapeCurves.mix(box.minY(), box.maxY(), row)
                    : ShapeCurves.mix(box.minX(), box.maxX(), row);
            float facing = lean == 0 ? 1 : 0;
            return upright
                    ? mesh.vertex(
                            new Vector3f(across, along, z),
                            new Vector3f(2 * lean, 0, facing),
                            across + lean * box.maxZ(),
                            along)
                    : mesh.vertex(
                            new Vector3f(along, across, z),
                            new Vector3f(0, -2 * lean, facing),
                            lean * box.maxZ() - across,
                            along);
        });
    }

    private void sides() {
        int first = mesh.vertexCount();
        float around = 0;
        for (int point = 0; point < 8; point++) {
            sidePoint(point, around);
            around += point % 2 == 1 ? bevel : 2 * ((point % 4 == 0 ? half.x : half.z) - bevel);
        }
        if (bevel > 0) {
            sidePoint(0, around);
        }
        for (int point = 0; point < 8; point += bevel > 0 ? 1 : 2) {
            int low = first + 2 * point;
            mesh.quad(low, low + 2, low + 3, low + 1);
        }
    }

    private void sidePoint(int point, float around) {
        for (int up : ShapeCurves.BOTH) {
            rim(point, up);
            mesh.vertex(position, normal, grainAcross ? -position.y : around, grainAcross ? around : position.y);
        }
    }

    private void lid(int up) {
        int first = mesh.vertexCount();
        for (int corner = 0; corner < 4; corner++) {
            position.set(X[corner] * (half.x - bevel), up * half.y, Z[corner] * (half.z - bevel))
                    .add(middle);
            normal.set(0, up, 0);
            lidVertex();
        }
        triangle(up, first, first + 1, first + 2);
        triangle(up, first, first + 2, first + 3);
        if (bevel == 0) {
            return;
        }
        for (int point = 0; point < 8; point++) {
            rim(point, up);
            lidVertex();
        }
        for (int side = 0; side < 4; side++) {
            int from = first + 4 + 2 * side;
            int next = first + (side + 1) % 4;
            triangle(up, from, from + 1, next);
            triangle(up, from, next, first + side);
            triangle(up, from + 1, first + 4 + (2 * side + 2) % 8, next);
        }
    }

    /** Finds one of the eight points where the sides end: two to a side. */
    private void rim(int point, int up) {
        int side = point / 2;
        int corner = (point + 1) / 2 % 4;
        boolean facesZ = side % 2 == 0;
        position.set(
                        X[corner] * (half.x - (facesZ ? bevel : 0)),
                        up * (half.y - bevel),
                        Z[corner] * (half.z - (facesZ ? 0 : bevel)))
                .add(middle);
        normal.set(facesZ ? 0 : X[corner], 0, facesZ ? Z[corner] : 0);
    }

    private void lidVertex() {
        mesh.vertex(
                position, normal, lidGrainAlongX ? position.z : position.x, lidGrainAlongX ? position.x : -position.z);
    }

    private void triangle(int up, int a, int b, int c) {
        mesh.triangle(a, up > 0 ? b : c, up > 0 ? c : b);
    }
}
