package sirocco.net.sealing;

import sirocco.core.bus.EventBus;
import sirocco.core.match.Simulation;
import sirocco.core.query.BotPlans;
import sirocco.core.vocabulary.Topics;

/** Carries the bots' plans from the server's thread to the host's debug overlay, for as long as that keeps asking. */
public final class BotPlanRelay {
    private static final int INTERVAL_TICKS = 6;

    private final BotPlans plans = new BotPlans();
    private volatile boolean asked;

    public synchronized void read(BotPlans into) {
        into.copyFrom(plans);
        asked = true;
    }

    public void offer(Simulation simulation) {
        if (asked && simulation.state().tick() % INTERVAL_TICKS == 0) {
            refresh(simulation.bus());
        }
    }

    private synchronized void refresh(EventBus bus) {
        asked = false;
        if (bus.answers(Topics.AI_PLANS)) {
            bus.ask(Topics.AI_PLANS, plans);
        }
    }
}
