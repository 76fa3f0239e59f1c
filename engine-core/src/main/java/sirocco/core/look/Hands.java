package sirocco.core.look;

import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.MILLIMETRES;

import java.util.Optional;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** Where the hands go. Fingers close by themselves on a solid of the size that is given. */
@Noun("a look's hands")
public record Hands(
        @Doc("What the right hand holds") Firing firing,

        @Doc("The height of the floor that the trigger hangs from") @Range(min = -200, max = 0, unit = MILLIMETRES)
        int floor,

        @Doc("The left hand at rest") Hold support,
        @Doc("The left hand on the magazine") Hold magazine,
        @Doc("The hand on what chambers a round") Hold handle,
        @Doc("The left hand on a belt's cover") Optional<Hold> cover,

        @Doc("Where the trigger is from the eye, when the gun is not aimed")
        GunPoint carry,

        @Doc("How the gun is turned there") GunTurn carryTurn) {

    /** The two grips that a right hand knows. */
    public enum Firing {
        /** The kit's, behind the trigger guard of a long gun. */
        PISTOL_GRIP,
        /** A handgun's own frame. */
        HANDGUN
    }

    /** One hand on one part. */
    @Noun("a hold")
    public record Hold(
            @Doc("How the hand lies") Kind type,
            @Doc("The middle of what it holds") GunPoint at,

            @Doc("How wide that is") @Range(min = 10, max = 150, unit = MILLIMETRES) @Default("30")
            int width,

            @Doc("How deep that is for a fist, or how high for a cradle")
            @Range(min = 10, max = 150, unit = MILLIMETRES)
            @Default("30")
            int depth,

            @Doc("How far a fist's part leans its top forward") @Range(min = -45, max = 45, unit = ANGLE) @Default("0")
            int lean) {

        /** How a hand lies. */
        public enum Kind {
            /** Under a forend. */
            CRADLE,
            /** Round an upright part. */
            FIST,
            /** Over a handle on the left. */
            HOOK,
            /** Round the right hand, on a handgun. */
            CUP,
            /** On something small, between thumb and fingers. */
            PINCH
        }
    }
}
