package sirocco.world.generator.recipe;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.level.TownSize;
import sirocco.world.plan.Plan;

/**
 * The design of a fight: its places, and the lanes between them. It gives the south half and the axis, and east is the low
 * side. The north half is the twin, or in a town with no symmetry is drawn afresh from the same sketch.
 */
@Noun("a sketch")
public record Sketch(
        @Doc("What the layout is called") @Chars(max = 32) String name,

        @Doc("How often it is drawn") @Range(min = 1, max = 100)
        int weight,

        @Doc("What a theme must have along its low side to use it. Left out, every theme does")
        Optional<TownStyle.Edge> edge,

        @Doc("The smallest town that is drawn from it") @Default("small")
        TownSize from,

        @Doc("The symmetries to draw from") @Items(min = 1, max = 12)
        List<Plan.Symmetry> symmetries,

        @Doc("Where the fight gathers") @Items(min = 4, max = 20)
        List<Node> places,

        @Doc("The ways between them") @Items(min = 1, max = 30)
        List<Lane> lanes)
        implements Checked {
    public enum Role {
        /** The objective that both sides race for. */
        MIDDLE,
        /** A side's flag. */
        BASE,
        /** A side's own objective, and a bomb site on the defenders' side. */
        SITE,
        /** The other bomb site. */
        SECOND_SITE,
        /** Quays round three sides of a dock that is open to the sea. */
        BASIN,
        COURT
    }

    @Noun("a place")
    public record Node(
            @Doc("What the lanes call it") @Chars(max = 32) String id,
            @Doc("What it is for") @Default("court") Role role,

            @Doc("How far east it lies; at 100 it touches the town's rim")
            @Range(min = -100, max = 100, unit = Unit.PERCENT)
            int x,

            @Doc("How far south it lies; at 0 it is on the axis") @Range(max = 100, unit = Unit.PERCENT)
            int z,

            @Doc("From west to east, in a medium town") Spread width,
            @Doc("From north to south, in a medium town") Spread depth,

            @Doc("The least that it stands above the lowest street")
            @Default("0")
            @Range(max = 680, unit = Unit.CENTIMETRES)
            int rise,

            @Doc("The smallest town that has it; lanes pass it by in the others") @Default("small")
            TownSize from) {}

    @Noun("a lane")
    public record Lane(
            @Doc("The places that it joins, in order") @Items(min = 2, max = 10) @Chars(max = 32)
            List<String> through,

            @Doc("How wide it is, in a medium town") Spread width,

            @Doc("The chance of each stretch. Below 100, one that does not fit is left out")
            @Default("100")
            @Range(max = 100, unit = Unit.PERCENT)
            int chance) {}

    @Override
    public void check(Mistakes mistakes) {
        for (Role role : List.of(Role.MIDDLE, Role.BASE, Role.SITE, Role.SECOND_SITE)) {
            if (places.stream()
                            .filter(node -> node.role() == role && node.from() == TownSize.SMALL)
                            .count()
                    != 1) {
                mistakes.error(
                        this, "places", "need exactly one " + role.name().toLowerCase(Locale.ROOT) + " at every size");
            }
        }
        List<String> ids = places.stream().map(Node::id).toList();
        lanes.stream()
                .filter(lane -> !ids.containsAll(lane.through()))
                .forEach(lane -> mistakes.error(lane, "through", "may name only " + String.join(", ", ids)));
    }
}
