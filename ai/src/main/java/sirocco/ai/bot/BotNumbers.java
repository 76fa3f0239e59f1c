package sirocco.ai.bot;

import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.TIME;

import java.util.Map;
import java.util.Objects;
import sirocco.core.config.Config;
import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;
import sirocco.core.input.PingKind;
import sirocco.core.match.Difficulty;

/** The bots' skills and the weights of their tactics. */
@Noun("the bots' numbers")
public record BotNumbers(
        @Doc("How well a bot plays") Map<Difficulty, DifficultyProfile> difficulties,

        @Doc("The factor on the score of the tactic under way") @Range(min = 100, max = 500, unit = PERCENT)
        int commitment,

        @Doc("The most by which a bot's own weights differ from these") @Range(max = 50, unit = PERCENT)
        int temperament,

        @Doc("The share of its distance that a sound carries through walls") @Range(max = 100, unit = PERCENT)
        int muffled,

        @Doc("How people's orders are taken") Orders orders,

        @Doc("How a team plays for bombs and flags") Plans plans,

        @Doc("The weights and the rest of a tactic") Map<TacticKind, TacticNumbers> tactics) {
    private static final BotNumbers BUILT_IN = RecordFile.of(BotNumbers.class, "bot numbers", 1)
            .resource(BotNumbers.class, "/sirocco/ai/bots.json")
            .orThrow();

    /** Who obeys a ping, and for how long. */
    @Noun("the orders")
    public record Orders(
            @Doc("How many bots take one") @Range(min = 1, max = Config.MAX_PLAYERS)
            int squad,

            @Doc("The longest that a ping is looked into") @Range(max = 600_000, unit = TIME)
            int ping,

            @Doc("How long an order stands") @Range(max = 600_000, unit = TIME)
            int order) {

        public int ticksOf(PingKind kind) {
            return kind.isSighting() ? ping : order;
        }
    }

    /** The numbers of a team's plans. */
    @Noun("the plans")
    public record Plans(
            @Doc("How far from its target a team gathers") @Range(min = 500, max = 10_000, unit = LENGTH)
            int ring,

            @Doc("The share of the team that is waited for") @Range(max = 100, unit = PERCENT)
            int quorum,

            @Doc("The longest that the first to arrive waits") @Range(max = 60_000, unit = TIME)
            int patience,

            @Doc("With less than this to spare after walking to a site and planting, attackers wait no longer")
            @Range(max = 60_000, unit = TIME)
            int latePush,

            @Doc("The same for defenders, after walking to the bomb and defusing") @Range(max = 60_000, unit = TIME)
            int lateRetake,

            @Doc("How long attackers wait after a failed push, for the defenders to spread out again")
            @Range(max = 60_000, unit = TIME)
            int lull,

            @Doc("How far from an objective its guards stand") @Range(min = 100, max = 3000, unit = LENGTH)
            int spread,

            @Doc("The share of rounds in which attackers bide their time") @Range(max = 100, unit = PERCENT)
            int slowRounds,

            @Doc("The share of the attackers that must be seen at a site for defenders to rotate")
            @Range(max = 100, unit = PERCENT)
            int alarm,

            @Doc("How far apart the sites may be for defenders always to share them")
            @Range(max = 50_000, unit = LENGTH)
            int rotation,

            @Doc("The chance that all but one guard one site, for each metre more") @Range(max = 100, unit = PERCENT)
            int stackPerMetre,

            @Doc("Against how many times its number a side is overwhelmed") @Range(min = 2, max = 100)
            int hopeless,

            @Doc("With less than this on the clock, an overwhelmed side only saves its lives")
            @Range(max = 600_000, unit = TIME)
            int lostCause,

            @Doc("The share of a team that guards its flag") @Range(max = 100, unit = PERCENT)
            int guards) {}

    /** How much one tactic is favoured. */
    @Noun("a tactic")
    public record TacticNumbers(
            @Doc("Its weight for easy bots") @Range(max = 1000)
            int easy,

            @Doc("Its weight for normal bots") @Range(max = 1000)
            int normal,

            @Doc("Its weight for hard bots") @Range(max = 1000)
            int hard,

            @Doc("Its weight for veterans") @Range(max = 1000)
            int veteran,

            @Doc("How long it is left alone once it ends") @Named("rest") @Range(max = 60_000, unit = TIME)
            int restTicks) {
        public int weight(Difficulty difficulty) {
            return switch (difficulty) {
                case EASY -> easy;
                case NORMAL -> normal;
                case HARD -> hard;
                case VETERAN -> veteran;
            };
        }
    }

    /** The numbers as shipped. */
    public static BotNumbers builtIn() {
        return BUILT_IN;
    }

    public DifficultyProfile of(Difficulty difficulty) {
        return Objects.requireNonNull(difficulties.get(difficulty));
    }

    public TacticNumbers of(TacticKind tactic) {
        return Objects.requireNonNull(tactics.get(tactic));
    }
}
