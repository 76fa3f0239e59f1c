package sirocco.core.data;

import static sirocco.core.data.Grammar.FRACTION;
import static sirocco.core.data.Grammar.POINTS;
import static sirocco.core.data.Grammar.TIME;
import static sirocco.core.data.Quantity.centimetres;
import static sirocco.core.data.Quantity.count;
import static sirocco.core.data.Quantity.degrees;
import static sirocco.core.data.Quantity.factor;
import static sirocco.core.data.Quantity.milliseconds;
import static sirocco.core.data.Quantity.percent;
import static sirocco.core.data.Quantity.speed;

import java.util.stream.Stream;
import sirocco.core.data.Form.Reference;
import sirocco.core.level.Surface;

/** The fields of the tuning, with their ranges. A file gives only those that it changes. */
final class TuningGrammar {
    private static final Quantity SHORT_TIME = milliseconds(1, 60_000);
    private static final Quantity RADIUS = centimetres(1, 5000);
    private static final Quantity CARRIED = count(0, 9);

    private static final Fields LOADOUT = Fields.of(
            "the loadout",
            Field.of("primary", new Reference(EntryKind.WEAPON), "The primary weapon"),
            Field.of("secondary", new Reference(EntryKind.WEAPON), "The secondary weapon"),
            Field.of("first_skill", new Reference(EntryKind.SKILL), "The first skill"),
            Field.of("second_skill", new Reference(EntryKind.SKILL), "The second skill"));

    private static final Fields LIFE = Fields.of(
                    "life",
                    Field.of("respawn", SHORT_TIME, "The wait between a death and the next life"),
                    Field.of("protection", TIME, "How long a new life cannot be hurt, unless it attacks"),
                    Field.of("regeneration_delay", TIME, "The time unhurt after which health returns"),
                    Field.of("regeneration", POINTS, "Points of health that return in a second"),
                    Field.of("max_armour", POINTS, "The most armour that a player can wear"),
                    Field.of("armour_share", FRACTION, "The fraction of a hurt that armour takes"),
                    Field.of("safe_fall_speed", speed(100, 20_000), "The landing speed at which falls begin to hurt"),
                    Field.of("lethal_fall_speed", speed(100, 20_000), "The landing speed that takes full health"))
            .ordering("safe_fall_speed", "lethal_fall_speed");

    private static final Fields MELEE = Fields.of(
                    "melee",
                    Field.of("damage", POINTS, "Points for a blow"),
                    Field.of("back_damage", POINTS, "Points for a blow from behind"),
                    Field.of("range", RADIUS, "The reach from the attacker's middle"),
                    Field.of("angle", degrees(1, 360), "The whole angle of the swing"),
                    Field.of("strike", SHORT_TIME, "When the blow lands"),
                    Field.of("duration", SHORT_TIME, "The length of the whole swing"))
            .ordering("strike", "duration");

    private static final Fields THROW = Fields.of(
            "a throw",
            Field.of("pin", SHORT_TIME, "The least time from pulling the pin to letting go"),
            Field.of("duration", SHORT_TIME, "The time from letting go until the gun is ready"),
            Field.of("speed", speed(100, 5000), "The speed at which a grenade leaves the hand"),
            Field.of("loft", degrees(0, 45), "The angle above the aim at which it leaves"),
            Field.of("radius", centimetres(1, 20), "A grenade's size"),
            Field.of("restitution", FRACTION, "The fraction of speed kept in a bounce, across the surface"),
            Field.of("grip", FRACTION, "The fraction of speed kept in a bounce, along the surface"));

    private static final Fields FRAG = Fields.of(
                    "the frag grenade",
                    Field.of("count", CARRIED, "How many a life begins with"),
                    Field.of("fuse", SHORT_TIME, "The time from pulling the pin to the blast"),
                    Field.of("damage", POINTS, "Points within inner_radius"),
                    Field.of("inner_radius", RADIUS, "Where damage begins to fall"),
                    Field.of("radius", RADIUS, "Where it has fallen to nothing"))
            .ordering("inner_radius", "radius");

    private static final Fields SMOKE = Fields.of(
                    "the smoke grenade",
                    Field.of("count", CARRIED, "How many a life begins with"),
                    Field.of("fuse", SHORT_TIME, "The time from the throw to the first smoke"),
                    Field.of("radius", RADIUS, "The full cloud's radius"),
                    Field.of("grow", SHORT_TIME, "The time that the cloud takes to grow"),
                    Field.of("fade", SHORT_TIME, "The time that it takes to thin away"),
                    Field.of("duration", SHORT_TIME, "Its whole life"))
            .ordering("grow", "duration")
            .ordering("fade", "duration");

    private static final Fields DROPS = Fields.of(
            "drops",
            Field.of("ammunition_chance", percent(100), "The chance that the dead leave ammunition"),
            Field.of("armour_chance", percent(100), "The chance that they leave armour instead"),
            Field.of("magazines", count(1, 20), "Magazines for each gun in a drop of ammunition"),
            Field.of("armour", POINTS, "Points in a drop of armour"),
            Field.of("duration", milliseconds(1, 600_000), "How long a drop lies"),
            Field.of("radius", RADIUS, "The distance from which it is picked up"));

    private static final Fields SCORES = Fields.of(
            "points",
            Field.of("kill", POINTS, "For a kill"),
            Field.of("headshot", POINTS, "Added for a kill by a headshot"),
            Field.of("assist", POINTS, "For an assist"),
            Field.of("capture", POINTS, "For each player in an objective as it is taken"));

    private static final Fields DOMINATION = Fields.of(
            "domination",
            Field.of("capture", SHORT_TIME, "The time that one player needs to take an objective"),
            Field.of("score_period", SHORT_TIME, "The time in which each objective held earns a point"));

    private static final Fields FLOW = Fields.of(
            "the match",
            Field.of("end_screen", SHORT_TIME, "The time between the end of a match and the next"),
            Field.of(
                    "safe_distance",
                    centimetres(100, 20_000),
                    "An unseen enemy this far from a spawn point is no threat"));

    private static final Fields PENETRATION = Fields.of(
            "penetration",
            Stream.of(Surface.values())
                    .map(Form.Choice::nameOf)
                    .map(name ->
                            Field.of(name, centimetres(0, 1000), "The thickness of " + name + " that stops a bullet"))
                    .toArray(Field[]::new));

    private static final Fields TUNING = Fields.of(
            "the tuning",
            Field.of("loadout", LOADOUT, "What a player gets who asks for nothing else"),
            Field.of("stun_buff", new Reference(EntryKind.BUFF), "The buff that stun applies"),
            Field.of("crit_factor", factor(1, 10), "The factor on the damage of a critical hit"),
            Field.of("life", LIFE, "Health, armour and falls"),
            Field.of("melee", MELEE, "A blow with the weapon"),
            Field.of("throw", THROW, "How grenades leave the hand and bounce"),
            Field.of("frag", FRAG, "The frag grenade"),
            Field.of("smoke", SMOKE, "The smoke grenade"),
            Field.of("drops", DROPS, "What the dead leave"),
            Field.of("points", SCORES, "A player's points on the scoreboard"),
            Field.of("domination", DOMINATION, "Objectives"),
            Field.of("match", FLOW, "Spawning and the end screen"),
            Field.of("penetration", PENETRATION, "What a bullet with a penetration of 1 passes through"));

    static final Fields ENTRY =
            Fields.of("a tuning entry", Grammar.FORMAT, Field.of("tuning", TUNING, "The numbers of combat"));

    private TuningGrammar() {}
}
