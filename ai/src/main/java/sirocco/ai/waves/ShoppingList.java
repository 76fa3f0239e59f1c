package sirocco.ai.waves;

import java.util.List;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.WeaponRatings;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Ware;
import sirocco.core.content.Weapon;
import sirocco.core.input.Command;
import sirocco.core.match.ShopTerms;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;

/** What a bot buys next. It judges wares by their data alone, and remembers nothing. */
public final class ShoppingList {
    public static final int NOTHING = -1;

    /** A bot buys one thing in this many ticks. */
    private static final int PERIOD = Config.ticks(700);
    /** Rounds come before armour when less than one part in this many is left. */
    private static final int LOW = 2;

    private ShoppingList() {}

    /** Adds the purchases that bots at the shop make on the coming tick. */
    public static void order(BotWorld world, List<Command> commands) {
        int slot = world.now() % PERIOD;
        if (slot < Config.MAX_PLAYERS) {
            PlayerRow player = world.state.player(slot);
            if (player.seat.is(Seat.BOT) && ShopTerms.access(world.state, player) == ShopTerms.FOR_SALE) {
                int ware = next(world, player);
                if (ware != NOTHING) {
                    commands.add(new Command.Buy(slot, ware));
                }
            }
        }
    }

    /** The place in the shop's list of what the player needs most and can pay for, or {@link #NOTHING}. */
    public static int next(BotWorld world, PlayerRow player) {
        SurvivalNumbers numbers = world.setup.mode().survival().orElseThrow();
        List<Ware> wares = numbers.shop().wares();
        int funds = ShopTerms.funds(numbers, world.state, player);
        int best = NOTHING;
        long most = 0;
        for (int i = 0; i < wares.size(); i++) {
            Ware ware = wares.get(i);
            Need need = ware.price() <= funds && ShopTerms.needs(world.content, player, ware)
                    ? need(world.content, player, wares, ware)
                    : Need.NONE;
            long worth = need == Need.NONE ? 0 : ((long) need.ordinal() << Integer.SIZE) + ware.price();
            if (worth > most) {
                most = worth;
                best = i;
            }
        }
        return best;
    }

    /** From least to most. Among equals the dearest is bought. */
    private enum Need {
        NONE,
        GRENADES,
        ARMOUR,
        ROUNDS,
        BETTER_GUN
    }

    private static Need need(Content content, PlayerRow player, List<Ware> wares, Ware ware) {
        boolean inHand = content.weapon(player.arms.get(Arms.WEAPON)).slot() == Weapon.Slot.PRIMARY;
        Weapon primary = content.weapon(player.arms.get(inHand ? Arms.WEAPON : Arms.STOWED_WEAPON));
        return switch (ware.sells()) {
            case WEAPON ->
                suits(content.weapon(ware.weapon())) && ware.price() > priceOf(primary, wares) * 3 / 2
                        ? Need.BETTER_GUN
                        : Need.NONE;
            case AMMUNITION ->
                player.arms.get(inHand ? Arms.RESERVE : Arms.STOWED_RESERVE) * LOW < primary.reserve()
                        ? Need.ROUNDS
                        : Need.NONE;
            case ARMOUR ->
                player.vitals.get(Vitals.ARMOUR) * LOW < content.tuning().life().maxArmour() ? Need.ARMOUR : Need.NONE;
            case GRENADES -> player.arms.is(Arms.FRAGS) ? Need.NONE : Need.GRENADES;
        };
    }

    /** Against a crowd a bot wants a primary that fires fast and reaches across a street. */
    private static boolean suits(Weapon gun) {
        return gun.slot() == Weapon.Slot.PRIMARY
                && !WeaponRatings.deliberate(gun)
                && WeaponRatings.reachesAcrossAStreet(gun);
    }

    private static int priceOf(Weapon gun, List<Ware> wares) {
        for (int i = 0; i < wares.size(); i++) {
            if (wares.get(i).weapon() == gun.id()) {
                return wares.get(i).price();
            }
        }
        return 0;
    }
}
