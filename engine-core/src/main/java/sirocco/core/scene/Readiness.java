package sirocco.core.scene;

/** Whether the renderer has loaded the level of the last {@code match:begin}. */
public final class Readiness {
    public boolean ready;
}
