package sirocco.render.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class UniformRelayTest {
    private final ShaderSource lighting = ShaderSource.load("light/lighting.frag.glsl", List.of());
    private final List<ShaderSource> stages = UniformRelay.apply("common/fullscreen.vert.glsl", lighting, List.of());

    @Test
    void aMemberIsReadByTheVertexShaderInPlaceOfTheFragmentShader() {
        assertThat(UniformRelay.isAskedFor(lighting)).isTrue();
        assertThat(stages.get(0).text())
                .contains("flat out vec3 relayed_frame_sunColour;", "relayed_frame_sunColour = frame.sunColour;");
        assertThat(stages.get(1).text())
                .contains("flat in vec3 relayed_frame_sunColour;")
                .doesNotContain("frame.sunColour");
    }

    @Test
    void anElementIsRelayedOnlyAtAPlainIndex() {
        assertThat(stages.get(1).text())
                .contains("flat in vec4 relayed_lights_list_0;", "lights.list[2 * light]")
                .doesNotContain("lights.list[0]");
    }
}
