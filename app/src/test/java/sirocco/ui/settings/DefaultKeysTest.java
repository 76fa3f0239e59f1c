package sirocco.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.window.Key;

class DefaultKeysTest {
    @Test
    void onAMacCrouchingLeavesControlToTheSystem() {
        assertThat(SettingCatalogue.crouchKeys("Mac OS X")).containsExactly(Key.C, Key.PAD_B);
        assertThat(SettingCatalogue.crouchKeys("Windows 11")).startsWith(Key.LEFT_CONTROL);
    }
}
