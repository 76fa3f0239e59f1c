package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;

/** The pixel gate itself. After a failure, open {@code baseline/target/shots/index.html}. */
@Tag("display")
class BaselineTest {
    private static final Path SHOTS = Jar.ROOT.resolve("baseline/target/shots");

    @Test
    void theShotsMatchTheBaselineAndRepeatInAnyOrder(@TempDir Path again) {
        JsonNode check = Jar.tools("baseline", "check", "--out", SHOTS, "--json")
                .run()
                .expect(0)
                .json();
        assertThat(check.get("images")).hasSizeGreaterThanOrEqualTo(11);

        Jar.tools("capture", "combat", "hero", "--out", again)
                .inTurkish()
                .onOtherJava()
                .run()
                .expect(0);

        for (String shot : List.of("combat.png", "hero.png")) {
            Jar.tools("diff", SHOTS.resolve(shot), again.resolve(shot)).run().expect(0);
        }
    }
}
