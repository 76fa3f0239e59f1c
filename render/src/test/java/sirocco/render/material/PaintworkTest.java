package sirocco.render.material;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.json.Source;
import sirocco.core.look.Camouflage;
import sirocco.core.mesh.Material;
import sirocco.render.RenderSubsystem;

class PaintworkTest {
    @Test
    void theShaderKnowsThePatternsAndMaterialsByTheirOrdinals() {
        String shader = Source.resource(RenderSubsystem.class, "shaders/material/camouflage.glsl")
                .text();

        for (Camouflage.Pattern pattern : Camouflage.Pattern.values()) {
            assertThat(shader).contains("PATTERN_" + pattern + " = " + pattern.ordinal() + ";");
        }
        for (Material material : List.of(Material.GUNSTOCK, Material.GUNMETAL, Material.POLYMER)) {
            assertThat(shader).contains("MATERIAL_" + material + " = " + material.ordinal() + ";");
        }
    }
}
