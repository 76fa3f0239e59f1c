package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInstance;
import org.lwjgl.openal.AL10;

/** Tests that share a booth, since making one synthesizes every sound. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AudioRigTestBase {
    private @Nullable AudioRig booth;

    AudioRig booth() {
        if (booth == null) {
            booth = new AudioRig();
        }
        return booth;
    }

    @AfterEach
    void leaveItQuiet() {
        assertThat(AL10.alGetError()).isEqualTo(AL10.AL_NO_ERROR);
        booth().reset();
    }

    @AfterAll
    void closeIt() {
        booth().close();
    }
}
