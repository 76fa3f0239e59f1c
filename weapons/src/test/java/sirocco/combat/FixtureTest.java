package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.NORTH;
import static sirocco.combat.FiringRange.RIFLE;
import static sirocco.combat.FiringRange.SOUTH;
import static sirocco.combat.FiringRange.cm;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.body.DoorReach;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Cause;
import sirocco.core.event.Explosion;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Angle;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.query.Sweep;
import sirocco.core.state.Body;
import sirocco.core.state.MatchField;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.physics.CollisionWorld;
import sirocco.world.Maps;
import sirocco.world.plan.Plan;

/** The shooter stands at the origin and looks north, at the fixtures. They are numbered as they are listed. */
class FixtureTest {
    private static final String DOOR = fixture("door", 300);

    @Test
    void aShutDoorStopsBodiesAndSightAndIsNamedByBoth() {
        Bout bout = open(DOOR);
        Sweep sweep = new Sweep();
        sweep.from.set(0, cm(1), 0);
        sweep.motion.set(0, 0, cm(-500));
        sweep.radius = cm(30);
        sweep.height = cm(170);

        assertThat(bout.simulation.bus().ask(Topics.PHYSICS_SWEEP, sweep).fixture)
                .isZero();
        assertThat(north(bout, Brush.SIGHT).fixture).isZero();
    }

    @Test
    void aDoorOpensAwayFromItsOpenerAndShutsAgain() {
        Bout bout = open(DOOR);
        Fighter player = bout.shooter(RIFLE).act(Input.USE);
        assertThat(phase(bout, 0)).as("out of reach").isEqualTo(FixturePhase.WHOLE);

        player.place(0, 0, -180, NORTH).act(Input.USE);
        assertThat(phase(bout, 0)).isEqualTo(FixturePhase.OPEN_INWARD);
        assertThat(north(bout, Brush.SOLID).hit).isFalse();
        bout.run(1);
        player.act(Input.USE);
        assertThat(phase(bout, 0)).as("while it swings").isEqualTo(FixturePhase.OPEN_INWARD);

        bout.runMillis(500);
        player.place(0, 0, -420, SOUTH).act(Input.USE);
        assertThat(phase(bout, 0)).isEqualTo(FixturePhase.WHOLE);
        bout.runMillis(500);
        player.act(Input.USE);
        assertThat(phase(bout, 0)).isEqualTo(FixturePhase.OPEN_OUTWARD);
        assertThat(bout.state.match.get(MatchField.FIXTURES_OPENED)).isEqualTo(2);
    }

    @Test
    void aDoorIsNotShutOnSomeoneWhoStandsInIt() {
        Bout bout = open(DOOR);
        Fighter player = bout.shooter(RIFLE).place(0, 0, -180, NORTH).act(Input.USE);
        bout.friend(40, 310);

        assertThat(DoorReach.find(bout.simulation.setup(), bout.state, player.row))
                .isEqualTo(Fixture.NONE);
    }

    @Test
    void aWalkerIsStoppedByADoorAndASprinterBargesItWithoutSlowing() {
        Bout bout = open(DOOR);
        Fighter player = bout.shooter(RIFLE);
        player.move = Input.FORWARD;
        bout.runMillis(1500);
        assertThat(player.north()).isBetween(260, 270);

        player.place(0, 0, 500, NORTH).hold(Input.SPRINT);
        bout.runUntil(() -> player.north() > 200);
        int speed = player.row.body.get(Body.VELOCITY_Z);
        bout.runUntil(() -> player.north() > 310);
        assertThat(player.row.body.get(Body.VELOCITY_Z)).isEqualTo(speed);
        assertThat(bout.state.fixture(0).forced()).isTrue();
    }

    @Test
    void aPredictionOpensTheDoorOnTheTickOfThePressWithTheEventThatIsLaterConfirmed() {
        Bout bout = open(DOOR);
        Fighter player = bout.shooter(RIFLE).place(0, 0, -180, NORTH);
        MatchSetup setup = bout.simulation.setup();
        Simulation guess = FiringRange.simulation(setup, CollisionWorld.of(setup.level()));
        List<Integer> counters = new ArrayList<>();
        guess.bus().on(Topics.FIXTURE_CHANGED, change -> counters.add(change.counter));
        bout.simulation.bus().on(Topics.FIXTURE_CHANGED, change -> counters.add(change.counter));
        guess.state().copyFrom(bout.state);

        guess.predict(player.slot, Input.of(NORTH, 0, Input.STILL, 0, Input.USE));
        assertThat(guess.state().fixture(0).phase()).isEqualTo(FixturePhase.OPEN_INWARD);
        player.act(Input.USE);
        assertThat(counters).hasSize(2).containsOnly(counters.get(0));
    }

    @Test
    void aBulletShattersAPaneAndStillWounds() {
        Bout bout = open(fixture("pane", 300));
        Fighter shooter = bout.shooter(RIFLE);
        Fighter enemy = bout.enemy(0, 800);
        assertThat(north(bout, Brush.SIGHT).hit).isFalse();

        shooter.aimAt(enemy, Fighter.CHEST).shoot();
        assertThat(phase(bout, 0)).isEqualTo(FixturePhase.BROKEN);
        assertThat(bout.victims()).containsExactly(enemy.slot);
    }

    @Test
    void aRocketFliesThroughPanesWithAllItsForce() {
        Bout bout = open(fixture("pane", 300), fixture("pane", 500));
        Fighter shooter = bout.shooter(FiringRange.LAUNCHER);
        Fighter enemy = bout.enemy(0, 1200);
        enemy.row.vitals.set(Vitals.HEALTH, 500);

        shooter.aimAt(enemy, Fighter.CHEST).shoot();
        assertThat(List.of(phase(bout, 0), phase(bout, 1))).containsOnly(FixturePhase.BROKEN);
        assertThat(bout.blasts).hasSize(1);
        assertThat(bout.hurts)
                .singleElement()
                .extracting(Bout.Hurt::amount)
                .isEqualTo(bout.content.weapon(FiringRange.LAUNCHER).damage().near());
    }

    @Test
    void aBodyAndAGrenadeBreakThePanesThatTheyPassThrough() {
        Bout bout = open(fixture("pane", 150), fixture("pane", 500));
        Fighter player = bout.shooter(RIFLE);
        player.move = Input.FORWARD;
        bout.runUntil(() -> player.north() > 200);
        player.move = Input.STILL;
        assertThat(List.of(phase(bout, 0), phase(bout, 1))).containsExactly(FixturePhase.BROKEN, FixturePhase.WHOLE);

        player.pitch = Angle.degrees(-10);
        player.act(Input.SMOKE);
        bout.runMillis(1000);
        assertThat(phase(bout, 1)).isEqualTo(FixturePhase.BROKEN);
    }

    @Test
    void planksGiveWayToThreeBlowsAndOpenTheWay() {
        Bout bout = open(fixture("planks", 100));
        Fighter player = bout.shooter(RIFLE);
        List<Boolean> withstood = new ArrayList<>();
        bout.simulation.bus().on(Topics.FIXTURE_CHANGED, change -> withstood.add(change.withstood));
        for (int blow = 0; blow < 3; blow++) {
            assertThat(north(bout, Brush.BODIES).fixture).isZero();
            bout.runMillis(700);
            player.act(Input.MELEE);
            bout.runMillis(300);
        }

        assertThat(withstood).containsExactly(true, true, false);
        assertThat(north(bout, Brush.SOLID).hit).isFalse();
        assertThat(bout.state.match.get(MatchField.FIXTURES_BROKEN)).isOne();
    }

    @Test
    void whoeverStandsOnACrateFallsWhenItBreaks() {
        Bout bout = open(prop("crate", 0, 600));
        Fighter shooter = bout.shooter(RIFLE);
        Fighter friend = bout.friend(0, 600).place(0, 100, -600, NORTH);
        shooter.aimAt(0, 40, -600);
        assertThat(friend.row.body.get(Body.Y)).isGreaterThan(cm(99));

        shootUntil(shooter, bout, 0, FixturePhase.BROKEN);
        assertThat(friend.row.body.get(Body.Y)).isLessThan(cm(1));
    }

    @Test
    void aFlagThatLiesOnACrateFallsWhenItBreaks() {
        Level level = level(prop("crate", 0, 600), flagBase(0, 2000), flagBase(1, -2000));
        MatchSetup setup = new MatchSetup(7, MatchRules.unlimited(Mode.CTF), DataFiles.builtIn(), level);
        Bout bout = new Bout(FiringRange.simulation(setup, CollisionWorld.of(level)));
        Fighter shooter = bout.shooter(RIFLE).aimAt(0, 40, -600);
        Fighter carrier = bout.friend(0, 600).moveTo(0, -2000);
        Row<ObjectiveField> flag = bout.state.objectives.get(bout.state.objectiveCarriedBy(carrier.slot));
        carrier.row.body.write(Body.X, new Vec().set(0, cm(101), cm(-600)));
        bout.runMillis(100).command(new Command.Leave(carrier.slot)).runMillis(100);
        assertThat(flag.get(ObjectiveField.Y)).isGreaterThan(cm(99));

        shootUntil(shooter, bout, 0, FixturePhase.BROKEN);
        assertThat(flag.get(ObjectiveField.Y)).isLessThan(cm(1));
    }

    @Test
    void aShotBarrelBurnsAndThenSetsOffACarWhoseBlastIsTheShootersKill() {
        Bout bout = open(prop("barrel", 0, 1500), prop("car", 350, 1500));
        Fighter shooter = bout.shooter(RIFLE).aimAt(0, 50, -1500);
        Fighter enemy = bout.enemy(450, 1700);

        shootUntil(shooter, bout, 0, FixturePhase.BURNING);
        assertThat(bout.blasts).isEmpty();
        bout.runUntil(() -> bout.blasts.size() == 1);
        assertThat(List.of(phase(bout, 0), phase(bout, 1))).containsExactly(FixturePhase.BROKEN, FixturePhase.BURNING);
        bout.runUntil(() -> bout.blasts.size() == 2);

        Bout.Hurt last = bout.hurts.get(bout.hurts.size() - 1);
        assertThat(List.of(last.attacker(), last.victim(), last.cause(), last.killed()))
                .containsExactly(shooter.slot, enemy.slot, Cause.FIXTURE, true);
        Ray down = new Ray()
                .between(new Vec().set(cm(500), cm(300), cm(-1500)), new Vec().set(cm(500), cm(10), cm(-1500)));
        assertThat(bout.simulation.bus().ask(Topics.PHYSICS_RAY, down).fixture)
                .as("the wreck")
                .isOne();
    }

    @Test
    void theFireOfSomeoneWhoLeavesStillExplodesAndCreditsNobody() {
        Bout bout = open(prop("barrel", 0, 1500));
        Fighter shooter = bout.shooter(RIFLE).aimAt(0, 50, -1500);
        Fighter enemy = bout.enemy(100, 1500);
        shootUntil(shooter, bout, 0, FixturePhase.BURNING);

        bout.command(new Command.Leave(shooter.slot)).runMillis(3000);
        assertThat(bout.hurts).singleElement().extracting(Bout.Hurt::attacker).isEqualTo(enemy.slot);
    }

    @Test
    void aBlastBlowsInADoorButNotOneBehindAWall() {
        Bout bout = open(DOOR, fixture("door", -300), """
                {"type": "wall", "lot": [-400, 400, 100, 140], "height": 400}""");
        Explosion frag = new Explosion();
        frag.actor = Config.NOBODY;
        frag.point.set(0, cm(20), 0);
        frag.damage = bout.content.tuning().frag().damage();
        frag.innerRadius = bout.content.tuning().frag().innerRadius();
        frag.radius = bout.content.tuning().frag().radius();

        bout.simulation.bus().emit(Topics.EXPLOSION, frag);
        assertThat(List.of(phase(bout, 0), phase(bout, 1))).containsExactly(FixturePhase.BROKEN, FixturePhase.WHOLE);
    }

    @Test
    void aStreetLampIsShotOutAndItsPoleIsNot() {
        Bout bout = open(prop("pole", 0, 1000));
        Fighter shooter = bout.shooter(RIFLE).aimAt(0, 200, -1000).shoot();
        assertThat(phase(bout, 0)).isEqualTo(FixturePhase.WHOLE);

        shooter.place(600, 0, -1165, NORTH).aimAt(0, 566, -1165).shoot();
        assertThat(phase(bout, 0)).isEqualTo(FixturePhase.BROKEN);
    }

    @Test
    void eachRoundBeginsWithEverythingWhole() {
        Level level = level(fixture("pane", 300));
        MatchSetup setup = new MatchSetup(7, MatchRules.unlimited(new Mode("drill")), DataFiles.parse("""
                {"format": 2, "mode_id": "drill", "name": "Drill", "based_on": "tdm", "warm_up": 3000}"""), level);
        Bout bout = new Bout(FiringRange.simulation(setup, CollisionWorld.of(level)));
        bout.shooter(RIFLE).aimAt(0, 150, -300).shoot();
        assertThat(phase(bout, 0)).isEqualTo(FixturePhase.BROKEN);

        assertThat(phase(bout.runMillis(3000), 0)).isEqualTo(FixturePhase.WHOLE);
    }

    private static void shootUntil(Fighter shooter, Bout bout, int fixture, FixturePhase wanted) {
        for (int shot = 0; shot < 20 && phase(bout, fixture) != wanted; shot++) {
            shooter.shoot();
        }
        assertThat(phase(bout, fixture)).isEqualTo(wanted);
    }

    private static FixturePhase phase(Bout bout, int fixture) {
        return bout.state.fixture(fixture).phase();
    }

    private static Ray north(Bout bout, int mask) {
        Ray ray = new Ray().between(new Vec().set(0, cm(150), 0), new Vec().set(0, cm(150), cm(-1000)));
        ray.mask = mask;
        return bout.simulation.bus().ask(Topics.PHYSICS_RAY, ray);
    }

    private static String fixture(String kind, int north) {
        return "{\"type\": \"fixture\", \"kind\": \"%s\", \"at\": [0, %d]}".formatted(kind, -north);
    }

    private static String prop(String kind, int east, int north) {
        return "{\"type\": \"prop\", \"kind\": \"%s\", \"at\": [%d, %d]}".formatted(kind, east, -north);
    }

    private static String flagBase(int team, int south) {
        return "{\"type\": \"marker\", \"role\": \"flag_base\", \"team\": %d, \"at\": [0, %d]}".formatted(team, south);
    }

    private static Bout open(String... parts) {
        Level level = level(parts);
        MatchSetup setup = new MatchSetup(7, MatchRules.unlimited(Mode.TDM), DataFiles.builtIn(), level);
        return new Bout(FiringRange.simulation(setup, CollisionWorld.of(level)));
    }

    private static Level level(String... parts) {
        return Maps.check(Plan.FILE.parse("range.json", """
                {"format": 1, "bounds": [-3000, 3000, -3000, 3000], "parts": [%s,
                  {"type": "spawn", "at": [2500, 2500]}, {"type": "spawn", "at": [-2500, 2500]}]}
                """.formatted(String.join(", ", parts))))
                .orElseThrow();
    }
}
