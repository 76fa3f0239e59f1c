package sirocco.app.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.image.Image;
import sirocco.core.loop.ManualClock;
import sirocco.render.display.DriverLimit;

/** The failures that no setting of a process can bring about. {@code DoctorTest} has the others. */
class ChecksTest {
    private static final int SKY = 0xff5080c0;
    private static final int SAND = 0xffc0a070;
    private static final int CUBE = 0xff60f060;

    @Test
    void a32BitJavaFails() {
        assertThat(ComputerChecks.system("Windows", "x86").remedy()).contains("64-bit");
        assertThat(ComputerChecks.system("Mac", "aarch64").status()).isEqualTo(Finding.Status.OK);
    }

    @Test
    void windowsCoarseTimerFailsAndABusyMomentDoesNot() {
        ManualClock clock = new ManualClock();
        Finding coarse = ComputerChecks.timer(clock, nanos -> clock.advance(15_625_000));
        assertThat(coarse.status()).isEqualTo(Finding.Status.FAILED);
        assertThat(coarse.detail()).contains("15.6 ms");
        int[] sleeps = {0};
        assertThat(ComputerChecks.timer(clock, nanos -> clock.advance(sleeps[0]++ < 20 ? 30_000_000 : nanos))
                        .status())
                .isEqualTo(Finding.Status.OK);
    }

    @Test
    void aLimitBelowOpenGlsOwnFailsByName() {
        Finding finding = GraphicsChecks.judge(
                List.of(new DriverLimit("samplers", 16, 16), new DriverLimit("texture size", 4096, 16_384)));
        assertThat(finding.status()).isEqualTo(Finding.Status.FAILED);
        assertThat(finding.detail()).isEqualTo("samplers 16, texture size 4096 (OpenGL 4.1 has 16384)");
    }

    @Test
    void aFrameThatLacksAnyPartOrIsUpsideDownFails() {
        assertThat(TestScene.fault(frame(SKY, CUBE, SAND))).isEmpty();
        assertThat(TestScene.fault(frame(SAND, CUBE, SKY))).contains("the sky is not blue but #c0a070");
        assertThat(TestScene.fault(frame(SKY, CUBE, 0xff000000))).contains("the sand is not yellow but #000000");
        assertThat(TestScene.fault(frame(SKY, SKY, SAND))).contains("the cube is not green but #5080c0");
        assertThat(TestScene.fault(frame(SKY, SAND, SAND))).isPresent();
    }

    private static Image frame(int... bands) {
        Image frame = Image.filled(TestScene.WIDTH, TestScene.HEIGHT, 0);
        for (int i = 0; i < frame.pixels().length; i++) {
            frame.pixels()[i] = bands[i * bands.length / frame.pixels().length];
        }
        return frame;
    }
}
