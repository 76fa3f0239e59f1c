package sirocco.ai.waves;

import sirocco.ai.bot.Bot;
import sirocco.ai.posts.CoverFinder;
import sirocco.ai.tactics.Dodge;
import sirocco.ai.tactics.Engage;
import sirocco.ai.tactics.FallBack;
import sirocco.ai.tactics.Flank;
import sirocco.ai.tactics.Obey;
import sirocco.ai.tactics.PickUp;
import sirocco.ai.tactics.ReloadInSafety;
import sirocco.ai.tactics.Squads;
import sirocco.ai.tactics.Suppress;
import sirocco.ai.tactics.Tactic;
import sirocco.ai.tactics.ThrowGrenade;
import sirocco.ai.tactics.UseCover;
import sirocco.core.content.EnemyType;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.math.Fixed;

/** The tactics of a bot in a match of waves: a defender's, or those of its kind of enemy. */
public final class WaveTactics {
    /** Most enemies stop sprinting this far from a defender. */
    private static final int WARY = Fixed.of(22);

    /** A rusher fires from the first distance, and runs on to strike at the second. */
    private static final int POINT_BLANK = Fixed.of(6);

    private static final int ARMS_LENGTH = Fixed.centimetres(140);

    /** One that marches fires from the first distance, and stops at the second. */
    private static final int SUPPRESSING = Fixed.of(45);

    private static final int CLOSE = Fixed.of(4);

    private static final int SNIPING_NEAREST = Fixed.of(16);
    private static final int SNIPING_FARTHEST = Fixed.of(70);
    private static final int THROWING_NEAREST = Fixed.of(10);
    private static final int THROWING_FARTHEST = Fixed.of(21);

    private WaveTactics() {}

    public static Tactic[] of(Bot bot, Squads squads) {
        CoverFinder shelter = new CoverFinder(bot);
        SurvivalNumbers numbers = bot.world.setup.mode().survival().orElseThrow();
        return bot.self.enemy()
                ? ofEnemy(bot, numbers.kindOf(bot.self).fights(), squads, shelter)
                : ofDefender(bot, squads, shelter);
    }

    private static Tactic[] ofEnemy(Bot bot, EnemyType.Manner manner, Squads squads, CoverFinder shelter) {
        return switch (manner) {
            case RUSH -> new Tactic[] {new Hunt(bot, 0), new Assault(bot, POINT_BLANK, ARMS_LENGTH)};
            case MARCH -> new Tactic[] {new Hunt(bot, WARY), new Assault(bot, SUPPRESSING, CLOSE)};
            case SNIPE ->
                new Tactic[] {new Hunt(bot, WARY), new StandOff(bot, SNIPING_NEAREST, SNIPING_FARTHEST), new Dodge(bot)
                };
            case BOMBARD ->
                new Tactic[] {
                    new Hunt(bot, WARY),
                    new StandOff(bot, THROWING_NEAREST, THROWING_FARTHEST),
                    ThrowGrenade.eager(bot),
                    new Dodge(bot)
                };
            case SKIRMISH ->
                new Tactic[] {
                    new Hunt(bot, WARY),
                    new Flank(bot, squads.flanks),
                    new Suppress(bot),
                    new Engage(bot),
                    new UseCover(bot, shelter, squads.peeks),
                    new ReloadInSafety(bot, shelter),
                    new Dodge(bot)
                };
        };
    }

    private static Tactic[] ofDefender(Bot bot, Squads squads, CoverFinder shelter) {
        Stronghold stronghold = new Stronghold(bot);
        return new Tactic[] {
            new HoldGround(bot, stronghold),
            new Obey(bot),
            new GoShopping(bot),
            new Revive(bot),
            new Tethered(new PickUp(bot), stronghold),
            new Tethered(new StandOff(bot, 0, SUPPRESSING), stronghold),
            Tethered.toStragglers(new Engage(bot)),
            new Tethered(new UseCover(bot, shelter, squads.peeks), stronghold),
            new ThrowGrenade(bot),
            new ReloadInSafety(bot, shelter),
            new Tethered(new FallBack(bot, shelter), stronghold),
            new Dodge(bot)
        };
    }
}
