package sirocco.ui.course;

import java.util.List;
import java.util.Optional;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.ui.settings.Action;

/** One thing that the course teaches. It is done once its move has been made and its goal reached. */
@Noun("a step")
public record CourseStep(
        @Doc("What to do, in a word or two") @Chars(max = 24)
        String title,

        @Doc("How and why") @Chars(max = 140) String text,

        @Doc("The actions whose keys are shown") @Items(max = 4)
        List<Action> keys,

        @Doc("What must be seen") Move move,

        @Doc("The name of the target markers that the move must be made on") @Chars(max = 40) @Default("")
        String targets,

        @Doc("On how many of them") @Range(min = 1, max = 16) @Default("1")
        int count,

        @Doc("Where the player must get to") Optional<Goal> goal) {
    /** A part of the ground, and the spot that is marked for it. */
    @Noun("a goal")
    public record Goal(
            @Doc("The marked spot's X") @Range(min = -FAR, max = FAR, unit = Unit.LENGTH)
            int x,

            @Doc("The marked spot's Z") @Range(min = -FAR, max = FAR, unit = Unit.LENGTH)
            int z,

            @Doc("What counts as there: [west, east, north, south]")
            @Items(min = 4, max = 4)
            @Range(min = -FAR, max = FAR, unit = Unit.LENGTH)
            List<Integer> lot) {
        /** Centimetres from the origin. */
        static final int FAR = 10_000;

        boolean holds(PlayerRow player) {
            int atX = player.body.get(Body.X);
            int atZ = player.body.get(Body.Z);
            return atX >= lot.get(0) && atX <= lot.get(1) && atZ >= lot.get(2) && atZ <= lot.get(3);
        }
    }
}
