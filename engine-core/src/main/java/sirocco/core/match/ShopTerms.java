package sirocco.core.match;

import sirocco.core.content.Content;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Tuning;
import sirocco.core.content.Ware;
import sirocco.core.content.Weapon;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;

/** Whether a player may buy something. The rules decide by it, the shop's panel explains by it, and bots choose by it. */
public enum ShopTerms {
    FOR_SALE(""),
    NO_SUCH_WARE("The shop does not sell that."),
    CLOSED("The shop is open only between waves."),
    TOO_FAR("Stand at the shop to buy."),
    NOT_NEEDED("You have that already."),
    TOO_DEAR("You do not have the points for that.");

    /** A buyer may stand this far above or below the shop. */
    private static final int HEADROOM = Fixed.centimetres(200);

    /** Why not, for the player. */
    public final String reason;

    ShopTerms(String reason) {
        this.reason = reason;
    }

    /** @param ware a place in the shop's list, which may be any number */
    public static ShopTerms of(MatchSetup setup, MatchState state, PlayerRow buyer, int ware) {
        SurvivalNumbers numbers = setup.mode().survival().orElse(null);
        if (numbers == null || ware < 0 || ware >= numbers.shop().wares().size()) {
            return NO_SUCH_WARE;
        }
        ShopTerms access = access(state, buyer);
        if (access != FOR_SALE) {
            return access;
        }
        Ware wanted = numbers.shop().wares().get(ware);
        if (!needs(setup.content(), buyer, wanted)) {
            return NOT_NEEDED;
        }
        return wanted.price() > funds(numbers, state, buyer) ? TOO_DEAR : FOR_SALE;
    }

    /** Whether the player may buy anything at all. */
    public static ShopTerms access(MatchState state, PlayerRow buyer) {
        Row<ObjectiveField> shop = WaveStatus.shop(state);
        if (shop == null || !shop.is(ObjectiveField.TIMER) || MatchPhase.of(state) != MatchPhase.LIVE) {
            return CLOSED;
        }
        long east = (long) buyer.body.get(Body.X) - shop.get(ObjectiveField.X);
        long south = (long) buyer.body.get(Body.Z) - shop.get(ObjectiveField.Z);
        long reach = shop.get(ObjectiveField.RADIUS);
        boolean near = east * east + south * south <= reach * reach
                && Math.abs(buyer.body.get(Body.Y) - shop.get(ObjectiveField.Y)) <= HEADROOM;
        return near && buyer.standing() && !buyer.enemy() ? FOR_SALE : TOO_FAR;
    }

    /** What a player can spend. One who joins late has the points of every finished wave too. */
    public static int funds(SurvivalNumbers numbers, MatchState state, PlayerRow player) {
        int given = numbers.shop().startPoints() + numbers.shop().wavePoints() * state.match.get(MatchField.ROUNDS);
        return Math.max(0, given + player.score.get(Score.POINTS) - player.score.get(Score.SPENT));
    }

    /** Whether the ware would change what the player carries. */
    public static boolean needs(Content content, PlayerRow player, Ware ware) {
        Row<Arms> arms = player.arms;
        Tuning tuning = content.tuning();
        Weapon held = content.weapon(arms.get(Arms.WEAPON));
        Weapon stowed = content.weapon(arms.get(Arms.STOWED_WEAPON));
        return switch (ware.sells()) {
            case WEAPON -> held.id() != ware.weapon() && stowed.id() != ware.weapon();
            case AMMUNITION ->
                arms.get(Arms.RESERVE) < held.reserve() || arms.get(Arms.STOWED_RESERVE) < stowed.reserve();
            case ARMOUR -> player.vitals.get(Vitals.ARMOUR) < tuning.life().maxArmour();
            case GRENADES ->
                arms.get(Arms.FRAGS) < tuning.frag().count()
                        || arms.get(Arms.SMOKES) < tuning.smoke().count()
                        || arms.get(Arms.FLASHBANGS) < tuning.flashbang().count();
        };
    }

    /** A weapon as this player gets it: with the attachments of their loadout, if it is in that. */
    public static int asFitted(Content content, PlayerRow player, int weapon) {
        boolean primary = content.weapon(weapon).slot() == Weapon.Slot.PRIMARY;
        int chosen = player.seat.get(primary ? Seat.NEXT_PRIMARY : Seat.NEXT_SECONDARY);
        return content.weapon(chosen).id() == weapon ? chosen : weapon;
    }
}
