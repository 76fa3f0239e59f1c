package sirocco.world.plan;

import java.util.List;
import java.util.Optional;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.level.Fixture;
import sirocco.core.level.Marker;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;

/**
 * One thing in a plan. A {@code level} is a height above the map's zero; {@code up}, {@code height} and {@code rise}
 * count from the ground where the part stands. A {@code twin_} field is for the twin half of a symmetric map.
 */
@Noun("a part")
public sealed interface PlanPart
        // Listed, since the order that a compiler infers varies, and the schema follows it.
        permits PlanPart.Terrace,
                PlanPart.Slope,
                PlanPart.Water,
                PlanPart.Paving,
                PlanPart.Block,
                PlanPart.Bridge,
                PlanPart.House,
                PlanPart.Shed,
                PlanPart.Wall,
                PlanPart.Arch,
                PlanPart.Gate,
                PlanPart.Platform,
                PlanPart.Deck,
                PlanPart.Stairs,
                PlanPart.Fence,
                PlanPart.Prop,
                PlanPart.ListedFixture,
                PlanPart.NoFixtures,
                PlanPart.Spawn,
                PlanPart.CapturePoint,
                PlanPart.ModeMarker,
                PlanPart.NamedPlace {
    String LOT = "Where it lies: [west, east, north, south]";
    String AT = "Where it stands: [x, z]";
    String FACING = "The bearing of its front, clockwise from north";
    String UP = "Its height above the ground. Left out, it stands on the ground, platform or ground floor there";
    String TWIN = "The same for the twin half, if it differs";
    String MADE_OF = "What it is made of, for bullets and ears";
    String COVER = "What it is covered with";
    String ROOF = "Flat, or pitched with its ridge running that way";

    @Noun("a terrace")
    record Terrace(
            @Doc(LOT) Lot lot,

            @Doc("The height of its top, which replaces any ground listed before it")
            @Range(min = Plan.LOWEST, max = Plan.HIGHEST, unit = Unit.CENTIMETRES)
            int level,

            @Doc(COVER) @Default("earth") Pavement paving)
            implements PlanPart {}

    @Noun("a slope")
    record Slope(
            @Doc(LOT) Lot lot,
            @Doc("Its low side") Bearing foot,

            @Doc("The level of its low side") @Range(min = Plan.LOWEST, max = Plan.HIGHEST, unit = Unit.CENTIMETRES)
            int from,

            @Doc("The level of its high side") @Range(min = Plan.LOWEST, max = Plan.HIGHEST, unit = Unit.CENTIMETRES)
            int to,

            @Doc("Whether it is a stepped lane") @Default("false")
            boolean steps,

            @Doc(COVER) @Default("earth") Pavement paving)
            implements PlanPart {}

    @Noun("a stretch of water")
    record Water(
            @Doc(LOT) Lot lot,

            @Doc("The level of its surface. Nobody can enter it")
            @Default("-150")
            @Range(min = Plan.LOWEST, max = Plan.HIGHEST, unit = Unit.CENTIMETRES)
            int level)
            implements PlanPart {}

    @Noun("a stretch of paving")
    record Paving(
            @Doc(LOT) Lot lot,
            @Doc("What the ground there is covered with") Pavement paving) implements PlanPart {}

    @Noun("a block")
    record Block(
            @Doc(LOT) Lot lot,

            @Doc("How tall this house that nobody enters is") @Default("2") @Range(min = 1, max = 6)
            int storeys,

            @Doc(TWIN) @Range(min = 1, max = 6) Optional<Integer> twinStoreys,
            @Doc(ROOF) @Default("flat") RoofShape roof,
            @Doc(MADE_OF) @Default("plaster") Surface walls,

            @Doc("The level that its storeys count from, if not the ground's at its middle")
            @Range(min = Plan.LOWEST, max = Plan.HIGHEST, unit = Unit.CENTIMETRES)
            Optional<Integer> level)
            implements PlanPart {}

    @Noun("a bridge")
    record Bridge(
            @Doc("The passage that one storey spans: [west, east, north, south]")
            Lot lot,

            @Doc(ROOF) @Default("flat") RoofShape roof,
            @Doc(MADE_OF) @Default("plaster") Surface walls)
            implements PlanPart {}

    @Noun("a house")
    record House(
            @Doc("What players call it") @Default("House") @Chars(max = 40)
            String name,

            @Doc(TWIN) @Chars(max = 40) Optional<String> twinName,
            @Doc(LOT) Lot lot,

            @Doc("How tall it is") @Default("1") @Range(min = 1, max = 6)
            int storeys,

            @Doc(TWIN) @Range(min = 1, max = 6) Optional<Integer> twinStoreys,

            @Doc("How many of its lowest storeys can be entered") @Default("1") @Range(min = 1, max = 2)
            int rooms,

            @Doc("What its ground floor is made of") @Default("stone")
            Surface floor,

            @Doc(ROOF) @Default("flat") RoofShape roof,
            @Doc(MADE_OF) @Default("plaster") Surface walls,

            @Doc("The level of its ground, if not that before its first door")
            @Range(min = Plan.LOWEST, max = Plan.HIGHEST, unit = Unit.CENTIMETRES)
            Optional<Integer> level,

            @Doc("Its doors, windows and arches") @Items(min = 1, max = 40)
            List<WallOpening> openings,

            @Doc("The wall that has a flight along its inside")
            Optional<Bearing> innerStairs,

            @Doc("The wall that has a flight along its outside")
            Optional<Bearing> outerStairs)
            implements PlanPart {}

    @Noun("a shed")
    record Shed(
            @Doc("What players call it") @Default("Shed") @Chars(max = 40)
            String name,

            @Doc(TWIN) @Chars(max = 40) Optional<String> twinName,
            @Doc(LOT) Lot lot,

            @Doc("The height of its eaves, over one tall storey")
            @Default("760")
            @Range(min = 400, max = 1600, unit = Unit.CENTIMETRES)
            int height,

            @Doc("What its floor is made of") @Default("concrete")
            Surface floor,

            @Doc(ROOF) @Default("flat") RoofShape roof,
            @Doc(MADE_OF) @Default("metal") Surface walls,

            @Doc("The level of its ground, if not that before its first door")
            @Range(min = Plan.LOWEST, max = Plan.HIGHEST, unit = Unit.CENTIMETRES)
            Optional<Integer> level,

            @Doc("Its doors, windows and arches") @Items(min = 1, max = 40)
            List<WallOpening> openings)
            implements PlanPart {}

    @Noun("a wall")
    record Wall(
            @Doc(LOT) Lot lot,

            @Doc("How tall it is, over the highest ground that it crosses")
            @Range(min = 10, max = 2000, unit = Unit.CENTIMETRES)
            int height,

            @Doc("The height of its foot above the ground") @Default("0") @Range(max = 2500, unit = Unit.CENTIMETRES)
            int up,

            @Doc(MADE_OF) @Default("plaster") Surface surface)
            implements PlanPart {}

    @Noun("an arch")
    record Arch(
            @Doc("The wall that it pierces: [west, east, north, south]")
            Lot lot,

            @Doc("The wall that is left at each end")
            @Default("40")
            @Range(min = 10, max = 2000, unit = Unit.CENTIMETRES)
            int pier,

            @Doc("The height of the opening") @Default("360") @Range(min = 200, max = 1500, unit = Unit.CENTIMETRES)
            int crown,

            @Doc("The height of the wall") @Default("480") @Range(min = 220, max = 2000, unit = Unit.CENTIMETRES)
            int height,

            @Doc(MADE_OF) @Default("plaster") Surface surface)
            implements PlanPart {}

    @Noun("a gate")
    record Gate(
            @Doc("The middle of this barred gate, which is 1040 wide and 400 deep: [x, z]")
            Spot at,

            @Doc("The side that faces the town") Bearing facing,

            @Doc("How tall it is") @Default("980") @Range(min = 600, max = 2000, unit = Unit.CENTIMETRES)
            int height,

            @Doc(TWIN) @Range(min = 600, max = 2000, unit = Unit.CENTIMETRES)
            Optional<Integer> twinHeight,

            @Doc("The height of its arch") @Default("620") @Range(min = 400, max = 1500, unit = Unit.CENTIMETRES)
            int crown,

            @Doc(TWIN) @Range(min = 400, max = 1500, unit = Unit.CENTIMETRES)
            Optional<Integer> twinCrown,

            @Doc("Picks among its looks") @Default("0") @Range(max = 9999)
            int look,

            @Doc(TWIN) @Range(max = 9999) Optional<Integer> twinLook)
            implements PlanPart {}

    @Noun("a platform")
    record Platform(
            @Doc(LOT) Lot lot,

            @Doc("How far this raised stone stands above the ground. 14 is a kerb")
            @Default("14")
            @Range(min = 1, max = 2000, unit = Unit.CENTIMETRES)
            int height)
            implements PlanPart {}

    @Noun("a deck")
    record Deck(
            @Doc(LOT) Lot lot,

            @Doc("The height of this walkway's top above the ground, with air beneath")
            @Range(min = 40, max = 2000, unit = Unit.CENTIMETRES)
            int up,

            @Doc(MADE_OF) @Default("metal") Surface surface)
            implements PlanPart {}

    @Noun("a flight of stairs")
    record Stairs(
            @Doc(LOT) Lot lot,
            @Doc("The side that it is entered from") Bearing foot,

            @Doc("How far it climbs, if not to the ground or platform at its head")
            @Range(min = 10, max = 2000, unit = Unit.CENTIMETRES)
            Optional<Integer> rise,

            @Doc("The height of its foot above the ground") @Default("0") @Range(max = 2500, unit = Unit.CENTIMETRES)
            int up)
            implements PlanPart {}

    @Noun("a fence")
    record Fence(
            @Doc("Where bodies are kept out, unseen, up to the sky: [west, east, north, south]")
            Lot lot,

            @Doc("The height of its foot above the ground") @Default("0") @Range(max = 2500, unit = Unit.CENTIMETRES)
            int up)
            implements PlanPart {}

    @Noun("a prop")
    record Prop(
            @Doc("Its name in the lists of props, such as crate") @Chars(max = 32)
            String kind,

            @Doc(AT) Spot at,

            @Doc("How far above the ground it is. Below 0 it is sunk, as a ship is whose deck is the ground")
            @Range(min = -1000, max = 2500, unit = Unit.CENTIMETRES)
            Optional<Integer> up,

            @Doc(FACING) @Default("0") @Range(min = -360, max = 360, unit = Unit.DEGREES)
            int facing,

            @Doc("Its size across its front, if it stretches that way")
            @Range(min = 10, max = 4000, unit = Unit.CENTIMETRES)
            Optional<Integer> width,

            @Doc("Its size upward, if it stretches that way") @Range(min = 10, max = 3000, unit = Unit.CENTIMETRES)
            Optional<Integer> height,

            @Doc(TWIN) @Range(min = 10, max = 3000, unit = Unit.CENTIMETRES)
            Optional<Integer> twinHeight,

            @Doc("Its size from front to back, if it stretches that way") @Range(max = 4000, unit = Unit.CENTIMETRES)
            Optional<Integer> depth,

            @Doc("Picks among its looks. Left out, each prop has its own") @Range(max = 9999)
            Optional<Integer> look,

            @Doc(TWIN) @Range(max = 9999) Optional<Integer> twinLook)
            implements PlanPart {
        /** At its usual size, with a look of its own. */
        public static Prop of(String kind, Spot at, Optional<Integer> up, int facing) {
            Optional<Integer> usual = Optional.empty();
            return new Prop(kind, at, up, facing, usual, usual, usual, usual, usual, usual);
        }

        public Prop sized(Optional<Integer> newWidth, Optional<Integer> newHeight, Optional<Integer> newDepth) {
            return new Prop(kind, at, up, facing, newWidth, newHeight, twinHeight, newDepth, look, twinLook);
        }
    }

    @Noun("a fixture")
    @Named("fixture")
    record ListedFixture(
            @Doc("What it is. In a doorway or a window it fills that; anywhere else it stands free")
            Kind kind,

            @Doc(AT) Spot at,

            @Doc(UP) @Range(max = 2500, unit = Unit.CENTIMETRES)
            Optional<Integer> up,

            @Doc("The way that its front looks") @Default("south")
            Bearing facing,

            @Doc("Its width, if it stands free") @Default("200") @Range(min = 60, max = 600, unit = Unit.CENTIMETRES)
            int width,

            @Doc("Its height, if it stands free") @Default("220") @Range(min = 60, max = 400, unit = Unit.CENTIMETRES)
            int height)
            implements PlanPart {

        /** The kinds of fixture that are not props. */
        public enum Kind {
            PANE,
            DOOR,
            SHUTTERS,
            PLANKS,
            LAMP
        }
    }

    @Noun("a lot without fixtures")
    @Named("no_fixtures")
    record NoFixtures(
            @Doc(LOT) Lot lot,

            @Doc("The kinds that the rule leaves out there. An empty list means all") @Default("[]") @Items(max = 9)
            List<Fixture.Kind> kinds)
            implements PlanPart {}

    @Noun("a spawn")
    record Spawn(
            @Doc(AT) Spot at,

            @Doc(UP) @Range(max = 2500, unit = Unit.CENTIMETRES)
            Optional<Integer> up,

            @Doc("The bearing that a player starts with")
            @Default("0")
            @Range(min = -360, max = 360, unit = Unit.DEGREES)
            int facing,

            @Doc("Whose side it is on; its twin is the other team's. Left out, it is for anyone") @Range(max = 1)
            Optional<Integer> team)
            implements PlanPart {}

    @Named("objective")
    @Noun("an objective")
    record CapturePoint(
            @Doc("The letter of this zone of domination") @Chars(max = 2)
            String name,

            @Doc("Its twin's letter") @Chars(max = 2) Optional<String> twinName,
            @Doc(AT) Spot at,

            @Doc(UP) @Range(max = 2500, unit = Unit.CENTIMETRES)
            Optional<Integer> up,

            @Doc("How far it reaches") @Default("450") @Range(min = 100, max = 2000, unit = Unit.CENTIMETRES)
            int radius)
            implements PlanPart {}

    @Named("marker")
    @Noun("a marker")
    record ModeMarker(
            @Doc("What it marks. The twin of an attackers' spawn is a defenders', and the reverse")
            Marker.Role role,

            @Doc("What players call it, which a bomb site needs") @Chars(max = 40)
            Optional<String> name,

            @Doc(TWIN) @Chars(max = 40) Optional<String> twinName,
            @Doc(AT) Spot at,

            @Doc(UP) @Range(max = 2500, unit = Unit.CENTIMETRES)
            Optional<Integer> up,

            @Doc(FACING) @Default("0") @Range(min = -360, max = 360, unit = Unit.DEGREES)
            int facing,

            @Doc("How far it reaches") @Default("300") @Range(min = 50, max = 2000, unit = Unit.CENTIMETRES)
            int radius,

            @Doc("Whose it is, which a flag base needs; its twin is the other team's") @Range(max = 1)
            Optional<Integer> team)
            implements PlanPart {}

    @Named("place")
    @Noun("a place")
    record NamedPlace(
            @Doc("What players call it") @Chars(max = 40) String name,
            @Doc(TWIN) @Chars(max = 40) Optional<String> twinName,

            @Doc("How it sounds, and how many shops open on it") @Default("street")
            Space space,

            @Doc(LOT) Lot lot)
            implements PlanPart {}
}
