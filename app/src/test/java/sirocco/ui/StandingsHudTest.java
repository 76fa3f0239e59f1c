package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.match.Mode;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.Medal;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.window.Key;
import sirocco.ui.style.Icons;

/** Places, the kill cam's figures, and medals. */
class StandingsHudTest {
    @Test
    void aFreeForAllEndsWithPlacesForAllByKills() {
        UiRig rig = UiRig.inMatch(Status.Kind.REPLAY, Mode.FFA);
        MatchState state = rig.snapshot.confirmed;
        state.player(1).score.set(Score.KILLS, 9);
        state.player(1).score.set(Score.POINTS, 1025);
        state.player(1).vitals.set(Vitals.HEALTH, 0);
        state.player(2).score.set(Score.KILLS, 10);
        state.player(2).score.set(Score.POINTS, 1000);
        state.match.set(MatchField.OVER_AT, 100);
        state.match.set(MatchField.WINNER, 2);

        assertThat(rig.frames(1).shows("1 0 0 10 Cleo")).isTrue();
        assertThat(rig.shows("2 0 0 9 Bashir")).isTrue();
        assertThat(rig.shows("1025")).isFalse();
        assertThat(rig.quads()).noneMatch(quad -> Icons.SKULL.equals(quad.mask));
    }

    @Test
    void gunGameRanksByTheLadderAndNotByKills() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.GUN);
        MatchState state = rig.snapshot.confirmed;
        state.player(1).score.set(Score.KILLS, 9);
        state.player(1).score.set(Score.LADDER, 4);
        state.player(3).score.set(Score.KILLS, 5);
        state.player(3).score.set(Score.LADDER, 5);
        rig.devices(devices -> devices.press(Key.TAB));

        assertThat(rig.shows("Guns")).isTrue();
        assertThat(rig.find("Dmitri").y).isLessThan(rig.find("Bashir").y);
    }

    @Test
    void theKillCamGivesHealthGunDistanceAMarkAndACountdown() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);
        MatchState state = rig.snapshot.confirmed;
        state.player(0).vitals.set(Vitals.HEALTH, 0);
        state.player(0).vitals.set(Vitals.RESPAWN_AT, state.tick() + 600);
        rig.hurt(3, 0, false, true);

        rig.snapshot.killCam = true;
        rig.snapshot.viewed = 3;
        rig.snapshot.victim = 0;
        rig.snapshot.liveTick = state.tick() + 250;
        rig.camera.position.set(0, 1.65f, 15);
        state.player(0).vitals.set(Vitals.HEALTH, 100);
        state.player(0).vitals.set(Vitals.RESPAWN_AT, 0);
        state.player(3).vitals.set(Vitals.HEALTH, 37);

        assertThat(rig.frames(1).shows("Killed by Dmitri 37 Simoom rifle 15 m")).isTrue();
        assertThat(rig.find("You").x).isBetween(610f, 640f);
        assertThat(rig.shows("Back in 3")).isTrue();
        rig.snapshot.liveTick += 120;
        assertThat(rig.frames(1).shows("Back in 2")).isTrue();
    }

    @Test
    void aMedalShowsForAWhileToWhoeverWatchesItsEarner() {
        UiRig rig = UiRig.inMatch(Status.Kind.REPLAY, Mode.TDM);
        rig.snapshot.confirmed.player(0).medals.add(Medal.LONG_SHOT, 1);
        rig.snapshot.confirmed.player(1).medals.add(Medal.RAMPAGE, 1);
        assertThat(rig.frames(30).shows("Long shot")).isTrue();
        assertThat(rig.frames(180).shows("Long shot")).isFalse();

        rig.snapshot.viewed = 1;
        assertThat(rig.frames(30).shows("Rampage")).isFalse();
    }
}
