package sirocco.core.content;

import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.TIME;

import java.util.List;
import java.util.Objects;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Computed;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.When;

/** A pipeline of phases that a player casts. */
public record Skill(
        @Doc("The id that loadouts name it by") @Named("skill_id") @Range(min = 1, max = Integer.MAX_VALUE)
        int id,

        @Doc("What players see it called") @Chars(max = 32) @Computed
        String name,

        @Doc("A line for the loadout screen") @Chars(max = 120) @Computed
        String description,

        @Doc("Its icon, effect and sound; guessed from the phases if left out") @Computed
        Style style,

        @Doc("Its type, range and cooldown") @Named("cast") Casting casting,

        @Doc("The steps of a cast, in order") @Items(min = 1, max = 16)
        List<Phase> phases)
        implements Definition, Checked {

    /** Which icon, gesture, effect and sound it has. It changes nothing in logic. */
    public enum Style {
        CHARGE,
        STIM,
        PLATE,
        FIRE,
        SHOCK,
        JAM,
        BLAST
    }

    /** Where its hit phases act. */
    public enum Cast {
        /** From the caster's chest, the way that the caster looks. */
        DIRECTION,
        /** At the spot on the ground or wall that the caster looks at. */
        POINT,
        /** Around the caster. */
        SELF
    }

    /** How it is cast. */
    @Noun("a cast")
    public record Casting(
            @Doc("Where the hit phases act") Cast type,

            @Doc("The farthest from the casting spot that it can aim or hit")
            @Range(max = 20_000, unit = LENGTH)
            @When(
                    key = "type",
                    is = {"direction", "point"})
            @When(key = "type", is = "self", orElse = "5000")
            int range,

            @Doc("The cooldown, from the start of one cast to the next") @Named("cd") @Range(max = 600_000, unit = TIME)
            int cooldown) {}

    public Skill {
        phases = List.copyOf(phases);
        name = Objects.requireNonNullElse(name, "Skill " + id);
        description = Objects.requireNonNullElse(description, "");
        style = Objects.requireNonNullElse(style, styleOf(phases));
    }

    private static Style styleOf(List<Phase> phases) {
        if (phases.stream().anyMatch(Phase.Dash.class::isInstance)) {
            return Style.CHARGE;
        }
        boolean hostile = phases.stream()
                .anyMatch(phase -> phase instanceof Phase.Hit hit && hit.target() == Phase.Target.ENEMIES);
        return hostile ? Style.BLAST : Style.STIM;
    }

    /** A range of zero is right for a skill that acts on its caster, and a trap for any other. */
    @Override
    public void check(Mistakes mistakes) {
        boolean reachesOut = phases.stream()
                .anyMatch(phase -> phase instanceof Phase.Dash
                        || (phase instanceof Phase.Hit hit && hit.target() != Phase.Target.SELF));
        if (reachesOut && range() == 0) {
            mistakes.warning(
                    casting,
                    "range",
                    "skill " + id + " has a range of 0, so it can neither dash nor hit anyone else. Raise cast.range.");
        }
    }

    public Cast cast() {
        return casting.type();
    }

    public int range() {
        return casting.range();
    }

    public int cooldown() {
        return casting.cooldown();
    }

    /** The length of a whole cast. */
    public int ticks() {
        int ticks = 0;
        for (int i = 0; i < phases.size(); i++) {
            ticks += phases.get(i).ticks();
        }
        return ticks;
    }

    /** How far its dashes carry the caster. */
    public int dashDistance() {
        long distance = 0;
        for (int i = 0; i < phases.size(); i++) {
            if (phases.get(i) instanceof Phase.Dash dash) {
                distance += dash.distance();
            }
        }
        return (int) Math.min(distance, range());
    }

    /** Whether it acts on enemies. Any other skill is for the caster's own side, and needs no target. */
    public boolean hostile() {
        return reach() > 0;
    }

    /** Whether it gives back health. */
    public boolean heals() {
        for (int i = 0; i < phases.size(); i++) {
            if (phases.get(i) instanceof Phase.Hit hit && hit.does(OnHit.Kind.HEAL)) {
                return true;
            }
        }
        return false;
    }

    /** The greatest distance at which an enemy that the caster looks at is hit; zero if it does not act on enemies. */
    public int reach() {
        long dashed = 0;
        long reach = 0;
        for (int i = 0; i < phases.size(); i++) {
            if (phases.get(i) instanceof Phase.Dash dash) {
                dashed += dash.distance();
            } else if (phases.get(i) instanceof Phase.Hit hit && hit.target() == Phase.Target.ENEMIES) {
                reach = Math.max(reach, cast() == Cast.POINT ? range() : dashed + hit.extent());
            }
        }
        return (int) Math.min(reach, range());
    }
}
