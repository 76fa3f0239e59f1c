package sirocco.ai.bot;

/**
 * What every bot is held to, for trying out data.
 *
 * @param skill the id of a skill that each carries, or zero
 * @param weapon the id of the one gun that each fights with, or zero
 * @param duelling whether they only stand and fight, with the gun in their hands and nothing else
 */
public record BotKit(int skill, int weapon, boolean duelling) {
    public static final BotKit FREE = new BotKit(0, 0, false);
    public static final BotKit DUEL = new BotKit(0, 0, true);

    boolean keepsToOneGun() {
        return weapon != 0 || duelling;
    }
}
