package sirocco.ai.waves;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.ground.Lattice;
import sirocco.ai.tactics.Tactic;
import sirocco.core.match.ShopTerms;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.WaveStatus;

/** Between waves, goes to the shop while there is something on its {@link ShoppingList}. */
final class GoShopping extends Tactic {
    /** Bots stand this far from the shop, each on its own side. */
    private static final int QUEUE = Fixed.centimetres(150);

    private static final int SIDE = Angle.degrees(100);

    private final Vec point = new Vec();
    private final Vec counter = new Vec();

    GoShopping(Bot bot) {
        super(TacticKind.SHOP, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        boolean open = ShopTerms.access(world.state, bot.self) != ShopTerms.CLOSED;
        return open && ShoppingList.next(world, bot.self) != ShoppingList.NOTHING ? FULL : 0;
    }

    @Override
    public boolean begin() {
        Row<ObjectiveField> shop = WaveStatus.shop(world.state);
        if (shop == null) {
            return false;
        }
        int middle = world.lattice.cellNear(shop.read(ObjectiveField.X, counter));
        int beside = world.lattice.cellAt(
                point.look(bot.self.slot * SIDE, 0).scale(QUEUE).add(counter));
        boolean room = middle != Lattice.NONE && beside != Lattice.NONE && world.lattice.straight(middle, beside);
        return bot.walker.goTo(room ? beside : middle);
    }

    @Override
    public boolean act() {
        boolean there = ShopTerms.access(world.state, bot.self) == ShopTerms.FOR_SALE;
        bot.orders.sprint = !there;
        if (there) {
            bot.orders.watch(bot.eye, counter);
        }
        return there || bot.walker.travelling();
    }
}
