package sirocco.player;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.physics.Brushes.*;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;
import sirocco.physics.MovementRig;
import sirocco.world.Maps;

/** Twenty players mash every key and dash at random, while a reference in doubles checks where their capsules are. */
class RandomWalkTest {
    private static final Level STREET = Maps.market();

    /** Metres that a capsule may sink into a brush. Hours of play have shown 1.4 mm, on a slope. */
    private static final double TOLERANCE = 0.003;

    @Property(tries = 6, seed = "7", shrinking = ShrinkingMode.OFF)
    void nobodyEndsInsideRubble(@ForAll int seed) {
        Xoshiro random = new Xoshiro(seed);
        Level level = level(rubble(random, 160));
        MovementRig stage = new MovementRig(level);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            stage.spawn(slot, slot % 5 * 500 - 1000, 600, slot / 5 * 500 - 750);
        }
        wander(stage, level, random, 2400);
    }

    @Property(tries = 3, seed = "8", shrinking = ShrinkingMode.OFF)
    void nobodyEndsInsideTheStreetOrOutsideIt(@ForAll int seed) {
        Xoshiro random = new Xoshiro(seed);
        MovementRig stage = new MovementRig(STREET);
        int first = random.nextInt(0, STREET.spawns().size());
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            SpawnPoint spawn =
                    STREET.spawns().get((first + slot) % STREET.spawns().size());
            stage.spawn(slot, new Vec().set(spawn.x(), spawn.y(), spawn.z()));
        }
        wander(stage, STREET, random, 4800);
    }

    @Test
    @Tag("soak")
    void norInHoursOfIt() {
        for (int seed = 0; seed < 30; seed++) {
            nobodyEndsInsideRubble(seed);
            nobodyEndsInsideTheStreetOrOutsideIt(seed);
        }
    }

    private static void wander(MovementRig stage, Level level, Xoshiro random, int ticks) {
        List<Brush> solids = level.brushes().stream()
                .filter(brush -> (brush.blocks() & Brush.BODIES) != 0)
                .toList();
        int[] mantles = {0};
        stage.bus.on(Topics.PLAYER_MANTLE, mantle -> mantles[0]++);
        for (int tick = 0; tick < ticks; tick++) {
            stage.state.players.forEach(player -> mash(stage, player, random));
            stage.run(1);
            check(stage.state.player(tick % Config.MAX_PLAYERS), stage.state, solids, level.bounds());
        }
        assertThat(mantles[0]).isPositive();
    }

    private static void mash(MovementRig stage, PlayerRow player, Xoshiro random) {
        if (random.nextInt(0, 40) == 0) {
            int move = random.nextInt(0, 2) == 0 ? random.nextInt(0, Input.DIRECTIONS) : Input.FORWARD;
            int buttons = random.nextInt(0, 255) & (random.nextInt(0, 255) | Input.JUMP | Input.SPRINT);
            stage.tick.inputs[player.slot] = Input.of(
                    random.nextInt(0, Angle.TURN),
                    0,
                    move,
                    buttons,
                    random.nextInt(0, 7) == 0 ? Input.PRONE : Input.NO_ACTION);
        }
        if (random.nextInt(0, 500) == 0) {
            player.body.set(Body.DASH_TICKS, random.nextInt(1, 12));
            player.body.set(Body.DASH_X, random.nextInt(-Fixed.of(60), Fixed.of(60)));
            player.body.set(Body.DASH_Z, random.nextInt(-Fixed.of(60), Fixed.of(60)));
        }
    }

    private static void check(PlayerRow player, MatchState state, List<Brush> solids, Bounds map) {
        Vec feet = player.position(new Vec());
        assertThat(map.contains(feet.x, map.minY(), feet.z) && feet.y >= 0)
                .as("%s is on the map", feet)
                .isTrue();
        int top = feet.y + BodyCapsule.height(player.body);
        for (Brush brush : solids) {
            if (near(brush.bounds(), feet, top)) {
                double[][] faces = faces(brush);
                for (int ball = 0; ball <= 8; ball++) {
                    int y = Fixed.lerp(feet.y + BodyCapsule.RADIUS, top - BodyCapsule.RADIUS, Fixed.ratio(ball, 8));
                    assertThat(distance(faces, metres(feet.x), metres(y), metres(feet.z)))
                            .as("%s is clear of %s", feet, brush)
                            .isGreaterThan(metres(BodyCapsule.RADIUS) - TOLERANCE);
                }
            }
        }
        for (PlayerRow other : state.players) {
            assertThat(other.slot == player.slot
                            || other.position(new Vec()).distanceSquared(feet)
                                    > Math.pow(2 * BodyCapsule.RADIUS - 200, 2))
                    .as("%s is clear of player %d", feet, other.slot)
                    .isTrue();
        }
    }

    private static boolean near(Bounds box, Vec feet, int top) {
        int reach = BodyCapsule.RADIUS;
        return box.minX() < feet.x + reach
                && box.maxX() > feet.x - reach
                && box.minZ() < feet.z + reach
                && box.maxZ() > feet.z - reach
                && box.minY() < top
                && box.maxY() > feet.y;
    }
}
