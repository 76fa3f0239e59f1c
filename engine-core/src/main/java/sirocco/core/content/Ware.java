package sirocco.core.content;

import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;
import sirocco.core.field.When;

/** Something that a shop sells. */
@Noun("a ware")
public record Ware(
        @Doc("What the buyer gets") Goods sells,

        @Doc("The gun") @Refers("weapon") @When(key = "sells", is = "weapon")
        int weapon,

        @Doc("What it costs, in points") @Range(max = 1_000_000)
        int price) {

    /** What a buyer gets. */
    public enum Goods {
        /** A gun with all its rounds, in place of the one of that slot. */
        WEAPON,
        /** All the spare rounds for both guns. */
        AMMUNITION,
        /** Full armour. */
        ARMOUR,
        /** As many grenades of each kind as a life begins with. */
        GRENADES
    }
}
