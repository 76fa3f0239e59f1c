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
import sirocco.core.data.ValueForm.Reference;
import sirocco.core.level.Surface;

/** The fields of the tuning, with their ranges. A file gives only those that it changes. */
final class TuningGrammar {
    private static final Quantity SHORT_TIME = milliseconds(1, 60_000);
    private static final Quantity RADIUS = centimetres(1, 5000);
    private static final Quantity CARRIED = count(0, 9);

    private static final ObjectForm LOADOUT = ObjectForm.of(
            "the loadout",
            DataField.of("primary", new Reference(EntryKind.WEAPON), "The primary weapon"),
            DataField.of("secondary", new Reference(EntryKind.WEAPON), "The secondary weapon"),
            DataField.of("first_skill", new Reference(EntryKind.SKILL), "The first skill"),
            DataField.of("second_skill", new Reference(EntryKind.SKILL), "The second skill"));

    private static final ObjectForm LIFE = ObjectForm.of(
                    "life",
                    DataField.of("respawn", SHORT_TIME, "The wait between a death and the next life"),
                    DataField.of("protection", TIME, "How long a new life cannot be hurt, unless it attacks"),
                    DataField.of("regeneration_delay", TIME, "The time unhurt after which health returns"),
                    DataField.of("regeneration", POINTS, "Points of health that return in a second"),
                    DataField.of("max_armour", POINTS, "The most armour that a player can wear"),
                    DataField.of("armour_share", FRACTION, "The fraction of a hurt that armour takes"),
                    DataField.of(
                            "safe_fall_speed", speed(100, 20_000), "The landing speed at which falls begin to hurt"),
                    DataField.of("lethal_fall_speed", speed(100, 20_000), "The landing speed that takes full health"))
            .ordering("safe_fall_speed", "lethal_fall_speed");

    private static final ObjectForm MELEE = ObjectForm.of(
                    "melee",
                    DataField.of("damage", POINTS, "Points for a blow"),
                    DataField.of("back_damage", POINTS, "Points for a blow from behind"),
                    DataField.of("range", RADIUS, "The reach from the attacker's middle"),
                    DataField.of("angle", degrees(1, 360), "The whole angle of the swing"),
                    DataField.of("strike", SHORT_TIME, "When the blow lands"),
                    DataField.of("duration", SHORT_TIME, "The length of the whole swing"))
            .ordering("strike", "duration");

    private static final ObjectForm THROW = ObjectForm.of(
            "a throw",
            DataField.of("pin", SHORT_TIME, "The least time from pulling the pin to letting go"),
            DataField.of("duration", SHORT_TIME, "The time from letting go until the gun is ready"),
            DataField.of("speed", speed(100, 5000), "The speed at which a grenade leaves the hand"),
            DataField.of("loft", degrees(0, 45), "The angle above the aim at which it leaves"),
            DataField.of("radius", centimetres(1, 20), "A grenade's size"),
            DataField.of("restitution", FRACTION, "The fraction of speed kept in a bounce, across the surface"),
            DataField.of("grip", FRACTION, "The fraction of speed kept in a bounce, along the surface"));

    private static final ObjectForm FRAG = ObjectForm.of(
                    "the frag grenade",
                    DataField.of("count", CARRIED, "How many a life begins with"),
                    DataField.of("fuse", SHORT_TIME, "The time from pulling the pin to the blast"),
                    DataField.of("damage", POINTS, "Points within inner_radius"),
                    DataField.of("inner_radius", RADIUS, "Where damage begins to fall"),
                    DataField.of("radius", RADIUS, "Where it has fallen to nothing"))
            .ordering("inner_radius", "radius");

    private static final ObjectForm SMOKE = ObjectForm.of(
                    "the smoke grenade",
                    DataField.of("count", CARRIED, "How many a life begins with"),
                    DataField.of("fuse", SHORT_TIME, "The time from the throw to the first smoke"),
                    DataField.of("radius", RADIUS, "The full cloud's radius"),
                    DataField.of("grow", SHORT_TIME, "The time that the cloud takes to grow"),
                    DataField.of("fade", SHORT_TIME, "The time that it takes to thin away"),
                    DataField.of("duration", SHORT_TIME, "Its whole life"))
            .ordering("grow", "duration")
            .ordering("fade", "duration");

    private static final ObjectForm DROPS = ObjectForm.of(
            "drops",
            DataField.of("ammunition_chance", percent(100), "The chance that the dead leave ammunition"),
            DataField.of("armour_chance", percent(100), "The chance that they leave armour instead"),
            DataField.of("magazines", count(1, 20), "Magazines for each gun in a drop of ammunition"),
            DataField.of("armour", POINTS, "Points in a drop of armour"),
            DataField.of("duration", milliseconds(1, 600_000), "How long a drop lies"),
            DataField.of("radius", RADIUS, "The distance from which it is picked up"));

    private static final ObjectForm SCORES = ObjectForm.of(
            "points",
            DataField.of("kill", POINTS, "For a kill"),
            DataField.of("headshot", POINTS, "Added for a kill by a headshot"),
            DataField.of("assist", POINTS, "For an assist"),
            DataField.of("capture", POINTS, "For each player in an objective as it is taken"));

    private static final ObjectForm DOMINATION = ObjectForm.of(
            "domination",
            DataField.of("capture", SHORT_TIME, "The time that one player needs to take an objective"),
            DataField.of("score_period", SHORT_TIME, "The time in which each objective held earns a point"));

    private static final ObjectForm FLOW = ObjectForm.of(
            "the match",
            DataField.of("end_screen", SHORT_TIME, "The time between the end of a match and the next"),
            DataField.of(
                    "safe_distance",
                    centimetres(100, 20_000),
                    "An unseen enemy this far from a spawn point is no threat"));

    private static final ObjectForm PENETRATION = ObjectForm.of(
            "penetration",
            Stream.of(Surface.values())
                    .map(ValueForm.Choice::nameOf)
                    .map(name -> DataField.of(
                            name, centimetres(0, 1000), "The thickness of " + name + " that stops a bullet"))
                    .toArray(DataField[]::new));

    private static final ObjectForm TUNING = ObjectForm.of(
            "the tuning",
            DataField.of("loadout", LOADOUT, "What a player gets who asks for nothing else"),
            DataField.of("stun_buff", new Reference(EntryKind.BUFF), "The buff that stun applies"),
            DataField.of("crit_factor", factor(1, 10), "The factor on the damage of a critical hit"),
            DataField.of("life", LIFE, "Health, armour and falls"),
            DataField.of("melee", MELEE, "A blow with the weapon"),
            DataField.of("throw", THROW, "How grenades leave the hand and bounce"),
            DataField.of("frag", FRAG, "The frag grenade"),
            DataField.of("smoke", SMOKE, "The smoke grenade"),
            DataField.of("drops", DROPS, "What the dead leave"),
            DataField.of("points", SCORES, "A player's points on the scoreboard"),
            DataField.of("domination", DOMINATION, "Objectives"),
            DataField.of("match", FLOW, "Spawning and the end screen"),
            DataField.of("penetration", PENETRATION, "What a bullet with a penetration of 1 passes through"));

    static final ObjectForm ENTRY =
            ObjectForm.of("a tuning entry", Grammar.FORMAT, DataField.of("tuning", TUNING, "The numbers of combat"));

    private TuningGrammar() {}
}
