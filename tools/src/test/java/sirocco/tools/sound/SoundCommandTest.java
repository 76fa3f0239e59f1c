package sirocco.tools.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import sirocco.audio.synth.Clip;
import sirocco.core.image.Image;
import sirocco.core.window.Volumes;
import sirocco.render.image.Png;

/** The {@code sound} command, and through it the mix of a real match. */
class SoundCommandTest {
    private final StringWriter printed = new StringWriter();
    private final StringWriter complaints = new StringWriter();

    @Test
    void itWritesAWavAndASpectrogramForEachSoundNamed(@TempDir Path folder) throws IOException {
        assertThat(run(
                        "rifle-own",
                        "grenade-pin",
                        "--out",
                        folder.resolve("new").toString(),
                        "--json"))
                .isZero();
        JsonNode sounds = new ObjectMapper().readTree(printed.toString()).get("sounds");
        assertThat(sounds.findValuesAsText("name")).containsExactly("rifle-own", "grenade-pin");

        byte[] wav = Files.readAllBytes(folder.resolve("new/rifle-own.wav"));
        ByteBuffer fields = ByteBuffer.wrap(wav).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(new String(wav, 0, 16, StandardCharsets.ISO_8859_1))
                .startsWith("RIFF")
                .endsWith("WAVEfmt ");
        assertThat(fields.getShort(22)).as("channels").isEqualTo((short) 2);
        assertThat(fields.getInt(24)).as("rate").isEqualTo(48_000);
        assertThat(fields.getInt(40)).as("length").isEqualTo(wav.length - 44);
        assertThat((wav.length - 44) / 4.0 / 48_000)
                .isCloseTo(sounds.get(0).get("seconds").asDouble(), within(0.001));
        Image picture = Png.read(folder.resolve("new/rifle-own.png"));
        assertThat(Arrays.stream(picture.pixels()).distinct().count()).isGreaterThan(200);
    }

    @Test
    void aWordPicksEverySoundThatHasIt() {
        assertThat(run("explosion", "--list")).isZero();
        assertThat(printed.toString().lines())
                .containsExactly("explosion-near", "explosion-far", "explosion-weight", "explosion-debris");
    }

    @Test
    void anUnknownNameIsAWrongCallAndNothingIsWritten(@TempDir Path folder) {
        assertThat(run("rifle", "trumpet", "--out", folder.toString())).isEqualTo(2);
        assertThat(complaints.toString()).contains("No sound is called \"trumpet\"");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRealFightOfTwentyIsLoudAndNeverClips() {
        Clip mix = Fight.record(7, 20, new Volumes(1, 1, 1, 1, 1, 1, Volumes.Output.HEADPHONES));
        assertThat(mix.seconds()).isCloseTo(20, within(0.01f));
        assertThat(mix.peak()).isBetween(0.3f, 1f);
        assertThat(mix.rms(0, mix.frames())).isBetween(0.015f, 0.25f);
    }

    private int run(String... arguments) {
        return new CommandLine(new SoundCommand())
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(complaints))
                .execute(arguments);
    }
}
