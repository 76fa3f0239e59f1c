package sirocco.tools.capture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.level.Brush;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;

/** Unstaged views of a map: places where the bots of a match stood, looking the way that they looked. */
final class Views {
    private static final int BOTS = 12;
    private static final int MATCH_TICKS = 60 * Config.TICK_RATE;
    private static final int SAMPLE_TICKS = Config.TICK_RATE / 2;

    /** A view of less than this is a view of a wall. */
    private static final int LEAST_DEPTH = Fixed.of(5);

    /** Each view is the one of so many draws that lies farthest from those before it. */
    private static final int DRAWS = 4;

    /** By then the gun is drawn. */
    private static final double SETTLED_SECONDS = 1.5;

    private record Stance(Vec feet, int yaw) {}

    private Views() {}

    /** The same seed gives the same views, and a larger count adds to them. */
    static List<Shot> of(MatchResources map, int count, long seed, String time) {
        List<Stance> seen = watchBots(map, seed);
        if (seen.size() < count) {
            throw new UserError("The bots found only " + seen.size() + " views on this map. Ask for fewer.");
        }
        Xoshiro random = new Xoshiro(seed);
        List<Stance> chosen = new ArrayList<>();
        List<Shot> shots = new ArrayList<>();
        while (chosen.size() < count) {
            List<Stance> drawn = new ArrayList<>();
            while (drawn.size() < DRAWS) {
                drawn.add(seen.get(random.nextInt(0, seen.size() - 1)));
            }
            Stance next = drawn.stream()
                    .max(Comparator.comparingLong(stance -> distanceSquared(stance, chosen)))
                    .orElseThrow();
            seen.remove(next);
            chosen.add(next);
            double[] at = {Units.real(next.feet.x), Units.real(next.feet.y), Units.real(next.feet.z)};
            String name = String.format(Locale.ROOT, "view-%02d", chosen.size());
            shots.add(still(name, time, at, Math.toDegrees(Units.radians(next.yaw)), 0));
        }
        return shots;
    }

    /** A view from one place, in metres and degrees. */
    static Shot still(String name, String time, double[] feet, double yaw, double pitch) {
        return new Shot(
                name,
                null,
                time,
                null,
                Mode.TDM.id(),
                false,
                SETTLED_SECONDS,
                List.of(new Actor(feet, yaw, pitch, 0, 0, 0, null, null)));
    }

    private static List<Stance> watchBots(MatchResources map, long seed) {
        MatchOptions options =
                new MatchOptions(OptionalLong.of(seed), MatchRules.unlimited(Mode.TDM), BOTS, Difficulty.NORMAL);
        List<Stance> seen = new ArrayList<>();
        try (BotMatch match = new BotMatch(map, options, null)) {
            for (int tick = 1; tick <= MATCH_TICKS; tick++) {
                match.step();
                for (PlayerRow player : match.simulation().state().players) {
                    if (tick % SAMPLE_TICKS == 0 && standsWithAView(player, match.simulation())) {
                        seen.add(new Stance(player.position(new Vec()), player.body.get(Body.YAW)));
                    }
                }
            }
        }
        return seen;
    }

    private static boolean standsWithAView(PlayerRow player, Simulation simulation) {
        if (!player.alive() || player.body.get(Body.GROUNDED) == 0 || player.body.get(Body.CROUCH) != 0) {
            return false;
        }
        Ray ray = new Ray();
        player.eye(ray.origin);
        ray.direction.look(player.body.get(Body.YAW), 0);
        ray.range = LEAST_DEPTH;
        ray.mask = Brush.SIGHT;
        return !simulation.bus().ask(Topics.PHYSICS_RAY, ray).hit;
    }

    private static long distanceSquared(Stance stance, List<Stance> others) {
        return others.stream()
                .mapToLong(other -> other.feet.distanceSquared(stance.feet))
                .min()
                .orElse(0);
    }
}
