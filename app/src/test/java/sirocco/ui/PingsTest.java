package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.event.TeamPing;
import sirocco.core.input.Input;
import sirocco.core.input.PingKind;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;

class PingsTest {
    private final UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);

    @ParameterizedTest
    @CsvSource({"DIGIT_4, LOOK", "DIGIT_5, GO", "DIGIT_6, FOLLOW", "DIGIT_7, HOLD"})
    void aKeySendsItsPingAlongTheLook(Key key, PingKind kind) {
        long input = rig.frames(2).tick();
        rig.tap(key);

        assertThat(rig.lastRequest()).isEqualTo(new Request.Ping(kind, Input.yaw(input), Input.pitch(input)));
    }

    @Test
    void aTeamMatesPingIsShownUntilItFadesAndAnEnemysNever() {
        ping(1);
        assertThat(rig.frames(2).shows("Go there") || rig.shows("30 m")).isFalse();
        ping(2);
        assertThat(rig.frames(2).shows("Go there") && rig.shows("30 m")).isTrue();
        assertThat(rig.frames(600).shows("Go there") || rig.shows("30 m")).isFalse();
    }

    private void ping(int slot) {
        TeamPing ping = new TeamPing();
        ping.actor = slot;
        ping.kind = PingKind.GO;
        ping.point.set(0, 0, Fixed.of(-30));
        rig.bus.emit(Topics.PLAYER_PING, ping);
    }
}
