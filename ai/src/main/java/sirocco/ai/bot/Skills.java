package sirocco.ai.bot;

import sirocco.core.body.Build;
import sirocco.core.config.Config;
import sirocco.core.content.Skill;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** Decides when to cast, from what a skill's phases do. It knows no skill by name, so a new one needs no code. */
final class Skills {
    /** A healing skill is used below this health. */
    private static final int HURT = 60;

    /** Any other skill for one's own side is used when an enemy is known to be this near. */
    private static final int FIGHT_AHEAD = Fixed.of(30);

    /** An area about the caster is cast on an unseen enemy whose place is no older than this. */
    private static final int RECENT = Config.ticks(1000);

    /** A skill that reaches this many times as far as it must is not wasted by a step back. */
    private static final int MARGIN_PERCENT = 110;

    private final Bot bot;

    Skills(Bot bot) {
        this.bot = bot;
    }

    /** The action that casts a skill that would help now, or none. */
    int choose() {
        if (bot.self.vitals.is(Vitals.SILENCED)) {
            return Input.NO_ACTION;
        }
        if (worthCasting(Arms.FIRST_SKILL, Arms.FIRST_COOLDOWN)) {
            return Input.FIRST_SKILL;
        }
        return worthCasting(Arms.SECOND_SKILL, Arms.SECOND_COOLDOWN) ? Input.SECOND_SKILL : Input.NO_ACTION;
    }

    private boolean worthCasting(Arms id, Arms cooldown) {
        Row<Arms> arms = bot.self.arms;
        return arms.is(id)
                && !arms.is(cooldown)
                && helps(bot.arena.content.skill(arms.get(id)))
                && bot.chance(bot.talent.initiative());
    }

    private boolean helps(Skill skill) {
        Contact target = bot.memory.target();
        boolean watched = target != null && target.inSight;
        if (skill.hostile()) {
            return target != null && wouldHit(skill, target);
        }
        if (skill.heals()) {
            return bot.health() < HURT && !watched;
        }
        if (skill.dashDistance() > 0) {
            return bot.self.body.is(Body.SPRINTING) && bot.walker.runway() > skill.dashDistance();
        }
        return target != null && !watched && bot.memory.range() < FIGHT_AHEAD;
    }

    private boolean wouldHit(Skill skill, Contact target) {
        if (bot.memory.range() / 100 * MARGIN_PERCENT > skill.reach() + Build.RADIUS) {
            return false;
        }
        if (skill.cast() == Skill.Cast.SELF) {
            return bot.arena.since(target.knownAt) < RECENT && bot.arena.clear(bot.eye, target.mark, Brush.BULLETS);
        }
        if (!target.inSight || !bot.aim.onTarget(3)) {
            return false;
        }
        if (skill.cast() == Skill.Cast.POINT) {
            bot.aimAtFeetFor(skill.ticks());
        }
        return true;
    }
}
