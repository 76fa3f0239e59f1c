package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.posts.CoverFinder;

/** The tactics of a bot in any match but one of waves. */
public final class StandardTactics {
    private StandardTactics() {}

    public static Tactic[] of(Bot bot, Squads squads) {
        if (bot.world.kit.duelling()) {
            return new Tactic[] {new Engage(bot)};
        }
        CoverFinder shelter = new CoverFinder(bot);
        return new Tactic[] {
            new Patrol(bot, squads),
            new TakeObjective(bot, squads),
            new DoDuty(bot, squads.playbook),
            new Overwatch(bot),
            new Search(bot),
            new Flank(bot, squads.flanks),
            new PickUp(bot),
            new Obey(bot),
            new Suppress(bot),
            new Engage(bot),
            new Rush(bot),
            new Strike(bot),
            new UseCover(bot, shelter, squads.peeks),
            new ThrowGrenade(bot),
            new ReloadInSafety(bot, shelter),
            new FallBack(bot, shelter),
            new Dodge(bot)
        };
    }
}
