package sirocco.baseline.street;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.config.Preset;
import sirocco.core.level.Level;
import sirocco.render.street.check.DressingCheck;
import sirocco.world.Maps;

/** Holds the harbour's pieces to their solids, on a small plan that has each of them. */
class DressedHarbourTest {
    @Test
    void itsDressingHasNoFlaw() {
        Level level = Maps.load("src/test/resources/street/harbour.json").level();

        DressingCheck check = DressingCheck.of(level, Preset.LOW);

        assertThat(check.eyes()).isGreaterThan(1000);
        assertThat(check.flaws()).isEmpty();
    }
}
