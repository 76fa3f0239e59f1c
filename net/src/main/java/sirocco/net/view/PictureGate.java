package sirocco.net.view;

import sirocco.core.bus.EventBus;
import sirocco.core.scene.Readiness;
import sirocco.core.vocabulary.Topics;

/** Says whether a match must wait for the renderer to load its level. */
public final class PictureGate {
    private final EventBus bus;
    private final boolean waits;
    private final Readiness readiness = new Readiness();

    /** @param waits false where nobody looks, or where each frame is waited for anyway */
    public PictureGate(EventBus bus, boolean waits) {
        this.bus = bus;
        this.waits = waits;
    }

    /** Whether it can ever be shut. */
    public boolean waits() {
        return waits;
    }

    /** Whether the level of the last {@code match:begin} can be drawn. */
    public boolean open() {
        return !waits || !bus.answers(Topics.RENDER_READY) || bus.ask(Topics.RENDER_READY, readiness).ready;
    }
}
