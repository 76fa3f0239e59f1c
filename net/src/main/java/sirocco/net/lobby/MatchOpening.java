package sirocco.net.lobby;

import org.jspecify.annotations.Nullable;
import sirocco.core.input.Command;
import sirocco.core.session.RoomRules;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.Sides;

/** Takes one match through its warm-up to its countdown, as its people come in and finish loading. */
public final class MatchOpening {
    private static final int NOT_YET = -1;

    private final RoomNumbers.OpeningTimes times = RoomNumbers.builtIn().opening();
    private final RoomRules rules;
    private final int waitFor;

    /** The tick since which enough people have been in. */
    private int enoughSince = NOT_YET;

    /** @param seats how many people the mode can hold, since it is no use to wait for more */
    public MatchOpening(RoomRules rules, int seats) {
        this.rules = rules;
        this.waitFor = Math.max(1, Math.min(seats, rules.waitFor()));
    }

    /** Whether a match is in a warm-up that waits for people. */
    public static boolean waits(MatchState state) {
        return MatchPhase.of(state) == MatchPhase.WARM_UP
                && state.match.get(MatchField.PHASE_ENDS_AT) == Command.WarmUp.OPEN;
    }

    /** The command for the tick that follows this state, if any. */
    public @Nullable Command command(MatchState state) {
        if (rules.opening() == RoomRules.Opening.AT_ONCE) {
            return null;
        }
        if (state.tick() == 0) {
            return rules.opening() == RoomRules.Opening.COUNTDOWN
                    ? new Command.CountDown(times.soloCountdownTicks())
                    : new Command.WarmUp(Command.WarmUp.OPEN);
        }
        return MatchPhase.of(state) == MatchPhase.WARM_UP ? inWarmUp(state) : null;
    }

    private @Nullable Command inWarmUp(MatchState state) {
        int endsAt = state.match.get(MatchField.PHASE_ENDS_AT);
        boolean waiting = waits(state);
        int loading = Sides.loading(state);
        if (Sides.people(state) - loading < waitFor) {
            enoughSince = NOT_YET;
            return waiting ? null : new Command.WarmUp(Command.WarmUp.OPEN);
        }
        if (!waiting) {
            return state.tick() >= endsAt ? new Command.CountDown(times.countdownTicks()) : null;
        }
        enoughSince = enoughSince == NOT_YET ? state.tick() : enoughSince;
        return loading > 0 && state.tick() - enoughSince < times.patienceTicks()
                ? null
                : new Command.WarmUp(Math.max(times.noticeTicks(), times.leastWarmUpTicks() - state.tick()));
    }
}
