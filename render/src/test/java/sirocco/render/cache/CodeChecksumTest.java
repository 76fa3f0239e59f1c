package sirocco.render.cache;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.render.material.MeanAlbedo;

class CodeChecksumTest {
    @Test
    void coversWhatAClassUsesThroughOthersAndNothingElse() {
        assertThat(CodeChecksum.usedBy(MeanAlbedo.class).keySet())
                .contains("sirocco/render/material/Woods", "sirocco/render/paint/Fractal", "sirocco/core/mesh/Material")
                .noneMatch(name -> name.startsWith("sirocco/render/gl/") || name.startsWith("sirocco/render/street/"));
    }

    @Test
    void everyClassCountsWithItsOwnCode() {
        assertThat(CodeChecksum.usedBy(MeanAlbedo.class).values()).doesNotHaveDuplicates();
        assertThat(CodeChecksum.of(MeanAlbedo.class)).isNotEqualTo(CodeChecksum.of(BakeCache.class));
    }
}
