package sirocco.render.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.scene.Draw;

class MoverLayersTest {
    @Test
    void thePlayersOwnLegsAreSeenAndShadeNothing() {
        Draw legs = new Draw();
        legs.shadowless = true;

        assertThat(Movers.Layer.values()).filteredOn(layer -> layer.holds(legs)).containsExactly(Movers.Layer.SEEN);
    }

    @Test
    void thePlayersOwnShadowStaysOffTheirGun() {
        Draw body = new Draw();
        body.shadowOnly = true;

        assertThat(Movers.Layer.values()).filteredOn(layer -> layer.holds(body)).containsExactly(Movers.Layer.CASTERS);
    }
}
