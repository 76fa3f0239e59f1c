package sirocco.weapons;

import java.util.List;
import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.event.SkillPhase;
import sirocco.core.event.WeaponAction;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** Runs a skill's pipeline: one phase after another, until the last ends or the cast is broken off. */
final class Casting {
    private final Content content;
    private final EventBus bus;
    private final Activities activities;
    private final SkillHits hits;
    private final SkillPhase entered = new SkillPhase();
    private final Sweep ahead = new Sweep();
    private final Vec offset = new Vec();
    private final Vec spot = new Vec();

    Casting(Match match, EventBus bus, Activities activities, SkillHits hits) {
        this.content = match.setup.content();
        this.bus = bus;
        this.activities = activities;
        this.hits = hits;
        ahead.radius = BodyCapsule.RADIUS;
    }

    /** Whether the skill in one of the loadout's two places can be cast now. */
    static boolean ready(PlayerRow player, Arms place) {
        return !player.arms.is(cooldown(place)) && !player.vitals.is(Vitals.SILENCED) && !player.body.is(Body.MANTLE);
    }

    void begin(PlayerRow player, Arms place) {
        Skill skill = content.skill(player.arms.get(place));
        Activities.begin(player, Activity.CAST, skill.ticks());
        player.arms.set(cooldown(place), skill.cooldown());
        player.arms.set(Arms.CASTING, skill.id());
        player.arms.write(Arms.CAST_X, player.position(spot));
        runFrom(0, player, skill);
    }

    void keepCasting(PlayerRow player) {
        Phase phase = phase(player);
        if (phase instanceof Phase.Windup && player.vitals.is(Vitals.SILENCED)) {
            breakOff(player);
            return;
        }
        player.arms.add(Arms.PHASE_TICKS, -1);
        if (!player.arms.is(Arms.PHASE_TICKS)) {
            runFrom(player.arms.get(Arms.PHASE) + 1, player, skill(player));
        } else if (phase instanceof Phase.Dash) {
            stopAtPlayers(player);
        }
    }

    boolean recovering(PlayerRow player) {
        return player.arms.is(Arms.CASTING) && phase(player) instanceof Phase.Recovery;
    }

    /** Breaks off the cast by choice, if its phase allows. A skill that has not acted yet costs no cooldown. */
    boolean cancel(PlayerRow player) {
        if (!phase(player).cancelable()) {
            return false;
        }
        if (!hasActed(player)) {
            boolean first = player.arms.get(Arms.CASTING) == player.arms.get(Arms.FIRST_SKILL);
            player.arms.set(first ? Arms.FIRST_COOLDOWN : Arms.SECOND_COOLDOWN, 0);
        }
        breakOff(player);
        return true;
    }

    void breakOff(PlayerRow player) {
        if (player.body.is(Body.DASH_TICKS)) {
            shortenDash(player, 0);
        }
        activities.announce(player, WeaponAction.Kind.CAST_CANCEL, 0);
        Activities.end(player);
    }

    /** Enters phases until one of them takes time. */
    private void runFrom(int first, PlayerRow player, Skill skill) {
        for (int index = first; index < skill.phases().size(); index++) {
            if (index == 0 || skill.phases().get(index - 1) instanceof Phase.Windup) {
                hits.aim(player, skill);
            }
            enter(index, player, skill);
            if (player.arms.is(Arms.PHASE_TICKS)) {
                return;
            }
        }
        Activities.end(player);
    }

    private void enter(int index, PlayerRow player, Skill skill) {
        Phase phase = skill.phases().get(index);
        player.arms.set(Arms.PHASE, index);
        player.arms.set(Arms.PHASE_TICKS, phase.ticks());
        announce(index, player, skill);
        if (phase instanceof Phase.Dash dash) {
            dash(player, skill, dash);
        } else if (phase instanceof Phase.Hit hit) {
            hits.resolve(player, skill, hit);
        }
    }

    /** Sets the legs going. A dash stays within the skill's range, and a point cast's stops at its point. */
    private void dash(PlayerRow player, Skill skill, Phase.Dash dash) {
        int distance = Math.min(dash.distance(), skill.range() - levelDistance(player, Arms.CAST_X));
        if (skill.cast() == Skill.Cast.POINT) {
            distance = Math.min(distance, levelDistance(player, Arms.TARGET_X));
        }
        int speed = (int) ((long) Math.max(0, distance) * Config.TICK_RATE / dash.ticks());
        offset.look(player.arms.get(Arms.CAST_YAW), 0).scale(speed);
        player.body.set(Body.DASH_X, offset.x);
        player.body.set(Body.DASH_Z, offset.z);
        player.body.set(Body.DASH_TICKS, dash.ticks());
        stopAtPlayers(player);
    }

    /** A dash glances along walls, but ends at a player, who would otherwise be left behind before the hit. */
    private void stopAtPlayers(PlayerRow player) {
        Row<Body> body = player.body;
        player.position(ahead.from);
        ahead.motion.set(body.get(Body.DASH_X) / Config.TICK_RATE, 0, body.get(Body.DASH_Z) / Config.TICK_RATE);
        ahead.height = BodyCapsule.height(body);
        ahead.mover = player.slot;
        if (bus.ask(Topics.PHYSICS_SWEEP, ahead).hit() && ahead.blocker != Config.NOBODY) {
            shortenDash(player, ahead.fraction);
            player.arms.set(Arms.PHASE_TICKS, 1);
        }
    }

    /** Makes the next tick the dash's last, and covers only a fraction of it. */
    private static void shortenDash(PlayerRow player, int fraction) {
        Row<Body> body = player.body;
        body.set(Body.DASH_X, Fixed.mul(body.get(Body.DASH_X), fraction));
        body.set(Body.DASH_Z, Fixed.mul(body.get(Body.DASH_Z), fraction));
        body.set(Body.DASH_TICKS, 1);
    }

    private int levelDistance(PlayerRow player, Arms to) {
        player.arms.read(to, offset).subtract(player.position(spot)).y = 0;
        return offset.length();
    }

    private void announce(int index, PlayerRow player, Skill skill) {
        player.arms.add(Arms.PHASES, 1);
        entered.actor = player.slot;
        entered.counter = player.arms.get(Arms.PHASES);
        entered.skill = skill.id();
        entered.phase = index;
        entered.direction.look(player.arms.get(Arms.CAST_YAW), player.arms.get(Arms.CAST_PITCH));
        if (skill.phases().get(index) instanceof Phase.Hit hit) {
            SkillHits.origin(player, skill, hit, entered.point);
        } else {
            player.chest(entered.point);
        }
        bus.emit(Topics.SKILL_PHASE, entered);
    }

    private boolean hasActed(PlayerRow player) {
        List<Phase> phases = skill(player).phases();
        for (int i = 0; i <= player.arms.get(Arms.PHASE); i++) {
            if (!(phases.get(i) instanceof Phase.Windup)) {
                return true;
            }
        }
        return false;
    }

    private Skill skill(PlayerRow player) {
        return content.skill(player.arms.get(Arms.CASTING));
    }

    private Phase phase(PlayerRow player) {
        return skill(player).phases().get(player.arms.get(Arms.PHASE));
    }

    private static Arms cooldown(Arms place) {
        return place == Arms.FIRST_SKILL ? Arms.FIRST_COOLDOWN : Arms.SECOND_COOLDOWN;
    }
}
