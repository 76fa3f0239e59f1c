package sirocco.ai.playbook;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.state.Sides;

/** A team's play for flags: a few guard the base, the rest raid in waves, and all turn to a flag that is out. */
final class FlagPlan {
    /** Whatever its part, a bot goes for a loose flag within this distance; and within the second, under fire too. */
    private static final int NEAR = Fixed.of(20);

    private static final int AT_HAND = Fixed.of(8);

    private final Side side;
    private final BotNumbers.Plans numbers = BotNumbers.builtIn().plans();
    private final Muster muster;
    private final Vec home = new Vec();
    private final Vec away = new Vec();

    /** The raiders who have gone in with a wave in this life. */
    private int sent;

    FlagPlan(Side side) {
        this.side = side;
        muster = new Muster(side.world);
    }

    void assign(Bot bot, Row<ObjectiveField> ours, Row<ObjectiveField> theirs, Duty duty) {
        side.row(ours.get(ObjectiveField.PLACE)).read(ObjectiveField.X, home);
        side.row(theirs.get(ObjectiveField.PLACE)).read(ObjectiveField.X, away);
        sent = side.living(sent);
        boolean guard = (guards() & (1 << bot.self.slot)) != 0;
        ObjectiveState ourState = ObjectiveState.of(ours);
        ObjectiveState theirState = ObjectiveState.of(theirs);
        int toOurs = side.distance(bot, ours);
        int toTheirs = side.distance(bot, theirs);
        boolean carried = theirState == ObjectiveState.CARRIED;
        boolean recovers = carried ? !guard || toOurs < NEAR : guard || toOurs < toTheirs;
        // Whoever is about to take their flag, or is bringing its carrier home, finishes that first.
        boolean committed = toTheirs <= NEAR / 2 && !(carried && BotWorld.within(side.placeOf(theirs), home, NEAR));
        if (theirs.get(ObjectiveField.CARRIER) == bot.self.slot) {
            carry(bot, ours, duty);
        } else if (ourState == ObjectiveState.DROPPED && recovers) {
            duty.go(Job.RETURN, side.placeOf(ours), toOurs < AT_HAND);
        } else if (ourState == ObjectiveState.CARRIED && recovers && !committed) {
            duty.go(Job.CHASE, side.placeOf(ours), false);
        } else if (theirState == ObjectiveState.DROPPED && (!guard || toTheirs < NEAR)) {
            duty.go(Job.FETCH, side.placeOf(theirs), toTheirs < AT_HAND);
        } else if (carried && (!guard || ourState != ObjectiveState.HOME)) {
            duty.escort(theirs.get(ObjectiveField.CARRIER));
        } else if (guard) {
            duty.post(Job.HOLD, home, numbers.spread(), away);
        } else {
            raid(bot, duty);
        }
    }

    /** The last of the team's bots. */
    private int guards() {
        int bots = side.bots();
        int guards = 0;
        for (int left = (Integer.bitCount(bots) * numbers.guards() + 50) / 100; left > 0; left--) {
            guards |= Integer.highestOneBit(bots & ~guards);
        }
        return guards;
    }

    /** While the team's own flag is out, its carrier waits by the base; and goes after that flag if nobody else can. */
    private void carry(Bot bot, Row<ObjectiveField> ours, Duty duty) {
        ObjectiveState state = ObjectiveState.of(ours);
        boolean alone = Sides.size(side.state, side.team) == 1;
        boolean blocked = state != ObjectiveState.HOME
                && side.world.mode.flags().orElseThrow().needsOwnFlag();
        if (blocked && (alone || (state == ObjectiveState.DROPPED && side.distance(bot, ours) < NEAR))) {
            duty.go(state == ObjectiveState.DROPPED ? Job.RETURN : Job.CHASE, side.placeOf(ours), false);
        } else if (blocked && BotWorld.within(bot.feet, home, NEAR)) {
            duty.post(Job.HOLD, home, numbers.spread(), away);
        } else {
            duty.go(Job.CARRY, home, true);
        }
    }

    private void raid(Bot bot, Duty duty) {
        int waiting = side.living(side.bots() & ~guards() & ~sent);
        if (muster.isReady(away, waiting)) {
            sent |= muster.near(away, waiting);
            muster.reset();
        }
        if ((sent & (1 << bot.self.slot)) != 0) {
            duty.go(Job.FETCH, away, BotWorld.within(bot.feet, away, AT_HAND));
        } else {
            muster.call(bot, away, duty);
        }
    }
}
