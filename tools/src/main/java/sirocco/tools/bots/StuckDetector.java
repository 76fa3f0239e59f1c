package sirocco.tools.bots;

import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.level.Bounds;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/**
 * Watches whether players get anywhere. A player is stuck who holds a move key for a second or more without getting
 * half a metre from the spot, stuns apart. Standing still by choice is timed too, so that giving up does not pass.
 */
final class StuckDetector {
    private static final long SPOT = Fixed.HALF;

    long aliveTicks;
    long stuckTicks;
    int longestStuck;
    int longestStay;
    long ticksOutside;

    private final Bounds bounds;
    private final Vec feet = new Vec();
    private final Vec[] spots =
            Stream.generate(Vec::new).limit(Config.MAX_PLAYERS).toArray(Vec[]::new);
    private final int[] staying = new int[Config.MAX_PLAYERS];
    private final int[] pushing = new int[Config.MAX_PLAYERS];

    StuckDetector(Bounds bounds) {
        this.bounds = bounds;
    }

    void observe(MatchState state) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (!player.alive() || player.position(feet).distanceSquared(spots[slot]) > SPOT * SPOT) {
                player.position(spots[slot]);
                staying[slot] = 0;
                pushing[slot] = 0;
            }
            if (player.alive()) {
                observe(player);
            }
        }
    }

    private void observe(PlayerRow player) {
        aliveTicks++;
        ticksOutside += bounds.contains(feet.x, feet.y, feet.z) ? 0 : 1;
        longestStay = Math.max(longestStay, ++staying[player.slot]);
        if (Input.move(player.input()) == Input.STILL || player.vitals.is(Vitals.STUNNED)) {
            pushing[player.slot] = 0;
            return;
        }
        int ticks = ++pushing[player.slot];
        if (ticks >= Config.TICK_RATE) {
            stuckTicks += ticks == Config.TICK_RATE ? ticks : 1;
            longestStuck = Math.max(longestStuck, ticks);
        }
    }
}
