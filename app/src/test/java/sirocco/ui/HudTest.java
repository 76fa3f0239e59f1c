package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.event.WeaponFire;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.overlay.Quad;
import sirocco.core.overlay.Stencil;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Arms;
import sirocco.core.state.Buff;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;

class HudTest {
    private static final float MIDDLE_X = 640;
    private static final float MIDDLE_Y = 360;

    private final UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);
    private final PlayerRow player = rig.snapshot.confirmed.player(0);

    @Test
    void theCrosshairStandsOnTheEdgeOfTheSpread() {
        player.arms.set(Arms.SPREAD, Angle.degrees(5));
        double edge = Math.tan(Math.toRadians(5)) / Math.tan(rig.camera.fieldOfView / 2) * MIDDLE_Y;
        assertThat(rig.frames(30).quads())
                .filteredOn(quad -> quad.y == MIDDLE_Y && quad.x > MIDDLE_X && quad.colour == UiColours.TEXT)
                .singleElement()
                .satisfies(mark ->
                        assertThat((double) mark.x - mark.halfWidth - MIDDLE_X).isCloseTo(edge, within(1.0)));
    }

    @Test
    void theCrosshairHasThePlayersShapeSizeAndColour() {
        assertThat(crosshair()).hasSize(5);
        rig.settings.set(SettingCatalogue.CROSSHAIR_SHAPE, SettingCatalogue.CrosshairShape.TEE);
        rig.settings.set(SettingCatalogue.CROSSHAIR_SIZE, 200.0);
        rig.settings.set(SettingCatalogue.CROSSHAIR_SPREAD, false);
        player.arms.set(Arms.SPREAD, Angle.degrees(20));

        assertThat(crosshair()).hasSize(4).allMatch(mark -> mark.y >= MIDDLE_Y).anyMatch(mark -> mark.halfWidth == 8);

        rig.settings.set(SettingCatalogue.CROSSHAIR_SHAPE, SettingCatalogue.CrosshairShape.DOT);
        rig.settings.set(SettingCatalogue.CROSSHAIR_COLOUR, SettingCatalogue.CrosshairColour.GREEN);

        assertThat(crosshair()).singleElement().matches(dot -> (dot.colour >> 8 & 0xff) > 2 * (dot.colour & 0xff));
    }

    private List<Quad> crosshair() {
        return rig.frames(30).quads().stream()
                .filter(quad -> Math.hypot(quad.x - MIDDLE_X, quad.y - MIDDLE_Y) < 30 && quad.colour >>> 24 == 0xff)
                .toList();
    }

    @Test
    void hitsHeadshotsAndKillsEachHaveTheirMarker() {
        assertThat(marker(rig.hurt(2, 1, false, false))).isEmpty();
        assertThat(marker(rig.hurt(0, 1, false, false))).hasSize(4).containsOnly(UiColours.TEXT);
        assertThat(marker(rig.hurt(0, 1, true, false))).hasSize(8).containsOnly(UiColours.SUN);
        assertThat(marker(rig.hurt(0, 1, false, true))).hasSize(4).containsOnly(UiColours.ALARM);
        assertThat(marker(rig.frames(40))).isEmpty();
    }

    @Test
    void theDamageArcKeepsPointingAtTheAttackerAsThePlayerTurns() {
        rig.hurt(1, 0, false, false);
        assertThat(arrow().y).isGreaterThan(MIDDLE_Y + 100);
        rig.camera.look((float) Math.PI / 2, 0, 0);
        rig.frames(1);
        assertThat(arrow().x).isGreaterThan(MIDDLE_X + 100);
    }

    @Test
    void onlyAGrenadeThatCanHurtIsPointedOut() {
        Row<Grenade> grenade = rig.snapshot.confirmed.grenades.get(0);
        grenade.set(Grenade.KIND, Grenade.FRAG);
        grenade.set(Grenade.X, Fixed.of(-3));
        grenade.set(Grenade.OWNER, 2);
        assertThat(rig.frames(1).quads()).noneMatch(quad -> Icons.FRAG.equals(quad.mask) && quad.x < MIDDLE_X);
        grenade.set(Grenade.OWNER, 1);
        assertThat(rig.frames(1).quads()).anyMatch(quad -> Icons.FRAG.equals(quad.mask) && quad.x < MIDDLE_X);
    }

    @Test
    void teamMatesAreNamedAndEnemiesShowOnlyByFiring() {
        assertThat(rig.shows("Cleo")).isTrue();
        assertThat(rig.shows("Bashir")).isFalse();
        assertThat(rig.shows("The Yard")).isTrue();
        Predicate<Quad> dotOnMap = quad -> quad.colour == UiColours.ALARM && quad.x < 200 && quad.y < 200;
        assertThat(rig.quads()).noneMatch(dotOnMap);
        WeaponFire shot = new WeaponFire();
        shot.actor = 1;
        rig.bus.emit(Topics.WEAPON_FIRE, shot);
        assertThat(rig.frames(1).quads()).anyMatch(dotOnMap);
        assertThat(rig.frames(200).quads()).noneMatch(dotOnMap);
    }

    @Test
    void theMapShowsTheStreetAndNotTheHouse() {
        Quad street = rig.quads().stream()
                .filter(quad -> quad.mask instanceof Stencil && quad.halfWidth > 80)
                .reduce((lower, upper) -> upper)
                .orElseThrow();
        Stencil plan = (Stencil) street.mask;
        int here = Math.round(street.maskY) * plan.width() + Math.round(street.maskX);
        int texelsPerMetre = 4;
        assertThat(plan.field()[here] & 0xff).isEqualTo(255);
        assertThat(plan.field()[here + 10 * texelsPerMetre * (1 - plan.width())])
                .isZero();
    }

    @Test
    void aKillIsInTheFeedOnceThoughTheKillCamShowsItAgain() {
        player.vitals.set(Vitals.HEALTH, 0);
        assertThat(rig.hurt(3, 0, false, true).shows("Killed by Dmitri")).isTrue();
        rig.snapshot.killCam = true;
        rig.hurt(3, 0, false, true).tap(Key.SPACE);
        assertThat(rig.requests).containsExactly(new Request.SkipKillCam());
        rig.snapshot.killCam = false;
        assertThat(rig.frames(1).shows("Dmitri Ada")).isTrue();
        assertThat(rig.shows("Dmitri Ada Dmitri Ada")).isFalse();
    }

    @Test
    void theScoreboardRanksEachTeamAndTheEndScreenNamesTheResult() {
        rig.snapshot.confirmed.player(2).score.set(Score.POINTS, 300);
        rig.devices(devices -> devices.press(Key.TAB));
        assertThat(rig.find("Cleo").y).isLessThan(rig.find("Ada").y);
        assertThat(rig.find("Bashir").x).isGreaterThan(MIDDLE_X);
        rig.snapshot.confirmed.match.set(MatchField.OVER_AT, 100);
        rig.snapshot.confirmed.match.set(MatchField.WINNER, 1);
        assertThat(rig.devices(Devices::releaseAll).shows("Defeat Jackals win")).isTrue();
    }

    @Test
    void buffsCooldownsAndCapturesAreShown() {
        player.buffs.get(0).set(Buff.ID, 2001);
        player.arms.set(Arms.FIRST_COOLDOWN, 77 * Config.TICK_RATE);
        assertThat(rig.frames(1).shows(UiRig.CONTENT.buff(2001).name())).isTrue();
        assertThat(rig.shows("77")).isTrue();
        UiRig domination = UiRig.inMatch(Status.Kind.SOLO, Mode.DOM);
        assertThat(domination.shows("A 12 m")).isTrue();
        domination.snapshot.confirmed.objectives.get(0).set(ObjectiveField.OWNER, 1);
        assertThat(domination.frames(1).shows("The enemy holds A")).isTrue();
    }

    @Test
    void aPhaseThatIsNotLiveSaysHowLongItLasts() {
        MatchState state = rig.snapshot.confirmed;
        state.match.set(MatchField.PHASE_ENDS_AT, state.tick() + 3 * Config.TICK_RATE);
        assertThat(rig.frames(1).shows("Starts in")).isFalse();

        state.match.set(MatchField.PHASE, MatchPhase.WARM_UP.ordinal());
        assertThat(rig.frames(1).shows("Warm-up Starts in 3")).isTrue();

        state.match.set(MatchField.PHASE, MatchPhase.ROUND_OVER.ordinal());
        state.match.set(MatchField.WINNER, 1);
        assertThat(rig.frames(1).shows("Jackals win the round Next round in 3")).isTrue();
    }

    @Test
    void colourBlindColoursLeaveNoRed() {
        rig.settings.set(SettingCatalogue.COLOUR_BLIND, true);
        assertThat(rig.hurt(1, 0, false, false).hurt(0, 1, false, true).quads())
                .anyMatch(quad -> quad.colour == UiColours.ALARM_COLOUR_BLIND)
                .noneMatch(quad -> (quad.colour | 0xff000000) == UiColours.ALARM);
    }

    @Test
    void theBotOverlayShowsAChoiceAndATarget() {
        rig.bus.answer(Topics.AI_PLANS, plans -> {
            plans.plans.get(1).choice = "flank";
            plans.plans.get(1).target = 2;
        });
        assertThat(rig.frames(1).shows("flank")).isFalse();
        assertThat(rig.tap(Key.F6).shows("flank › Cleo")).isTrue();
    }

    @Test
    void aNewMatchForgetsTheLast() {
        List<String> fresh = picture(UiRig.inMatch(Status.Kind.GUEST, Mode.TDM));
        rig.hurt(1, 0, false, false)
                .hurt(0, 1, true, true)
                .begin(Status.Kind.GUEST, Mode.TDM)
                .frames(2);
        assertThat(picture(rig)).isEqualTo(fresh);
    }

    @Test
    void aWarmFrameAllocatesNothing() {
        UiRig busy = UiRig.inMatch(Status.Kind.GUEST, Mode.DOM)
                .hurt(1, 0, false, false)
                .hurt(0, 1, true, true);
        busy.snapshot.dt = 0;
        busy.bus.emit(Topics.SESSION_CHAT, new ChatLine(ChatLine.Kind.ALL, "Cleo", 2, "hello"));
        assertThat(bytesPerFrame(busy.tap(Key.F3, Key.F4, Key.F6))).isZero();
        assertThat(bytesPerFrame(busy.devices(devices -> devices.press(Key.TAB))))
                .isZero();
        assertThat(bytesPerFrame(busy.tap(Key.ESCAPE).click("Settings"))).isZero();
        assertThat(bytesPerFrame(UiRig.inMatch(Status.Kind.REPLAY, Mode.FFA))).isZero();
    }

    private static long bytesPerFrame(UiRig rig) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        rig.frames(100).tick();
        long least = Long.MAX_VALUE;
        // The JVM itself allocates now and then, as it changes a method's compiled code.
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 200; frame++) {
                rig.frames(1).tick();
            }
            least = Math.min(least, (threads.getCurrentThreadAllocatedBytes() - before) / 200);
        }
        return least;
    }

    private static List<String> picture(UiRig rig) {
        return rig.quads().stream()
                .map(quad -> quad.x + " " + quad.y + " " + quad.halfWidth + " " + quad.colour)
                .toList();
    }

    private static List<Integer> marker(UiRig rig) {
        return rig.quads().stream()
                .filter(quad -> Math.hypot(quad.x - MIDDLE_X, quad.y - MIDDLE_Y) < 40 && quad.rotation != 0)
                .filter(quad -> quad.mask == null && quad.colour >>> 24 == 0xff)
                .map(quad -> quad.colour)
                .toList();
    }

    private Quad arrow() {
        return rig.quads().stream()
                .filter(quad -> Icons.TRIANGLE.equals(quad.mask) && quad.colour == UiColours.ALARM)
                .findFirst()
                .orElseThrow();
    }
}
