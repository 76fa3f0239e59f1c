package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.match.Mode;
import sirocco.core.session.Status;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Seat;
import sirocco.ui.style.UiColours;

/** Whose side the HUD takes, and in which colours. */
class SidesHudTest {
    private static final int OPAQUE = 0xff000000;

    @Test
    void newsOfAnObjectiveIsToldFromTheNewSideAfterASwitch() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.DOM);
        rig.snapshot.confirmed.objectives.get(0).set(ObjectiveField.OWNER, 1);
        assertThat(rig.frames(30).shows("The enemy holds A")).isTrue();

        rig.snapshot.confirmed.player(0).seat.set(Seat.TEAM, 1);
        assertThat(rig.frames(1).shows("The enemy holds")).isFalse();
        assertThat(rig.shows("We hold A")).isTrue();
    }

    @Test
    void theKillFeedTakesTheNewSidesColoursAfterASwitch() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);
        rig.hurt(3, 2, false, true).frames(30);
        assertThat(rig.find("Dmitri Cleo").colour).isEqualTo(UiColours.ALARM);

        rig.snapshot.confirmed.player(0).seat.set(Seat.TEAM, 1);
        assertThat(rig.frames(1).find("Dmitri Cleo").colour).isEqualTo(UiColours.FRIEND);
    }

    @Test
    void aSideKeepsItsColourWhoeverIsWatched() {
        UiRig rig = UiRig.inMatch(Status.Kind.REPLAY, Mode.TDM);
        assertThat(rig.find("Cleo").colour | OPAQUE).isEqualTo(UiColours.FRIEND);

        rig.snapshot.viewed = 1;
        assertThat(rig.frames(1).find("Dmitri").colour | OPAQUE).isEqualTo(UiColours.ALARM);
    }
}
