package sirocco.ai.bot;

import org.jspecify.annotations.Nullable;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.content.Skill;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** Decides when to cast, from what a skill's phases do. It knows no skill by name, so a new one needs no code. */
final class Skills {
    /** A healing skill is used below this per cent of full health. */
    private static final int HURT = 60;

    /** Any other skill for one's own side is used when an enemy is known to be this near. */
    private static final int FIGHT_AHEAD = Fixed.of(30);

    /** An area about the caster is cast on an unseen enemy whose place is no older than this. */
    private static final int RECENT = Config.ticks(1000);

    /** A skill that reaches this many times as far as it must is not wasted by a step back. */
    private static final int MARGIN_PERCENT = 110;

    private static final int SOON = Config.ticks(12_000);

    /** A dash for travel needs this much more straight way than its length, and a look within the angle of it. */
    private static final int RUN_OUT = Fixed.of(6);

    private static final int STRAIGHT = Angle.degrees(5);

    private final Bot bot;

    Skills(Bot bot) {
        this.bot = bot;
    }

    /** The action that casts a skill that would help now, or none. */
    int choose() {
        if (worthCasting(Arms.FIRST_SKILL, Arms.FIRST_COOLDOWN)) {
            return Input.FIRST_SKILL;
        }
        return worthCasting(Arms.SECOND_SKILL, Arms.SECOND_COOLDOWN) ? Input.SECOND_SKILL : Input.NO_ACTION;
    }

    int readyReach() {
        Skill first = ready(Arms.FIRST_SKILL, Arms.FIRST_COOLDOWN);
        Skill second = ready(Arms.SECOND_SKILL, Arms.SECOND_COOLDOWN);
        return Math.max(first == null ? 0 : first.reach(), second == null ? 0 : second.reach());
    }

    private boolean worthCasting(Arms id, Arms cooldown) {
        Skill skill = ready(id, cooldown);
        boolean casts = skill != null && helps(skill) && bot.chance(bot.talent.initiative());
        if (skill != null && casts && skill.hostile() && skill.cast() == Skill.Cast.POINT) {
            bot.aimAtFeetFor(skill.ticks());
        }
        return casts;
    }

    private @Nullable Skill ready(Arms id, Arms cooldown) {
        Row<Arms> arms = bot.self.arms;
        boolean ready = arms.is(id) && !arms.is(cooldown) && !bot.self.vitals.is(Vitals.SILENCED);
        return ready ? bot.world.content.skill(arms.get(id)) : null;
    }

    private boolean helps(Skill skill) {
        Contact target = bot.memory.target();
        boolean watched = target != null && target.inSight;
        if (skill.hostile() && (target != null || skill.dashDistance() == 0)) {
            return target != null && wouldHit(skill, target);
        }
        if (skill.heals()) {
            return bot.health() < HURT && !watched;
        }
        if (skill.dashDistance() > 0) {
            return shortensTheWay(skill);
        }
        return target != null && !watched && bot.memory.range() < FIGHT_AHEAD;
    }

    /** A dash that is soon ready again is a way to travel, unless it would end the protection of a new life. */
    private boolean shortensTheWay(Skill skill) {
        return (!skill.hostile() || skill.cooldown() <= SOON)
                && bot.world.now() > bot.self.vitals.get(Vitals.PROTECTED_UNTIL)
                && bot.self.body.is(Body.SPRINTING)
                && bot.walker.runway() > skill.dashDistance() + RUN_OUT
                && bot.aim.near(bot.walker.heading(), 0, STRAIGHT);
    }

    private boolean wouldHit(Skill skill, Contact target) {
        if (bot.memory.range() / 100 * MARGIN_PERCENT > skill.reach() + BodyCapsule.RADIUS) {
            return false;
        }
        if (skill.cast() == Skill.Cast.SELF) {
            return bot.world.since(target.knownAt) < RECENT && bot.world.clear(bot.eye, target.mark, Brush.BULLETS);
        }
        return target.inSight && bot.aim.onTarget(3);
    }
}
