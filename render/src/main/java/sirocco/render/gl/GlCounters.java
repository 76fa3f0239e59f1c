package sirocco.render.gl;

/** What one OpenGL context has been asked to do since it was opened. */
public final class GlCounters {
    long compiles;
    long draws;
    long triangles;
    int liveObjects;

    GlCounters() {}

    /** Programs compiled and linked. */
    public long compiles() {
        return compiles;
    }

    public long draws() {
        return draws;
    }

    public long triangles() {
        return triangles;
    }

    /** Programs, textures, buffers, framebuffers, vertex arrays and queries that have not been freed. */
    public int liveObjects() {
        return liveObjects;
    }
}
