package sirocco.core.scene;

/** The particles and decals of a frame. */
public final class Effects {
    void clear() {}
}
