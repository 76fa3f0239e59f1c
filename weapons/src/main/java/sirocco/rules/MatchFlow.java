package sirocco.rules;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.event.PlayerEvent;
import sirocco.core.match.Match;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.Row;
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
    private final ModeRules mode;
    private final Lives lives;
    private final EventBus bus;
    private final PlayerEvent over = new PlayerEvent();

    MatchFlow(Match match, ModeRules mode, Lives lives, EventBus bus) {
        this.match = match;
        this.state = match.state;
        this.entry = match.setup.mode();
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
            lives.recallEveryone();
            clear(state.bullets);
            clear(state.grenades);
            clear(state.drops);
            for (int i = 0; i < match.setup.level().fixtures().size(); i++) {
                state.fixture(i).mend();
            }
            clear(state.droppedGuns);
            beginRound(endsAt);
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
        int limit = match.setup.rules().timeLimitTicks();
        int winner = mode.outcome(limit > 0 && state.tick() - state.match.get(MatchField.LIVE_AT) >= limit);
        if (winner == ModeRules.UNDECIDED) {
            return;
        }
        state.match.set(MatchField.WINNER, winner);
        state.match.add(MatchField.ROUNDS, 1);
        if (!entry.hasRounds() || countRoundFor(winner)) {
            endMatch(winner);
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
        return state.match.get(MatchField.roundsOf(winner)) >= entry.roundsToWin();
    }

    private void endMatch(int winner) {
        enter(MatchPhase.MATCH_OVER, 0);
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
