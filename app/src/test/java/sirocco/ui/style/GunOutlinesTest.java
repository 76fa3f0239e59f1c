package sirocco.ui.style;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Stencil;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.GunMeshes;

class GunOutlinesTest {
    private static final Content CONTENT = DataFiles.parse("""
        [{format: 2, weapon_id: 1101, based_on: 1001, look: {parts: {stock: []}}},
         {weapon_id: 1102, based_on: 1001}]""");

    private final EventBus bus = EventBus.forLogic();
    private final GunOutlines outlines = new GunOutlines(bus);

    GunOutlinesTest() {
        bus.answer(Topics.GUN_MESH, new GunMeshes(new Meshes(bus))::answer);
    }

    @Test
    void everyLookHasAnOutlineOfItsOwnThatFollowsItsMesh() {
        Stencil rifle = outlines.of(CONTENT.weapon(1001));

        assertThat(DataFiles.builtIn().weapons())
                .extracting(weapon -> Arrays.hashCode(outlines.of(weapon).field()))
                .doesNotHaveDuplicates();
        assertThat(outlines.of(CONTENT.weapon(1102))).isSameAs(rifle);
        assertThat(outlines.of(CONTENT.weapon(1101)).width()).isLessThan(rifle.width());
        // The stock is on the left, and is deeper than the muzzle.
        assertThat(depth(rifle, Mask.SPREAD + 4)).isGreaterThan(3 * depth(rifle, rifle.width() - Mask.SPREAD - 6));
        assertThat(depth(rifle, rifle.width() - Mask.SPREAD - 6)).isPositive();
    }

    private static long depth(Stencil outline, int column) {
        return IntStream.range(0, outline.height())
                .filter(row -> Byte.toUnsignedInt(outline.field()[row * outline.width() + column]) > 128)
                .count();
    }
}
