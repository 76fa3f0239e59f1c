package sirocco.render.frame;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.render.display.Display;
import sirocco.render.gl.Gpu;

@Tag("display")
class PipelineTest {
    @Test
    void passThatReadsWhatNoneHasWrittenIsRefusedByName() {
        try (Display display = Display.offscreen(4, 4);
                Gpu gpu = new Gpu()) {
            Pass early = new ScreenPass("early", gpu, "common/calibration.frag.glsl")
                    .reading(Target.BLOOM)
                    .writing(Target.SCREEN);

            assertThatThrownBy(() -> new Pipeline(
                            new Setup(gpu, Graphics.of(Preset.LOW)),
                            new FrameBlock(gpu),
                            List.of(early),
                            new FrameMeter(gpu)))
                    .hasMessage("The pass early reads BLOOM, which no pass before it writes");
        }
    }
}
