package sirocco.rules;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Command;
import sirocco.core.match.Match;
import sirocco.core.match.RoundPlan;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.mode.ModeRules;

/**
 * Takes a match through its phases: a warm-up, then for each round a countdown, live play and a pause, and last the end
 * screen. The mode's entry gives their lengths, and its rules say when a round is decided.
 */
final class MatchFlow {
    private final Match match;
    private final MatchState state;
    private final ModeType entry;
    private final RoundPlan plan;
    private final ModeRules mode;
    private final Lives lives;
    private final EventBus bus;
    private final PlayerEvent over = new PlayerEvent();

    MatchFlow(Match match, ModeRules mode, Lives lives, EventBus bus) {
        this.match = match;
        this.state = match.state;
        this.entry = match.setup.mode();
        this.plan = RoundPlan.of(entry, match.setup.rules());
        this.mode = mode;
        this.lives = lives;
        this.bus = bus;
    }

    /** Sets up the state before the first tick. */
    void openMatch() {
        beginRound(0);
        if (entry.warmUpTicks() > 0) {
            enter(MatchPhase.WARM_UP, entry.warmUpTicks());
        }
    }

    /** The server warms a match up and counts it down as its people come in. Once play has begun it is too late. */
    void apply(Command command) {
        if (state.tick() > 1 && MatchPhase.of(state) != MatchPhase.WARM_UP) {
            return;
        }
        if (command instanceof Command.WarmUp warmUp) {
            enter(MatchPhase.WARM_UP, after(warmUp.ticks()));
        } else if (command instanceof Command.CountDown countDown) {
            forgetWarmUp();
            clearField();
            beginRound(state.tick());
            enter(MatchPhase.COUNTDOWN, after(Math.max(countDown.ticks(), entry.countdownTicks())));
        }
    }

    private int after(int ticks) {
        return (int) Math.min(Command.WarmUp.OPEN, (long) state.tick() + ticks);
    }

    /** Leaves a phase whose time has run out. A prediction only ends a countdown, so that its player starts on time. */
    void beginTick() {
        MatchPhase phase = MatchPhase.of(state);
        int endsAt = state.match.get(MatchField.PHASE_ENDS_AT);
        if (state.tick() <= endsAt) {
            return;
        }
        if (phase == MatchPhase.COUNTDOWN) {
            goLive(endsAt);
        } else if ((phase == MatchPhase.WARM_UP || phase == MatchPhase.ROUND_OVER) && !match.predicting()) {
            if (phase == MatchPhase.WARM_UP) {
                forgetWarmUp();
            }
            clearField();
            beginRound(endsAt);
        }
    }

    void beforeSettling() {
        if (MatchPhase.of(state) == MatchPhase.LIVE) {
            mode.act();
        }
    }

    void endTick() {
        MatchPhase phase = MatchPhase.of(state);
        if (phase == MatchPhase.LIVE) {
            mode.update();
            judge();
        } else if (phase == MatchPhase.MATCH_OVER) {
            int endScreenTicks = match.setup.content().tuning().flow().endScreenTicks();
            state.match.set(MatchField.FINISHED, state.tick() - state.match.get(MatchField.OVER_AT) >= endScreenTicks);
        }
    }

    private void clearField() {
        lives.recallEveryone();
        clear(state.bullets);
        clear(state.grenades);
        clear(state.drops);
        for (int i = 0; i < match.setup.level().fixtures().size(); i++) {
            state.fixture(i).mend();
        }
        clear(state.droppedGuns);
    }

    private void forgetWarmUp() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            player.score.set(Score.SHOTS, 0);
            player.score.set(Score.HITS, 0);
            player.score.set(Score.DISTANCE, 0);
            player.arms.set(Arms.LAST_HIT, 0);
        }
        state.match.set(MatchField.FIXTURES_BROKEN, 0);
        state.match.set(MatchField.FIXTURES_OPENED, 0);
    }

    private void beginRound(int afterTick) {
        for (int team = 0; team < Config.TEAMS; team++) {
            state.match.set(MatchField.scoreOf(team), 0);
        }
        state.clearObjectives();
        mode.beginRound();
        if (entry.countdownTicks() > 0) {
            enter(MatchPhase.COUNTDOWN, afterTick + entry.countdownTicks());
        } else {
            goLive(afterTick);
        }
    }

    private void goLive(int afterTick) {
        enter(MatchPhase.LIVE, 0);
        state.match.set(MatchField.LIVE_AT, afterTick);
    }

    private void judge() {
        int played = state.tick() - state.match.get(MatchField.LIVE_AT);
        int winner = mode.outcome(plan.roundTicks() > 0 && played >= plan.roundTicks());
        if (winner == ModeRules.UNDECIDED) {
            return;
        }
        state.match.set(MatchField.WINNER, winner);
        // Waves are counted as they are finished.
        state.match.add(MatchField.ROUNDS, entry.hasWaves() ? 0 : 1);
        state.match.add(MatchField.PLAYED_TICKS, played);
        if (!entry.hasRounds() || countRoundFor(winner)) {
            endMatch(winner);
        } else if (plan.matchTicks() > 0 && state.match.get(MatchField.PLAYED_TICKS) >= plan.matchTicks()) {
            int lead = roundsOf(0) - roundsOf(1);
            endMatch(lead == 0 ? ModeRules.DRAW : lead > 0 ? 0 : 1);
        } else {
            enter(MatchPhase.ROUND_OVER, state.tick() + entry.roundBreakTicks());
        }
    }

    /** Returns whether that wins the match. A drawn round counts for nobody. */
    private boolean countRoundFor(int winner) {
        if (winner == ModeRules.DRAW) {
            return false;
        }
        state.match.add(MatchField.roundsOf(winner), 1);
        return plan.wins(roundsOf(winner), roundsOf(1 - winner));
    }

    private int roundsOf(int team) {
        return state.match.get(MatchField.roundsOf(team));
    }

    private void endMatch(int winner) {
        enter(MatchPhase.MATCH_OVER, 0);
        state.match.set(MatchField.WINNER, winner);
        state.match.set(MatchField.OVER_AT, state.tick());
        over.counter = 1;
        over.value = winner;
        bus.emit(Topics.MATCH_OVER, over);
    }

    private void enter(MatchPhase phase, int endsAt) {
        state.match.set(MatchField.PHASE, phase.ordinal());
        state.match.set(MatchField.PHASE_ENDS_AT, endsAt);
    }

    private static void clear(List<? extends Row<?>> pool) {
        for (int i = 0; i < pool.size(); i++) {
            pool.get(i).clear();
        }
    }
}
