package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Preset;
import sirocco.core.event.FixtureChange;
import sirocco.core.event.Impact;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.level.Placement;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;

/** A door at the origin, and a stall 5 m east of it. */
class FixtureLooksTest {
    private static final int METRE = Fixed.ONE;

    private final FxRig rig = FxRig.of(Preset.LOW);

    @BeforeEach
    void enterTheYard() {
        Brush leaves = new Brush(new Bounds(-METRE, 0, 0, METRE, 2 * METRE, 1), List.of(), Surface.WOOD, Brush.SOLID);
        Fixture door = new Fixture(
                Fixture.Kind.DOOR,
                new Placement("DOOR", 0, 0, 0, 0, 2 * METRE, 2 * METRE, 1, 0),
                0,
                0,
                List.of(new Fixture.Part(leaves, FixturePhase.WHOLE.bit())));
        Placement stall = new Placement("STALL", 5 * METRE, 0, 0, 0, 2 * METRE, 2 * METRE, METRE, 0);
        Level level = new Level(leaves.bounds(), List.of(), List.of(stall), List.of(), List.of()).with(List.of(door));
        rig.snapshot = new Snapshot(new MatchSetup(1, MatchRules.unlimited(Mode.TDM), FxRig.CONTENT, level));
        rig.snapshot.viewpoint = Snapshot.Viewpoint.FREE;
        rig.bus.emit(Topics.MATCH_BEGIN, rig.snapshot.setup);
        rig.frame(FxRig.DT);
    }

    @Test
    void aDoorBeginsToSwingInTheFirstFrameAndABargedOneIsOpenSooner() {
        rig.snapshot.fixture(0).enter(FixturePhase.OPEN_INWARD, 0, false);
        rig.frame(FxRig.DT);
        assertThat(rig.scene.fixtures.swing(0)).isBetween(-0.15f, -0.05f);
        rig.run(0.15f);
        assertThat(rig.scene.fixtures.swing(0)).isBetween(-0.8f, -0.5f);
        rig.run(0.3f);
        assertThat(rig.scene.fixtures.swing(0)).isEqualTo(-1);

        rig.snapshot.fixture(0).enter(FixturePhase.WHOLE, 0, false);
        rig.run(0.5f);
        rig.snapshot.fixture(0).enter(FixturePhase.OPEN_OUTWARD, 0, true);
        rig.run(0.15f);
        assertThat(rig.scene.fixtures.swing(0)).isEqualTo(1);
    }

    @Test
    void afterACutADoorStandsWhereItsPhaseHasItAndNoDebrisIsLeft() {
        breakTheDoor();
        rig.snapshot.fixture(0).enter(FixturePhase.OPEN_OUTWARD, 0, false);
        rig.snapshot.cut = true;
        rig.frame(0);

        assertThat(rig.scene.fixtures.swing(0)).isEqualTo(1);
        assertThat(debris()).isEmpty();
    }

    @Test
    void theBoardsOfABlownDoorFlyAwayFromTheBlastLieStillOnTheFloorAndGo() {
        breakTheDoor();
        rig.run(5);
        List<Vector3f> landed = debris();
        rig.run(1);

        assertThat(debris()).isNotEmpty().isEqualTo(landed).allSatisfy(board -> {
            assertThat(board.y).isCloseTo(0.03f, within(0.02f));
            assertThat(board.z).isLessThan(-0.5f);
        });
        rig.run(9);
        assertThat(debris()).isEmpty();
    }

    @Test
    void aBulletScattersFruitFromAStallAndNotFromBesideIt() {
        Impact impact = new Impact();
        impact.direction.set(0, 0, -METRE);
        impact.normal.set(0, 0, METRE);
        impact.point.set(7 * METRE, METRE, METRE / 2);
        rig.bus.emit(Topics.BULLET_IMPACT, impact);
        rig.frame(FxRig.DT);
        assertThat(debris()).isEmpty();

        impact.point.x = 5 * METRE;
        rig.bus.emit(Topics.BULLET_IMPACT, impact);
        rig.run(12);
        List<Vector3f> rolled = debris();
        rig.run(0.5f);
        assertThat(debris()).isNotEmpty().isEqualTo(rolled).allMatch(fruit -> fruit.distance(5, 0, 0) < 8);
    }

    private void breakTheDoor() {
        FixtureChange change = new FixtureChange();
        change.kind = Fixture.Kind.DOOR;
        change.forced = true;
        change.direction.set(0, 0, -METRE);
        rig.bus.emit(Topics.FIXTURE_CHANGED, change);
        rig.frame(FxRig.DT);
        assertThat(debris()).isNotEmpty();
    }

    private List<Vector3f> debris() {
        return IntStream.range(0, rig.scene.draws.size())
                .mapToObj(rig.scene.draws::get)
                .filter(draw -> draw.key >= Drawn.DEBRIS.key(0) && draw.key <= Drawn.DEBRIS.key(-1))
                .map(draw -> draw.transform.getTranslation(new Vector3f()))
                .toList();
    }
}
