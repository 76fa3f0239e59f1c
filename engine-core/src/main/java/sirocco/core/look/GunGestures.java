package sirocco.core.look;

import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;

/**
 * How one gun is handled. A track is a line of keys, each of seven numbers: a moment in per cent; millimetres right, up
 * and ahead; and degrees up, to the right and clockwise. It ends at rest, and starts there unless it has a key at 0.
 */
@Noun("a look's gestures")
public record GunGestures(
        @Doc("The gun's track as it is drawn") @Chars(max = GunShape.LONGEST_LINE, pattern = TRACK, hint = HINT)
        String draw,

        @Doc("Its track as it is looked over") @Chars(max = GunShape.LONGEST_LINE, pattern = TRACK, hint = HINT)
        String inspect,

        @Doc("What the hands check in the second half of that")
        Check check,

        @Doc("What is added to the usual track of a reload")
        @Chars(max = GunShape.LONGEST_LINE, pattern = TRACK, hint = HINT)
        String reload,

        @Doc("The same for a reload with no round left")
        @Chars(max = GunShape.LONGEST_LINE, pattern = TRACK, hint = HINT)
        String emptyReload,

        @Doc("How a magazine leaves its well") Release release) {

    private static final String KEY = "[0-9]{1,2}(,-?[0-9]{1,3}){6}";
    static final String TRACK = KEY + "( +" + KEY + ")*";
    static final String HINT = "keys of seven whole numbers like \"30,-80,70,40,10,-45,15\", the first from 0 to 99";

    /** What the hands check when the gun is looked over. */
    public enum Check {
        NONE,
        /** The bolt is eased back to show the round. */
        CHAMBER,
        /** The magazine is drawn part of the way and pressed home, or a cover or a cylinder is opened. */
        FEED
    }

    /** How a magazine leaves its well. */
    public enum Release {
        /** It is pulled straight out. */
        PULL,
        /** The same, but an empty one falls free while the hand fetches the next. */
        DROP,
        /** It is rocked out and in about its front edge. */
        ROCK
    }
}
