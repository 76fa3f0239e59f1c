package sirocco.render.geometry;

/** Where one mesh's indices lie in a {@link MeshBuffer}. */
record Model(int firstIndex, int indices) {}
