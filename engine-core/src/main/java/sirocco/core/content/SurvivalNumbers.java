package sirocco.core.content;

import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.TIME;

import java.util.List;
import sirocco.core.field.Checked;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;

/** The numbers of a mode in which a few defenders hold out against waves. */
@Noun("the survival numbers")
public record SurvivalNumbers(
        @Doc("The most who defend, people and bots together") @Range(min = 1, max = 8)
        int defenders,

        @Doc("The primary weapon that a defender's life begins with") @Refers("weapon")
        int primary,

        @Doc("The secondary weapon that a defender's life begins with") @Refers("weapon")
        int secondary,

        @Doc("How the waves come and grow") Growth waves,
        @Doc("Going down, and being revived") Down down,
        @Doc("What defenders have to spend, and on what") Market shop,
        @Doc("The kinds of enemy") @Items(min = 1, max = 16) List<EnemyType> enemies)
        implements Checked {

    public static final int DEFENDERS = 0;
    public static final int ENEMIES = 1;

    private static final int WHOLE = 100;

    /** How the waves come and grow. */
    @Noun("the waves")
    public record Growth(
            @Named("first_break") @Doc("The time before the first wave") @Range(min = 1, max = 600_000, unit = TIME)
            int firstBreakTicks,

            @Named("break") @Doc("The time between two waves") @Range(min = 1, max = 600_000, unit = TIME)
            int breakTicks,

            @Doc("The enemies in the first wave, against one defender") @Range(min = 1, max = 200)
            int size,

            @Doc("How many more each later wave has") @Range(max = 100)
            int moreEachWave,

            @Doc("What each defender after the first adds to a wave") @Range(max = 200, unit = PERCENT)
            int morePerDefender,

            @Doc(
                    "The most who are in play at once in the first wave. Each later wave and each further defender adds one")
            @Range(min = 1, max = 16)
            int atOnce,

            @Doc("The most that this grows to") @Range(min = 1, max = 16)
            int mostAtOnce,

            @Named("interval") @Doc("The least time between two enemies coming in") @Range(max = 60_000, unit = TIME)
            int intervalTicks,

            @Doc("What each later wave adds to the enemies' health") @Range(max = 100, unit = PERCENT)
            int healthEachWave,

            @Doc("What each later wave adds to their damage") @Range(max = 100, unit = PERCENT)
            int damageEachWave,

            @Named("patience")
            @Doc("An enemy who is unseen and unhurt after this long is lost, and comes in again")
            @Range(min = 5000, max = 600_000, unit = TIME)
            int patienceTicks) {

        public int size(int wave, int defenders) {
            return (size + moreEachWave * (wave - 1)) * (WHOLE + morePerDefender * (defenders - 1)) / WHOLE;
        }

        public int atOnce(int wave, int defenders) {
            return Math.min(mostAtOnce, atOnce + (wave - 1) + (defenders - 1));
        }

        public int health(EnemyType kind, int wave) {
            return kind.health() * (WHOLE + healthEachWave * (wave - 1)) / WHOLE;
        }

        /** What is left of an enemy's blow of so many points; never nothing. */
        public int damage(EnemyType kind, int wave, int points) {
            long share = (long) kind.damage() * (WHOLE + damageEachWave * (wave - 1));
            return (int) Math.max(1, Math.min(Short.MAX_VALUE, points * share / (WHOLE * WHOLE)));
        }
    }

    /** Going down, and being revived. */
    @Noun("going down")
    public record Down(
            @Named("bleed_out")
            @Doc("How long a defender who is down lasts")
            @Range(min = 1, max = 600_000, unit = TIME)
            int bleedOutTicks,

            @Named("revive")
            @Doc("How long a team-mate must hold Use by them")
            @Range(min = 1, max = 60_000, unit = TIME)
            int reviveTicks,

            @Doc("How near that team-mate must be") @Range(min = 100, max = 1000, unit = LENGTH)
            int reach,

            @Doc("The share of full health that they get up with") @Range(min = 1, max = 100, unit = PERCENT)
            int health,

            @Doc("What a revive earns") @Range(max = 10_000) int points) {}

    /** What defenders have to spend, and on what. */
    @Noun("the shop")
    public record Market(
            @Doc("The points that each defender starts with") @Range(max = 100_000)
            int startPoints,

            @Doc("What each gets for a finished wave") @Range(max = 100_000)
            int wavePoints,

            @Doc("How near a buyer must be") @Range(min = 200, max = 50_000, unit = LENGTH)
            int reach,

            @Doc("What is for sale, in the order in which it is shown") @Items(max = Market.MAX_WARES)
            List<Ware> wares) {

        public static final int MAX_WARES = 16;
    }

    /** The kind of one of a wave's enemies. */
    public EnemyType kindOf(PlayerRow enemy) {
        return enemies.get(enemy.seat.get(Seat.ENEMY) - 1);
    }

    @Override
    public void check(Mistakes mistakes) {
        if (enemies.stream().noneMatch(kind -> kind.firstWave() == 1 && kind.most() == 0)) {
            mistakes.error(
                    this, "enemies", "needs a kind with \"first_wave\": 1 and no \"most\", to fill the waves with");
        }
    }
}
