package sirocco.net.view;

import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.event.PlayerEvent;
import sirocco.core.match.Simulation;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.Medal;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.view.Finale;
import sirocco.core.vocabulary.Topics;

/** Rates each player's runs of kills as they happen, and keeps a clip of the one to show when the match ends. */
final class Highlights {
    /** A clip begins so long before a play's first kill, and a play is as many kills as then fit in one. */
    private static final int RUN_UP = Config.ticks(3000);

    private static final int LONGEST_PLAY = Config.ticks(5500);
    private static final int SHORTEST = Config.ticks(1000);

    /** What a play is worth: for a kill, for its being a headshot, and for each grade of each of its medals. */
    private static final int KILL = 10;

    private static final int HEADSHOT = 1;
    private static final int GRADE = 2;

    /** A play of so many kills is shown even if a kill ended the match. */
    private static final int OUTSHINING_KILLS = 3;

    private static final class Play {
        int from;
        int firstKill;
        int lastKill;
        int kills;
        int worth;
        int victim;
        Cause cause = Cause.BULLET;

        /** The worth of the medals for a kill, which are announced before it is heard of here. */
        int medals;
    }

    private final MatchState live;
    private final Footage footage;
    private final MatchClip clip;
    private final Play[] plays =
            Stream.generate(Play::new).limit(Config.MAX_PLAYERS).toArray(Play[]::new);
    private int bestWorth;
    private int bestKills;
    private Finale kind = Finale.NONE;

    Highlights(Simulation confirmed, Footage footage) {
        this.live = confirmed.state();
        this.footage = footage;
        this.clip = new MatchClip(live.size());
        confirmed.bus().on(Topics.MEDAL_EARNED, this::earned);
        confirmed.bus().on(Topics.PLAYER_KILLED, this::killed);
    }

    /** What the clip is: the final kill, the best play, or none if no kill was seen. */
    Finale kind() {
        return kind;
    }

    MatchClip clip() {
        return clip;
    }

    /** Judges each play whose last kill is now wholly in the footage. */
    void afterTick() {
        for (int slot = 0; slot < plays.length; slot++) {
            Play play = plays[slot];
            if (play.kills > 0 && play.lastKill + MatchClip.AFTERMATH == live.tick()) {
                judge(slot, play);
            }
        }
    }

    private void judge(int slot, Play play) {
        boolean last = play.lastKill == live.match.get(MatchField.OVER_AT);
        boolean better = play.worth >= bestWorth || (last && bestKills < OUTSHINING_KILLS);
        if (better && footage.cut(play.from, live.tick(), SHORTEST, clip)) {
            clip.killer = slot;
            clip.victim = play.victim;
            clip.cause = play.cause;
            bestWorth = play.worth;
            bestKills = play.kills;
            kind = last ? Finale.FINAL_KILL : Finale.BEST_PLAY;
        }
    }

    private void earned(PlayerEvent medal) {
        plays[medal.actor].medals += GRADE * Medal.ALL.get(medal.value).grade();
    }

    private void killed(Damage kill) {
        PlayerRow killer = live.player(kill.actor);
        Play play = plays[kill.actor];
        if (MatchPhase.of(live) == MatchPhase.LIVE
                && !killer.enemy()
                && killer.team() != live.player(kill.victim).team()) {
            if (play.kills == 0 || live.tick() - play.firstKill > LONGEST_PLAY) {
                play.from = Math.max(live.tick() - RUN_UP, killer.vitals.get(Vitals.SPAWNED_AT));
                play.firstKill = live.tick();
                play.kills = 0;
                play.worth = 0;
            }
            play.lastKill = live.tick();
            play.kills++;
            play.worth += KILL + (kill.headshot ? HEADSHOT : 0) + play.medals;
            play.victim = kill.victim;
            play.cause = kill.cause;
        }
        play.medals = 0;
    }
}
