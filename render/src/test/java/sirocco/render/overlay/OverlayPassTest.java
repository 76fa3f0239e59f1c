package sirocco.render.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.EventBus;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.overlay.TextStyle;
import sirocco.core.overlay.Typeface;
import sirocco.render.display.Display;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Texture;

@Tag("display")
class OverlayPassTest {
    private static final int SIZE = 128;
    private static final TextStyle STYLE = new TextStyle(150, true, 0, 1, false);

    private final Display display = Display.offscreen(SIZE, SIZE);
    private final Gpu gpu = new Gpu();
    private final Texture picture = gpu.texture(sirocco.render.gl.TexelFormat.RGBA8, SIZE, SIZE);
    private final Framebuffer framebuffer = gpu.framebuffer(picture);
    private final OverlayPass pass = new OverlayPass(gpu, EventBus.forLogic());

    @AfterEach
    void close() {
        gpu.close();
        display.close();
    }

    @Test
    void aBoxCoversExactlyItsPixelsAndAllIsOneDrawCall() {
        byte[] pixels = draw(canvas -> {
            canvas.box(75, 150, 300, 75, 0xffff0000);
            canvas.text("Aλж", STYLE, 0, 600, Canvas.LEFT, 0xff00ff00);
        });
        int[] reds = IntStream.range(0, SIZE * SIZE)
                .map(i -> pixels[4 * i] & 0xff)
                .filter(red -> red > 0)
                .toArray();
        assertThat(reds).hasSize(40 * 10).containsOnly(255);
        assertThat(pixels[4 * ((SIZE - 1 - 20) * SIZE + 10)]).isEqualTo((byte) 255);
        assertThat(gpu.counters().draws()).isEqualTo(1);
    }

    @Test
    void latinGreekAndCyrillicHaveLettersAndOtherScriptsABox() {
        Typeface face = pass.begin(SIZE, SIZE).regular;
        assertThat("Zoë ğŁß Ελένη Дмитрий Їє •…×¼½°›–—·".codePoints())
                .noneMatch(letter -> face.glyph(letter).index() == 0);
        assertThat(draw(text("李"))).isEqualTo(draw(text("🙂"))).isNotEqualTo(draw(text(" ")));
    }

    @Test
    void pixelsDoNotDependOnWhatFilledTheAtlasBefore() {
        byte[] first = draw(text("Sirocco"));
        for (int i = 0; i < 7; i++) {
            Stencil filler = new Stencil(901, 701, new byte[901 * 701]);
            draw(canvas -> canvas.icon(filler, 0, 0, 10, 0xffffffff));
            assertThat(draw(text("Sirocco"))).isEqualTo(first);
        }
    }

    private static Consumer<Canvas> text(String text) {
        return canvas -> canvas.text(text, STYLE, 20, 300, Canvas.LEFT, 0xffffffff);
    }

    private byte[] draw(Consumer<Canvas> drawing) {
        framebuffer.bind();
        framebuffer.clear(0, 0, 0, 1);
        Canvas canvas = pass.begin(SIZE, SIZE).canvas;
        canvas.begin(1, false);
        drawing.accept(canvas);
        pass.draw();
        return picture.readBytes();
    }
}
