package sirocco.world.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Surface;
import sirocco.world.compiler.PropKind.Span;
import sirocco.world.compiler.PropKind.Stops;

class PropListTest {
    @Test
    void theSampleOfFormat1StillReads() {
        Map<String, PropKind> props = PropCatalogue.FILE
                .resource(PropListTest.class, "props-v1.json")
                .orThrow()
                .props();

        PropKind chest = props.get("chest");
        assertThat(chest.size()).isEqualTo(new PropKind.Extent(100, 80, 60));
        assertThat(chest.fixture()).contains(PropKind.Breakable.CRATE);
        assertThat(chest.solids())
                .containsExactly(new PropKind.BoxSolid(
                        new Span(-50, 50), new Span(0, 80), new Span(-30, 30), Surface.WOOD, Stops.ALL));

        PropKind light = props.get("street_light");
        assertThat(light.lamp().map(PropKind.LampGlass::y)).contains(new Span(360, 390));
        assertThat(light.solids())
                .containsExactly(new PropKind.ColumnSolid(11, new Span(0, 400), Surface.METAL, Stops.BODIES));

        PropKind gravel = props.get("gravel");
        assertThat(gravel.stretches()).containsExactly(PropKind.Stretch.WIDTH, PropKind.Stretch.DEPTH);
        assertThat(gravel.solids()).containsExactly(new PropKind.HeapSolid(90, Surface.STONE));
    }
}
