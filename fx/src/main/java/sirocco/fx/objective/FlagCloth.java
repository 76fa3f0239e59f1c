package sirocco.fx.objective;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Vertices;

/** The cloth of a flag in the wind. It hangs from the origin, and flies along +X. */
final class FlagCloth {
    static final int STRIPS = 8;
    private static final float WIDTH = 1.2f;
    private static final float HEIGHT = 0.75f;

    /** The gap between the staff's axis and the cloth. */
    private static final float HEM = 0.02f;

    /** A bone for each strip, from the staff outward. */
    final List<Matrix4f> strips = Stream.generate(Matrix4f::new).limit(STRIPS).toList();

    /** A point of the cloth at rest, from the staff outward and from the lower edge up. */
    static Vector3f point(float out, float up) {
        return new Vector3f(HEM + WIDTH * out, HEIGHT * (up - 1), 0);
    }

    /** Finishes a mesh of such points, with each bound to its strips. */
    static Mesh bound(MeshBuilder mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float along = Ease.clamp(mesh.get(vertex, Mesh.POSITION) / WIDTH * STRIPS - 0.5f, 0, STRIPS - 1);
            int strip = Math.min((int) along, STRIPS - 2);
            Vertices.share(mesh, vertex, strip, strip + 1, along - strip);
        }
        return mesh.build();
    }

    /** Each strip of cloth swings from the edge of the one before, so that a wave runs out along the flag. */
    void wave(float seconds) {
        float length = WIDTH / STRIPS;
        float x = 0;
        float z = 0;
        for (int i = 0; i < STRIPS; i++) {
            float looseness = (float) (i + 1) / STRIPS;
            float angle = 0.25f * Ease.sin(0.7f * seconds)
                    + (0.15f + 0.5f * looseness) * Ease.sin(6.5f * seconds - 1.15f * i);
            strips.get(i)
                    .translation(x, -0.16f * looseness * looseness, z)
                    .rotateY(angle)
                    .rotateX(0.16f * looseness * Ease.sin(4.3f * seconds - 0.9f * i))
                    .translate(-i * length, 0, 0);
            x += length * Ease.cos(angle);
            z -= length * Ease.sin(angle);
        }
    }
}
