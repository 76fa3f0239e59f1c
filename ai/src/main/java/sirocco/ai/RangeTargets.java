package sirocco.ai;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Marker;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;

/**
 * Makes a firing range of a level with target markers. A soldier who does nothing stands on each, and is put back after
 * each death. Whoever shoots at them is given a new kit on running out.
 */
final class RangeTargets {
    private static final int TEAM = 1;

    /** A target that a blow or a new round has moved further than this is put back. */
    private static final long STRAYED = Fixed.of(1);

    private final MatchState state;
    private final List<Marker> markers;
    private final boolean issuesFrags;

    /** By marker. The targets take the slots from the last down, as far as those are free. */
    private final boolean[] seated;

    private final Vec feet = new Vec();
    private final Vec mark = new Vec();

    RangeTargets(Match match) {
        state = match.state;
        markers = match.setup.level().markers(Marker.Role.TARGET);
        issuesFrags = match.setup.content().tuning().frag().count() > 0;
        seated = new boolean[Math.min(markers.size(), Config.MAX_PLAYERS - 1)];
    }

    void act(SealedTick tick) {
        for (int index = 0; index < seated.length; index++) {
            attend(index, tick);
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS - seated.length && seated.length > 0; slot++) {
            PlayerRow player = state.player(slot);
            if (player.alive() && !player.seat.is(Seat.BOT) && hasRunOut(player)) {
                player.position(feet);
                tick.commands.add(new Command.Place(slot, feet.x, feet.y, feet.z, player.body.get(Body.YAW)));
            }
        }
    }

    private void attend(int index, SealedTick tick) {
        int slot = Config.MAX_PLAYERS - 1 - index;
        PlayerRow target = state.player(slot);
        Marker marker = markers.get(index);
        if (isClaimed(slot, tick)) {
            seated[index] = false;
            return;
        }
        if (!target.present()) {
            seated[index] = true;
            tick.commands.add(new Command.Join(slot, "Target " + (index + 1), TEAM, false, Loadout.DEFAULT));
        }
        if (seated[index]) {
            mark.set(marker.x(), marker.y(), marker.z());
            boolean due = target.alive()
                    ? target.position(feet).distanceSquared(mark) > STRAYED * STRAYED
                    : tick.number >= target.vitals.get(Vitals.RESPAWN_AT);
            if (due) {
                tick.commands.add(new Command.Place(slot, mark.x, mark.y, mark.z, marker.yaw()));
            }
            tick.inputs[slot] = Input.of(marker.yaw(), 0, Input.STILL, 0, Input.NO_ACTION);
        }
    }

    /** Whether the server seats someone there on this tick. */
    private static boolean isClaimed(int slot, SealedTick tick) {
        for (int i = 0; i < tick.commands.size(); i++) {
            if (tick.commands.get(i) instanceof Command.Join join && join.slot() == slot) {
                return true;
            }
        }
        return false;
    }

    /** A new kit is a new life, so it waits until the player stands idle and their last grenade has gone off. */
    private boolean hasRunOut(PlayerRow player) {
        Row<Arms> arms = player.arms;
        boolean dry = !arms.is(Arms.MAGAZINE) && !arms.is(Arms.RESERVE);
        boolean upright = player.body.is(Body.GROUNDED) && !player.body.is(Body.CROUCH);
        return (dry || (issuesFrags && !arms.is(Arms.FRAGS)))
                && upright
                && Activity.of(player) == Activity.READY
                && !fragInPlay();
    }

    private boolean fragInPlay() {
        for (int i = 0; i < state.grenades.size(); i++) {
            if (state.grenades.get(i).get(Grenade.KIND) == Grenade.FRAG) {
                return true;
            }
        }
        return false;
    }
}
