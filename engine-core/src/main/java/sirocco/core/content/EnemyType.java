package sirocco.core.content;

import static sirocco.core.field.Unit.PERCENT;

import sirocco.core.config.Config;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;

/** One kind of enemy in a wave. */
@Noun("an enemy")
public record EnemyType(
        @Doc("What players see it called") @Chars(max = Config.MAX_NAME_LENGTH)
        String name,

        @Doc("What it wears") Garb look,
        @Doc("How it fights") Manner fights,
        @Doc("Its gun") @Refers("weapon") int weapon,

        @Doc("Its frag grenades") @Range(max = 99) @Default("0")
        int frags,

        @Doc("Its health in the first wave") @Range(min = 1, max = 10_000)
        int health,

        @Doc("Its armour") @Range(max = 10_000) @Default("0")
        int armour,

        @Doc("Its share of a defender's speed") @Range(min = 10, max = 250, unit = PERCENT) @Default("100")
        int speed,

        @Doc("The share of a weapon's damage that it does in the first wave")
        @Range(min = 1, max = 1000, unit = PERCENT)
        int damage,

        @Doc("What killing it earns, besides the tuning's points for a kill") @Range(max = 10_000) @Default("0")
        int bounty,

        @Doc("The chance that it leaves a drop, as a player would") @Range(max = 100, unit = PERCENT)
        int loot,

        @Doc("The wave that it first comes in, and leads") @Range(min = 1, max = 1000) @Default("1")
        int firstWave,

        @Doc("How often it comes, against the other kinds' weights") @Range(min = 1, max = 1000)
        int weight,

        @Doc("The most of its kind in play at once; 0 is no limit") @Range(max = 16) @Default("0")
        int most) {

    /** What it wears. It changes nothing in logic. */
    public enum Garb {
        /** Shirt sleeves and a red head wrap. */
        RUNNER,
        /** The other side's usual uniform. */
        SOLDIER,
        /** A pale hood and cape. */
        HOODED,
        /** A gas mask, and yellow canisters on the chest and back. */
        BOMBER,
        /** Black plates, with a visor. */
        JUGGERNAUT
    }

    /** How it fights. Only bots read it. */
    public enum Manner {
        /** Sprints at the nearest defender, and stops for nothing. */
        RUSH,
        /** Flanks, and fights from cover. */
        SKIRMISH,
        /** Stops as soon as it has a line, and keeps its distance. */
        SNIPE,
        /** Throws grenades from a distance, at what it sees and at what hides. */
        BOMBARD,
        /** Walks straight on, firing. */
        MARCH
    }
}
