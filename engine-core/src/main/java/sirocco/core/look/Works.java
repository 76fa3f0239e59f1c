package sirocco.core.look;

import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.FACTOR;
import static sirocco.core.field.Unit.MILLIMETRES;

import sirocco.core.content.ReloadMoments;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.math.Fixed;

/** The moving parts of a gun. They choose its reload, for the hands and for the sounds. */
@Noun("a look's works")
public record Works(
        @Doc("What a reload changes") Feed feed,
        @Doc("How the first round is chambered") Chambering chambering,

        @Doc("How far the bolt goes back") @Range(max = 200, unit = MILLIMETRES)
        int travel,

        @Doc("How far the magazine leans its top forward") @Range(min = -45, max = 45, unit = ANGLE) @Default("0")
        int wellLean,

        @Doc("Where a cover or a cylinder's crane turns") @Default("[0, 0, 0]")
        GunPoint hinge,

        @Doc("The middle of a cylinder") @Default("[0, 0, 0]")
        GunPoint cylinder,

        @Doc("Where a hammer turns") @Default("[0, 0, 0]") GunPoint hammer,

        @Doc("Where single rounds are pushed in: from above if that is above the bore, and else from below")
        GunPoint breech,

        @Doc("The length of a spent case. From 60 it is a shotgun's, and at 0 none is thrown")
        @Named("case")
        @Range(max = 100, unit = MILLIMETRES)
        int caseLength,

        @Doc("How hard the drawn gun recoils, where a rifle's is 1") @Range(max = 6, unit = FACTOR)
        int kick,

        @Doc("The size of the muzzle's flash, where a rifle's is 1") @Range(max = 4, unit = FACTOR)
        int flash) {

    private static final int SHORTEST_SHELL = Fixed.of(60);

    /** What a reload changes. */
    public enum Feed {
        MAGAZINE,
        BELT,
        CYLINDER,
        ROCKET
    }

    /** How the first round is chambered. */
    public enum Chambering {
        /** The bolt stays back until a catch is pressed. */
        CATCH,
        /** A handle is pulled and let go. */
        HANDLE,
        /** The right hand works a bolt, and does so after every shot too. */
        BOLT,
        NONE
    }

    public boolean firesShells() {
        return caseLength >= SHORTEST_SHELL;
    }

    /** Whether a shot throws its case out, at once or when the bolt is worked. */
    public boolean throwsCases() {
        return caseLength > 0 && feed != Feed.CYLINDER;
    }

    /** When the first round is chambered, in per cent of a reload with no round left. */
    public int chamberedAt() {
        return feed == Feed.BELT || chambering == Chambering.BOLT
                ? ReloadMoments.CHAMBERED_LATE
                : ReloadMoments.CHAMBERED;
    }
}
