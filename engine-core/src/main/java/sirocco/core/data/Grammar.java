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
import sirocco.core.data.ValueForm.Choice;
import sirocco.core.data.ValueForm.Flag;
import sirocco.core.data.ValueForm.ListOf;
import sirocco.core.query.Overlap;

/** The fields of weapons, skills and buffs, with their ranges and defaults. */
final class Grammar {
    /** The version of the data format that this game writes, and the newest that it reads. */
    static final int VERSION = 1;

    static final DataField FORMAT = DataField.of("format", count(1, VERSION), "The version of the data format")
            .orElse(VERSION);
    static final Quantity TIME = milliseconds(0, 600_000);
    static final Quantity POINTS = count(0, 1000);
    static final Quantity FRACTION = factor(0, 1);

    private static final Quantity LASTING_TIME = milliseconds(1, 600_000);
    private static final Quantity SIZE = centimetres(1, 5000);
    private static final Quantity RANGE = centimetres(0, 20_000);
    private static final Quantity CONE = degrees(0, 30);
    private static final DataField NAME = DataField.of("name", new ValueForm.Text(32), "What players see it called")
            .optional();
    private static final DataField CRIT_CHANCE = DataField.of(
                    "crit_chance", percent(100), "The chance of a critical hit")
            .orElse(0);

    static final ObjectForm BUFF = ObjectForm.of(
                    "a %s buff",
                    FORMAT,
                    DataField.of("buff_id", Quantity.ID, "The id that skills apply it by"),
                    NAME,
                    DataField.of("type", Choice.of(BuffType.Kind.values()), "What it does"),
                    DataField.of("duration", LASTING_TIME, "How long it lasts"),
                    DataField.of("period", LASTING_TIME, "The time between hurts")
                            .when("type", "damage_over_time"),
                    DataField.of("amount", percent(100), "The speed that each stack adds or takes")
                            .when("type", "haste", "slow"),
                    DataField.of(
                                    "amount",
                                    POINTS,
                                    "For each stack: per cent of speed, or the points of a shield or of a hurt")
                            .when("type", "shield", "damage_over_time"),
                    DataField.of("stacking", Choice.of(BuffType.Stacking.values()), "What a second application does")
                            .orElse("refresh"),
                    DataField.of("max_stacks", count(1, 20), "How many applications add up")
                            .orElse(3)
                            .when("stacking", "stack", "extend"))
            .ordering("period", "duration");

    private static final ObjectForm CAST = ObjectForm.of(
            "a cast",
            DataField.of("type", Choice.of(Skill.Cast.values()), "Where the hit phases act"),
            DataField.of("range", RANGE, "The farthest from the casting spot that it can aim or hit")
                    .when("type", "direction", "point"),
            DataField.of("range", RANGE, "The farthest from the casting spot that it can aim or hit")
                    .orElse(5000)
                    .when("type", "self"),
            DataField.of("cd", TIME, "The cooldown, from the start of one cast to the next"));

    private static final ObjectForm PHASE = ObjectForm.of(
            "a %s phase",
            DataField.of("type", new Choice(List.of("windup", "dash", "hit", "recovery")), "What the phase does"),
            DataField.of("duration", TIME, "How long the phase lasts").when("type", "windup", "recovery"),
            DataField.of("duration", milliseconds(1, 10_000), "How long the phase lasts")
                    .when("type", "dash"),
            DataField.of("duration", TIME, "How long the phase lasts").orElse(0).when("type", "hit"),
            DataField.of("cancelable", new Flag(), "Whether the caster may break it off")
                    .orElse(false)
                    .when("type", "windup", "recovery"),
            DataField.of("distance", centimetres(0, 5000), "How far the caster rushes")
                    .when("type", "dash"),
            DataField.of("target", Choice.of(Phase.Target.values()), "Whom it acts on")
                    .orElse("enemies")
                    .when("type", "hit"),
            DataField.of(
                            "shape",
                            Choice.of(Overlap.Shape.values()),
                            "The shape that finds its targets, unless \"target\" is \"self\"")
                    .when("target", "enemies", "allies"),
            DataField.of("radius", SIZE, "The shape's radius").when("shape", "capsule", "sector", "sphere"),
            DataField.of("length", centimetres(0, 20_000), "How far ahead the shape runs")
                    .when("shape", "capsule", "box"),
            DataField.of("width", SIZE, "The box's whole width").when("shape", "box"),
            DataField.of("height", SIZE, "The shape's whole height").orElse(200).when("shape", "sector", "box"),
            DataField.of("angle", degrees(1, 360), "The sector's whole angle").when("shape", "sector"),
            DataField.of("damage", new ValueForm.Span(POINTS), "Points of damage: one number, or [least, most]")
                    .orElse(0)
                    .when("type", "hit"),
            CRIT_CHANCE.when("type", "hit"),
            DataField.of("on_hit", new ListOf(new OnHitForm(), 0, 8), "What else happens to each target")
                    .orElse(List.of())
                    .when("type", "hit"));

    static final ObjectForm SKILL = ObjectForm.of(
            "a skill",
            FORMAT,
            DataField.of("skill_id", Quantity.ID, "The id that loadouts name it by"),
            NAME,
            DataField.of("description", new ValueForm.Text(120), "A line for the loadout screen")
                    .optional(),
            DataField.of(
                            "style",
                            Choice.of(Skill.Style.values()),
                            "Its icon, effect and sound; guessed from the phases if left out")
                    .optional(),
            DataField.of("cast", CAST, "Its type, range and cooldown"),
            DataField.of("phases", new ListOf(PHASE, 1, 16), "The steps of a cast, in order"));

    private static final ObjectForm BULLET = ObjectForm.of(
            "a bullet",
            DataField.of("pellets", count(1, 16), "Bullets in each shot").orElse(1),
            DataField.of("speed", speed(1000, 200_000), "The speed at the muzzle"),
            DataField.of("range", centimetres(100, 30_000), "The flight after which it is spent"),
            DataField.of("penetration", factor(0, 10), "The factor on the tuning's penetration depths")
                    .orElse(1));

    private static final ObjectForm DAMAGE = ObjectForm.of(
                    "a weapon's damage",
                    DataField.of("near", POINTS, "Points for each bullet up to near_range"),
                    DataField.of("far", POINTS, "Points for each bullet from far_range on"),
                    DataField.of("near_range", RANGE, "Where damage begins to fall"),
                    DataField.of("far_range", RANGE, "Where it has finished falling"),
                    DataField.of("head", factor(0, 10), "The factor for a hit on the head"),
                    DataField.of("body", factor(0, 10), "The factor for a hit on the body")
                            .orElse(1),
                    DataField.of("limb", factor(0, 10), "The factor for a hit on an arm or leg"),
                    CRIT_CHANCE)
            .ordering("near_range", "far_range");

    private static final ObjectForm HANDLING = ObjectForm.of(
            "a weapon's handling",
            DataField.of("draw", LASTING_TIME, "The time to bring it up"),
            DataField.of("aim", LASTING_TIME, "The time from the hip to the sights"),
            DataField.of("reload", LASTING_TIME, "A reload with rounds left"),
            DataField.of("empty_reload", LASTING_TIME, "A reload with none left"),
            DataField.of("sprint_out", TIME, "The wait between a sprint and the first shot"),
            DataField.of("mobility", FRACTION, "The fraction of full speed when carrying it"),
            DataField.of("aimed_mobility", FRACTION, "The fraction of full speed when aiming it"),
            DataField.of("zoom", factor(1, 8), "The magnification of its sights"));

    private static final ObjectForm SPREAD = ObjectForm.of(
            "a weapon's spread",
            DataField.of("hip", CONE, "The half-angle of the cone from the hip"),
            DataField.of("aimed", CONE, "The half-angle through the sights"),
            DataField.of("crouched", factor(0, 2), "The factor on the cone when crouching"),
            DataField.of("moving", CONE, "Added at a run"),
            DataField.of("airborne", CONE, "Added off the ground"),
            DataField.of("per_shot", CONE, "The bloom that each shot adds"),
            DataField.of("max_bloom", CONE, "The most that shots can add"),
            DataField.of("recovery", degrees(1, 360), "The bloom lost in a second of not firing"));

    private static final ObjectForm RECOIL = ObjectForm.of(
            "a weapon's recoil",
            DataField.of(
                    "pattern",
                    new ListOf(new ListOf(degrees(-20, 20), 2, 2), 1, 64),
                    "Each shot's kick as [right, up] in degrees; the second half repeats"),
            DataField.of("aimed", factor(0, 2), "The factor on each kick when aiming"),
            DataField.of("recovery", degrees(1, 360), "The kick regained in a second of not firing"));

    static final ObjectForm WEAPON = ObjectForm.of(
            "a weapon",
            FORMAT,
            DataField.of("weapon_id", Quantity.ID, "The id that loadouts name it by"),
            DataField.of("based_on", Quantity.ID, "A built-in weapon that supplies every field left out")
                    .optional(),
            NAME,
            DataField.of("model", Choice.of(Weapon.Model.values()), "Its mesh, animations and sounds"),
            DataField.of("slot", Choice.of(Weapon.Slot.values()), "Where in a loadout it is carried"),
            DataField.of("automatic", new Flag(), "Whether it keeps firing while the trigger is held"),
            DataField.of("interval", milliseconds(16, 10_000), "The least time from one shot to the next"),
            DataField.of("magazine", count(1, 500), "Rounds in a full magazine"),
            DataField.of("reserve", count(0, 5000), "Spare rounds at spawn, and the most that can be carried"),
            DataField.of("bullet", BULLET, "What leaves the barrel"),
            DataField.of("damage", DAMAGE, "What a bullet does"),
            DataField.of("handling", HANDLING, "How it feels in the hands"),
            DataField.of("spread", SPREAD, "The cone that bullets leave in"),
            DataField.of("recoil", RECOIL, "How shots move the aim"));

    private Grammar() {}
}
