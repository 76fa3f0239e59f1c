package sirocco.render.geometry;

/** Where one mesh's indices lie in a {@link MeshBuffer}. */
record MeshRange(int firstIndex, int indices) {}
