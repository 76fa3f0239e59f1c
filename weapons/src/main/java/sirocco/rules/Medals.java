package sirocco.rules;

import sirocco.core.content.MedalTuning;
import sirocco.core.content.Tuning;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.Medal;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** Judges each kill that counts, and gives its medals. They earn no points, so they never decide a match. */
final class Medals {
    private final MatchState state;
    private final MedalTuning tuning;
    private final Tuning.Life life;
    private final PlayerEvents events;
    private final Vec here = new Vec();
    private final Vec there = new Vec();

    Medals(Match match, PlayerEvents events) {
        this.state = match.state;
        this.tuning = match.setup.content().tuning().medals();
        this.life = match.setup.content().tuning().life();
        this.events = events;
    }

    /** The kill has been scored already. */
    void judge(Damage kill) {
        PlayerRow killer = state.player(kill.actor);
        PlayerRow victim = state.player(kill.victim);
        if (!tuning.awarded()
                || MatchPhase.of(state) != MatchPhase.LIVE
                || killer.team() == victim.team()
                || killer.enemy()) {
            return;
        }
        award(killer, Medal.FIRST_BLOOD, killsOfEveryone() == 1);
        judgeManner(kill, killer, victim);
        // The enemies of a wave are nobody in particular.
        if (!victim.enemy()) {
            judgeVictim(killer, victim);
        }
        judgeRun(killer);
    }

    private void judgeManner(Damage kill, PlayerRow killer, PlayerRow victim) {
        boolean shot = kill.cause == Cause.BULLET;
        long range = shot ? Fixed.root(killer.position(here).distanceSquared(victim.position(there))) : 0;
        killer.score.set(Score.LONGEST_KILL, Math.max(killer.score.get(Score.LONGEST_KILL), range / Fixed.ONE));
        award(killer, Medal.LONG_SHOT, range >= tuning.longShot());
        award(killer, Medal.THROUGH_COVER, shot && kill.pierced);
        award(killer, Medal.HAND_TO_HAND, kill.cause == Cause.MELEE);
        award(killer, Medal.GRENADIER, kill.cause == Cause.GRENADE);
        int health = life.percent(killer.vitals.get(Vitals.HEALTH));
        award(killer, Medal.CLOSE_CALL, killer.alive() && health <= tuning.closeCall());
        award(killer, Medal.FROM_THE_GRAVE, !killer.alive() && killer.vitals.get(Vitals.DIED_AT) < state.tick());
    }

    private void judgeVictim(PlayerRow killer, PlayerRow victim) {
        if (killer.score.get(Score.GRUDGE) == victim.slot + 1) {
            killer.score.set(Score.GRUDGE, 0);
            award(killer, Medal.REVENGE, true);
        }
        victim.score.set(Score.GRUDGE, killer.slot + 1);
        award(killer, Medal.AVENGER, justKilledFriendOf(killer, victim));
        award(killer, Medal.SHUTDOWN, victim.vitals.get(Vitals.STREAK) >= tuning.killingSpree());
        award(killer, Medal.DEFENDER, atObjective(victim));
    }

    private void judgeRun(PlayerRow killer) {
        boolean quick = state.tick() - killer.score.get(Score.LAST_KILL_AT) <= tuning.quickKillTicks();
        int run = quick ? killer.score.get(Score.QUICK_KILLS) + 1 : 1;
        killer.score.set(Score.QUICK_KILLS, run);
        killer.score.set(Score.LAST_KILL_AT, state.tick());
        award(killer, run == 2 ? Medal.DOUBLE_KILL : run == 3 ? Medal.TRIPLE_KILL : Medal.MULTI_KILL, run > 1);
        int streak = killer.vitals.get(Vitals.STREAK);
        award(killer, Medal.KILLING_SPREE, streak == tuning.killingSpree());
        award(killer, Medal.RAMPAGE, streak == tuning.rampage());
        award(killer, Medal.UNSTOPPABLE, streak == tuning.unstoppable());
    }

    private int killsOfEveryone() {
        int kills = 0;
        for (int slot = 0; slot < state.players.size(); slot++) {
            kills += state.player(slot).score.get(Score.KILLS);
        }
        return kills;
    }

    private boolean justKilledFriendOf(PlayerRow killer, PlayerRow victim) {
        for (int slot = 0; slot < state.players.size(); slot++) {
            PlayerRow friend = state.player(slot);
            if (slot != killer.slot
                    && friend.team() == killer.team()
                    && friend.score.get(Score.GRUDGE) == victim.slot + 1
                    && friend.vitals.get(Vitals.KILLER) == victim.slot
                    && state.tick() - friend.vitals.get(Vitals.DIED_AT) <= tuning.avengerTicks()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a player carries an objective, or stands at one that is not their own. */
    private boolean atObjective(PlayerRow player) {
        for (int i = 0; i < state.objectiveCount(); i++) {
            Row<ObjectiveField> objective = state.objectives.get(i);
            long radius = objective.get(ObjectiveField.RADIUS);
            boolean near =
                    objective.read(ObjectiveField.X, here).distanceSquared(player.position(there)) <= radius * radius;
            if (objective.get(ObjectiveField.CARRIER) == player.slot
                    || (near && objective.get(ObjectiveField.OWNER) != player.team())) {
                return true;
            }
        }
        return false;
    }

    private void award(PlayerRow player, Medal medal, boolean earned) {
        if (earned) {
            player.medals.add(medal, 1);
            events.announce(Topics.MEDAL_EARNED, player, medal.ordinal());
        }
    }
}
