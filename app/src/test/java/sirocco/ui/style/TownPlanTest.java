package sirocco.ui.style;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Level;
import sirocco.core.overlay.Glyph;
import sirocco.core.overlay.Overlay;
import sirocco.core.overlay.Quad;
import sirocco.core.overlay.Stencil;
import sirocco.core.overlay.Typeface;
import sirocco.world.Maps;
import sirocco.world.plan.Plan;

class TownPlanTest {
    private static final Level HILL = Maps.check(Plan.FILE.parse("hill", """
            { "bounds": [-2000, 2000, -2000, 2000], "parts": [
              {"type": "terrace", "lot": [500, 2000, -2000, 2000], "level": 340},
              {"type": "slope", "lot": [-500, 500, -1500, -1000], "foot": "west", "from": 0, "to": 340},
              {"type": "slope", "lot": [-500, 500, 1000, 1500], "foot": "west", "from": 0, "to": 340, "steps": true},
              {"type": "water", "lot": [-2000, -1500, -2000, 2000], "level": -150},
              {"type": "block", "lot": [1200, 1800, -300, 300]},
              {"type": "spawn", "at": [-1000, 500]},
              {"type": "spawn", "at": [-1000, -500]} ] }
            """)).orElseThrow();

    private final TownPlan plan = new TownPlan(HILL);

    @Test
    void terracesSlopesAndSteppedLanesAreStreets() {
        int street = toneAt(-10, 0);
        assertThat(street).isNotZero();
        assertThat(List.of(toneAt(8, 0), toneAt(-4, -12), toneAt(4, -12), toneAt(-4, 12), toneAt(4, 12)))
                .containsOnly(street);
    }

    @Test
    void housesRetainingWallsAndWaterAreNot() {
        int street = toneAt(-10, 0);
        assertThat(toneAt(15, 0)).isZero();
        assertThat(toneAt(4.8f, 0)).isNotEqualTo(street);
        assertThat(toneAt(-17, 0)).isNotIn(street, 0);
    }

    /** The colour of the topmost layer that covers a spot, or zero. */
    private int toneAt(float x, float z) {
        Glyph[] glyphs = new Glyph[128];
        Arrays.fill(glyphs, new Glyph(false, 0, 1, 0, 0, 1, 1));
        Typeface face = new Typeface(glyphs, glyphs[0], new float[Typeface.KERNED * Typeface.KERNED]);
        Overlay overlay = new Overlay(face, face);
        overlay.width = 1280;
        overlay.height = 720;
        overlay.canvas.begin(1, false);
        plan.draw(overlay.canvas, 100, 100, 100, 0, new Vector3f(x, 0, z), 1, 0);
        int tone = 0;
        for (int i = 0; i < overlay.quads.size(); i++) {
            Quad quad = overlay.quads.get(i);
            Stencil layer = (Stencil) quad.mask;
            int depth = Byte.toUnsignedInt(layer.field()[((int) quad.maskY) * layer.width() + (int) quad.maskX]);
            tone = depth >= 128 ? quad.colour : tone;
        }
        return tone;
    }
}
