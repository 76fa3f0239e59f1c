package sirocco.render.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.image.Image;
import sirocco.core.io.UserError;

class PngTest {
    @TempDir
    Path folder;

    @Test
    void picturesComeBackAsTheyWereWritten() {
        Image image = Image.filled(5, 3, 0x102030);
        image.set(4, 0, 0xff8001);
        Png.write(image, folder.resolve("sub folder/a.png"));
        Image read = Png.read(folder.resolve("sub folder/a.png"));
        assertThat(read.width()).isEqualTo(5);
        assertThat(read.pixels()).isEqualTo(image.pixels());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 8, 40})
    void truncatedFileIsNamed(int length) throws IOException {
        Path file = Files.write(folder.resolve("cut.png"), Arrays.copyOf(Png.encode(Image.filled(9, 9, 0)), length));
        assertThatThrownBy(() -> Png.read(file))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("cut.png", "damaged");
    }
}
