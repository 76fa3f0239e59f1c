package sirocco.core.content;

import java.util.List;

/**
 * A pipeline of phases that a player casts.
 *
 * @param range the farthest from the casting spot that it can aim or hit
 * @param cooldown ticks from the start of one cast to the next
 */
public record Skill(
        int id, String name, String description, Style style, Cast cast, int range, int cooldown, List<Phase> phases)
        implements Definition {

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

    public Skill {
        phases = List.copyOf(phases);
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
        return (int) Math.min(distance, range);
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
                reach = Math.max(reach, cast == Cast.POINT ? range : dashed + hit.extent());
            }
        }
        return (int) Math.min(reach, range);
    }
}
