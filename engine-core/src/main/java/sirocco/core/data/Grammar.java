package sirocco.core.data;

import static sirocco.core.data.Quantity.centimetres;
import static sirocco.core.data.Quantity.count;
import static sirocco.core.data.Quantity.degrees;
import static sirocco.core.data.Quantity.factor;
import static sirocco.core.data.Quantity.milliseconds;
import static sirocco.core.data.Quantity.percent;
import static sirocco.core.data.Quantity.speed;

import java.util.List;
import sirocco.core.content.BuffType;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.data.Form.Choice;
import sirocco.core.data.Form.Flag;
import sirocco.core.data.Form.ListOf;
import sirocco.core.query.Overlap;

/** The fields of weapons, skills and buffs, with their ranges and defaults. */
final class Grammar {
    /** The version of the data format that this game writes, and the newest that it reads. */
    static final int VERSION = 1;

    static final Field FORMAT = Field.of("format", count(1, VERSION), "The version of the data format")
            .orElse(VERSION);
    static final Quantity TIME = milliseconds(0, 600_000);
    static final Quantity POINTS = count(0, 1000);
    static final Quantity FRACTION = factor(0, 1);

    private static final Quantity LASTING_TIME = milliseconds(1, 600_000);
    private static final Quantity SIZE = centimetres(1, 5000);
    private static final Quantity RANGE = centimetres(0, 20_000);
    private static final Quantity CONE = degrees(0, 30);
    private static final Field NAME =
            Field.of("name", new Form.Text(32), "What players see it called").optional();
    private static final Field CRIT_CHANCE = Field.of("crit_chance", percent(100), "The chance of a critical hit")
            .orElse(0);

    static final Fields BUFF = Fields.of(
                    "a %s buff",
                    FORMAT,
                    Field.of("buff_id", Quantity.ID, "The id that skills apply it by"),
                    NAME,
                    Field.of("type", Choice.of(BuffType.Kind.values()), "What it does"),
                    Field.of("duration", LASTING_TIME, "How long it lasts"),
                    Field.of("period", LASTING_TIME, "The time between hurts").when("type", "damage_over_time"),
                    Field.of("amount", percent(100), "The speed that each stack adds or takes")
                            .when("type", "haste", "slow"),
                    Field.of(
                                    "amount",
                                    POINTS,
                                    "For each stack: per cent of speed, or the points of a shield or of a hurt")
                            .when("type", "shield", "damage_over_time"),
                    Field.of("stacking", Choice.of(BuffType.Stacking.values()), "What a second application does")
                            .orElse("refresh"),
                    Field.of("max_stacks", count(1, 20), "How many applications add up")
                            .orElse(3)
                            .when("stacking", "stack", "extend"))
            .ordering("period", "duration");

    private static final Fields CAST = Fields.of(
            "a cast",
            Field.of("type", Choice.of(Skill.Cast.values()), "Where the hit phases act"),
            Field.of("range", RANGE, "The farthest from the casting spot that it can aim or hit")
                    .when("type", "direction", "point"),
            Field.of("range", RANGE, "The farthest from the casting spot that it can aim or hit")
                    .orElse(5000)
                    .when("type", "self"),
            Field.of("cd", TIME, "The cooldown, from the start of one cast to the next"));

    private static final Fields PHASE = Fields.of(
            "a %s phase",
            Field.of("type", new Choice(List.of("windup", "dash", "hit", "recovery")), "What the phase does"),
            Field.of("duration", TIME, "How long the phase lasts").when("type", "windup", "recovery"),
            Field.of("duration", milliseconds(1, 10_000), "How long the phase lasts")
                    .when("type", "dash"),
            Field.of("duration", TIME, "How long the phase lasts").orElse(0).when("type", "hit"),
            Field.of("cancelable", new Flag(), "Whether the caster may break it off")
                    .orElse(false)
                    .when("type", "windup", "recovery"),
            Field.of("distance", centimetres(0, 5000), "How far the caster rushes")
                    .when("type", "dash"),
            Field.of("target", Choice.of(Phase.Target.values()), "Whom it acts on")
                    .orElse("enemies")
                    .when("type", "hit"),
            Field.of(
                            "shape",
                            Choice.of(Overlap.Shape.values()),
                            "The shape that finds its targets, unless \"target\" is \"self\"")
                    .when("target", "enemies", "allies"),
            Field.of("radius", SIZE, "The shape's radius").when("shape", "capsule", "sector", "sphere"),
            Field.of("length", centimetres(0, 20_000), "How far ahead the shape runs")
                    .when("shape", "capsule", "box"),
            Field.of("width", SIZE, "The box's whole width").when("shape", "box"),
            Field.of("height", SIZE, "The shape's whole height").orElse(200).when("shape", "sector", "box"),
            Field.of("angle", degrees(1, 360), "The sector's whole angle").when("shape", "sector"),
            Field.of("damage", new Form.Span(POINTS), "Points of damage: one number, or [least, most]")
                    .orElse(0)
                    .when("type", "hit"),
            CRIT_CHANCE.when("type", "hit"),
            Field.of("on_hit", new ListOf(new OnHitForm(), 0, 8), "What else happens to each target")
                    .orElse(List.of())
                    .when("type", "hit"));

    static final Fields SKILL = Fields.of(
            "a skill",
            FORMAT,
            Field.of("skill_id", Quantity.ID, "The id that loadouts name it by"),
            NAME,
            Field.of("description", new Form.Text(120), "A line for the loadout screen")
                    .optional(),
            Field.of(
                            "style",
                            Choice.of(Skill.Style.values()),
                            "Its icon, effect and sound; guessed from the phases if left out")
                    .optional(),
            Field.of("cast", CAST, "Its type, range and cooldown"),
            Field.of("phases", new ListOf(PHASE, 1, 16), "The steps of a cast, in order"));

    private static final Fields BULLET = Fields.of(
            "a bullet",
            Field.of("pellets", count(1, 16), "Bullets in each shot").orElse(1),
            Field.of("speed", speed(1000, 200_000), "The speed at the muzzle"),
            Field.of("range", centimetres(100, 30_000), "The flight after which it is spent"),
            Field.of("penetration", factor(0, 10), "The factor on the tuning's penetration depths")
                    .orElse(1));

    private static final Fields DAMAGE = Fields.of(
                    "a weapon's damage",
                    Field.of("near", POINTS, "Points for each bullet up to near_range"),
                    Field.of("far", POINTS, "Points for each bullet from far_range on"),
                    Field.of("near_range", RANGE, "Where damage begins to fall"),
                    Field.of("far_range", RANGE, "Where it has finished falling"),
                    Field.of("head", factor(0, 10), "The factor for a hit on the head"),
                    Field.of("body", factor(0, 10), "The factor for a hit on the body")
                            .orElse(1),
                    Field.of("limb", factor(0, 10), "The factor for a hit on an arm or leg"),
                    CRIT_CHANCE)
            .ordering("near_range", "far_range");

    private static final Fields HANDLING = Fields.of(
            "a weapon's handling",
            Field.of("draw", LASTING_TIME, "The time to bring it up"),
            Field.of("aim", LASTING_TIME, "The time from the hip to the sights"),
            Field.of("reload", LASTING_TIME, "A reload with rounds left"),
            Field.of("empty_reload", LASTING_TIME, "A reload with none left"),
            Field.of("sprint_out", TIME, "The wait between a sprint and the first shot"),
            Field.of("mobility", FRACTION, "The fraction of full speed when carrying it"),
            Field.of("aimed_mobility", FRACTION, "The fraction of full speed when aiming it"),
            Field.of("zoom", factor(1, 8), "The magnification of its sights"));

    private static final Fields SPREAD = Fields.of(
            "a weapon's spread",
            Field.of("hip", CONE, "The half-angle of the cone from the hip"),
            Field.of("aimed", CONE, "The half-angle through the sights"),
            Field.of("crouched", factor(0, 2), "The factor on the cone when crouching"),
            Field.of("moving", CONE, "Added at a run"),
            Field.of("airborne", CONE, "Added off the ground"),
            Field.of("per_shot", CONE, "The bloom that each shot adds"),
            Field.of("max_bloom", CONE, "The most that shots can add"),
            Field.of("recovery", degrees(1, 360), "The bloom lost in a second of not firing"));

    private static final Fields RECOIL = Fields.of(
            "a weapon's recoil",
            Field.of(
                    "pattern",
                    new ListOf(new ListOf(degrees(-20, 20), 2, 2), 1, 64),
                    "Each shot's kick as [right, up] in degrees; the second half repeats"),
            Field.of("aimed", factor(0, 2), "The factor on each kick when aiming"),
            Field.of("recovery", degrees(1, 360), "The kick regained in a second of not firing"));

    static final Fields WEAPON = Fields.of(
            "a weapon",
            FORMAT,
            Field.of("weapon_id", Quantity.ID, "The id that loadouts name it by"),
            Field.of("based_on", Quantity.ID, "A built-in weapon that supplies every field left out")
                    .optional(),
            NAME,
            Field.of("model", Choice.of(Weapon.Model.values()), "Its mesh, animations and sounds"),
            Field.of("slot", Choice.of(Weapon.Slot.values()), "Where in a loadout it is carried"),
            Field.of("automatic", new Flag(), "Whether it keeps firing while the trigger is held"),
            Field.of("interval", milliseconds(16, 10_000), "The least time from one shot to the next"),
            Field.of("magazine", count(1, 500), "Rounds in a full magazine"),
            Field.of("reserve", count(0, 5000), "Spare rounds at spawn, and the most that can be carried"),
            Field.of("bullet", BULLET, "What leaves the barrel"),
            Field.of("damage", DAMAGE, "What a bullet does"),
            Field.of("handling", HANDLING, "How it feels in the hands"),
            Field.of("spread", SPREAD, "The cone that bullets leave in"),
            Field.of("recoil", RECOIL, "How shots move the aim"));

    private Grammar() {}
}
