package sirocco.weapons;

import sirocco.core.content.Content;
import sirocco.core.content.Ware;
import sirocco.core.event.PlayerEvent;
import sirocco.core.match.Match;
import sirocco.core.match.ShopTerms;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/** Hands over the guns, rounds and grenades that a shop has sold. */
final class Purchases {
    private final Match match;
    private final Content content;
    private final Inventory inventory;

    Purchases(Match match, Inventory inventory) {
        this.match = match;
        content = match.setup.content();
        this.inventory = inventory;
    }

    void deliver(PlayerEvent sale) {
        PlayerRow buyer = match.state.player(sale.actor);
        Row<Arms> arms = buyer.arms;
        Ware ware = match.setup.mode().survival().orElseThrow().shop().wares().get(sale.value);
        switch (ware.sells()) {
            case WEAPON -> inventory.replace(buyer, ShopTerms.asFitted(content, buyer, ware.weapon()));
            case AMMUNITION -> {
                arms.set(Arms.RESERVE, content.weapon(arms.get(Arms.WEAPON)).reserve());
                arms.set(
                        Arms.STOWED_RESERVE,
                        content.weapon(arms.get(Arms.STOWED_WEAPON)).reserve());
            }
            case GRENADES -> inventory.refillGrenades(arms);
            case ARMOUR -> {}
        }
    }
}
