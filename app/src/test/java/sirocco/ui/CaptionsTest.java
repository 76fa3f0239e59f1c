package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.match.Mode;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.SpokenLine;
import sirocco.ui.settings.CaptionChoice;
import sirocco.ui.settings.SettingCatalogue;

class CaptionsTest {
    private final UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);

    @ParameterizedTest
    @CsvSource({"OFF, false, false", "RADIO, true, false", "ALL, true, true"})
    void theSettingChoosesWhatIsWrittenOut(CaptionChoice choice, boolean call, boolean cry) {
        rig.settings.set(SettingCatalogue.CAPTIONS, choice);
        rig.frames(2).snapshot.players.get(1).position.set(-50, 0, 0);
        hear(2, true, "Reloading!");
        hear(1, false, "cries out");
        rig.frames(2);

        assertThat(rig.shows("Reloading!")).isEqualTo(call);
        assertThat(rig.shows("cries out, left")).isEqualTo(cry);
    }

    @Test
    void aCallNamesItsSpeakerAndOutlastsItsVoiceALittle() {
        hear(Config.NOBODY, true, "Move out.");

        assertThat(rig.frames(90).shows("Command") && rig.shows("Move out.")).isTrue();
        assertThat(rig.frames(90).shows("Move out.")).isFalse();
    }

    private void hear(int speaker, boolean radio, String text) {
        SpokenLine caption = new SpokenLine();
        caption.speaker = speaker;
        caption.radio = radio;
        caption.text = text;
        caption.seconds = 1;
        rig.bus.emit(Topics.SOUND_CAPTION, caption);
    }
}
